/// Where a list's bars, its overlays, its index and its viewport lie in its view.
///
/// Frames count from the top left corner of the view, and do not scroll. The bars and the index take their
/// room first, and the viewport has the rest.
@MainActor
public struct ScreenLayout {
  /// The size of the view.
  public let size: Dimensions
  /// What the bars and the index leave to the list.
  public private(set) var listFrame: Frame
  /// The rows of the bars and the overlays, and the index as one more row, in the order in which to draw them.
  public private(set) var items: [PlacedItem] = []
  private(set) var index: IndexLayout?
  /// The frames of the overlays' rows, each with the share of the spare height that is above its overlay.
  private var overlayFrames: [(frame: Frame, down: Double)] = []

  /// Lays out a snapshot's fixed rows, for a view that places its other rows and its index by itself.
  ///
  /// - Complexity: O(*n*) in the elements of the fixed rows.
  package init(_ snapshot: ListSnapshot, size: Dimensions, measurer: any ElementMeasurer) {
    var snapshot = snapshot
    snapshot.index = []
    var check = SizeCheck()
    let size = Dimensions(
      width: check.size(size.width, "a width"), height: check.size(size.height, "a height"))
    let measurer = CheckedMeasurer(measurer, log: snapshot.revision?.list.log ?? DiagnosticLog())
    self.init(snapshot, size: size, checkedMeasurer: measurer)
  }

  init(_ snapshot: ListSnapshot, size: Dimensions, checkedMeasurer measurer: CheckedMeasurer) {
    self.size = size
    listFrame = Frame(x: 0, y: 0, width: size.width, height: size.height)
    guard size.width > 0, size.height > 0, !snapshot.fixed.isEmpty || !snapshot.index.isEmpty else {
      return
    }
    let sizer = FixedRowSizer(snapshot: snapshot, measurer: measurer)
    let bars = placeBars(sizer)
    placeIndex(snapshot.index, sizer)
    items = (index.map { [$0.item] } ?? []) + placeOverlays(sizer) + bars
  }

  /// The room that the bars and the index take at each edge. Its leading edge is the left one.
  package var margins: Insets {
    Insets(
      top: listFrame.y, leading: listFrame.x, bottom: size.height - listFrame.maxY,
      trailing: size.width - listFrame.maxX)
  }

  /// The item that has a path, if it is a fixed row.
  ///
  /// - Complexity: O(*n*) in the fixed rows.
  public func item(at path: ItemPath) -> PlacedItem? { items.first { $0.row.path == path } }

  /// How much of the viewport's top and bottom the overlays there cover, in the columns of a frame of the content.
  func overlayCover(across frame: Frame) -> Insets {
    var cover: Insets = 0
    for (overlay, down) in overlayFrames
    where overlay.x < frame.maxX + listFrame.x && frame.x + listFrame.x < overlay.maxX {
      if down == 0 { cover.top = max(cover.top, overlay.maxY - listFrame.y) }
      if down == 1 { cover.bottom = max(cover.bottom, listFrame.maxY - overlay.y) }
    }
    return cover
  }

  /// Where they do not all fit, the bottom bars lie over the top ones.
  private mutating func placeBars(_ sizer: FixedRowSizer) -> [PlacedItem] {
    let top = sizer.stack(at: .bar(.top), in: listFrame)
    let bottom = sizer.stack(at: .bar(.bottom), in: listFrame)
    listFrame.y = min(top.last?.frame.maxY ?? 0, size.height)
    listFrame.height = max(0, (bottom.first?.frame.y ?? size.height) - listFrame.y)
    return top + bottom
  }

  private mutating func placeIndex(_ entries: [IndexEntry], _ sizer: FixedRowSizer) {
    index = IndexLayout(entries, in: listFrame, measurer: sizer.measurer)
    guard let width = index?.item.frame.width else { return }
    listFrame.width -= width
    if sizer.measurer.metrics.isRightToLeft { listFrame.x = width }
  }

  private mutating func placeOverlays(_ sizer: FixedRowSizer) -> [PlacedItem] {
    var seen: Set<FixedRow.Place> = []
    var placed: [PlacedItem] = []
    for place in sizer.snapshot.fixed.map(\.place) where seen.insert(place).inserted {
      guard case .overlay(let alignment) = place else { continue }
      let rows = sizer.stack(at: place, in: listFrame)
      overlayFrames += rows.map { ($0.frame, alignment.down) }
      placed += rows
    }
    return placed
  }
}

/// Measures fixed rows, and stacks those that have one place.
@MainActor
private struct FixedRowSizer {
  let snapshot: ListSnapshot
  let measurer: CheckedMeasurer

  func stack(at place: FixedRow.Place, in room: Frame) -> [PlacedItem] {
    let alignment: OverlayAlignment =
      switch place {
      case .bar(let edge): edge == .top ? .top : .bottom
      case .overlay(let alignment): alignment
      }
    let across = measurer.metrics.isRightToLeft ? 1 - alignment.across : alignment.across
    let rows = snapshot.fixed.filter { $0.place == place }
    let sizes = rows.map { size(of: $0, in: room) }
    let spare = room.height - sizes.reduce(0) { $0 + $1.height }
    var y = room.y + measurer.metrics.roundedDown(spare * alignment.down)
    return zip(rows, sizes).map { row, size in
      let x = room.x + measurer.metrics.roundedDown((room.width - size.width) * across)
      let frame = Frame(x: x, y: y, width: size.width, height: size.height)
      y = frame.maxY
      return PlacedItem(row: snapshot.row(row), frame: frame, isSticky: false, visibleFrame: frame)
    }
  }

  private func size(of row: FixedRow, in room: Frame) -> Dimensions {
    let width = min(room.width, measurer.metrics.roundedUp(width(of: row, in: room)))
    let share = row.record.sizing.viewportShare
    let layout = RowLayout(
      snapshot.row(row), width: width, height: share.map { min($0 * room.height, SizeCheck.limit) },
      checkedMeasurer: measurer)
    return Dimensions(width: width, height: layout.height)
  }

  private func width(of row: FixedRow, in room: Frame) -> Double {
    guard case .overlay = row.place else { return room.width }
    guard case .length(let length) = row.record.sizing.width else {
      return row.record.reading { measurer.naturalWidth(of: $0, id: row.record.id) }
    }
    return length.isRatio
      ? length.value * room.width : length.applying(textScale: measurer.metrics.textScale).value
  }
}
