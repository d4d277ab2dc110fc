import Rowan

/// What a user sees at one moment. Frames count from the top left corner of the viewport.
struct Look: Equatable, CustomStringConvertible {
  struct Item: Equatable {
    let name: String
    let texts: [String]
    let frame: Frame
    /// The part that the carousels around it let through.
    let visibleFrame: Frame
    /// Nil unless it is a post's row.
    let id: Int?
    let isSticky: Bool
    /// Whether it is sticky, and away from its own place.
    let isStuck: Bool
  }

  /// In reading order.
  let items: [Item]
  /// The bars, the overlay and the index.
  let fixedItems: [Item]
  let decorations: [Frame]
  /// Where the viewport is in the view.
  let listFrame: Frame
  let isAtStart: Bool
  let isAtEnd: Bool
  let focusedRow: Int?

  @MainActor
  init(_ presenter: ListPresenter) {
    let (viewport, origin) = (presenter.viewport, presenter.screen.listFrame)
    let stuck = presenter.layout.stuckItems(in: viewport).map(\.row.path)
    func item(_ placed: PlacedItem, from corner: Frame) -> Item {
      let row = placed.row
      return Item(
        name: row.name, texts: row.texts, frame: placed.frame.relative(to: corner),
        visibleFrame: placed.visibleFrame.relative(to: corner), id: row.postID,
        isSticky: placed.isSticky, isStuck: stuck.contains(row.path))
    }
    items = presenter.layout.visibleItems(in: viewport).filter {
      $0.visibleFrame.overlaps(viewport)
    }
    .sorted { $0.row.path < $1.row.path }.map { item($0, from: viewport) }
    fixedItems = presenter.screen.items.filter { $0.frame.height > 0 }.map {
      item($0, from: origin)
    }
    decorations = presenter.layout.decorations(in: viewport).map {
      $0.visibleFrame.intersection(viewport).relative(to: viewport)
    }
    listFrame = origin
    isAtStart = viewport.y <= 0
    isAtEnd = viewport.maxY >= presenter.layout.height
    focusedRow = presenter.driver.focus.flatMap { presenter.driver.snapshot[$0.path]?.postID }
  }

  /// A view that places its own rows has no bars here, and nothing sticks.
  @MainActor
  init(_ view: any ListHost, placedBy layout: OwnLayout) {
    let (area, driver) = (view.area, view.presenter.driver)
    items = view.cells.sorted { $0.key < $1.key }.compactMap { path, cell in
      let frame = layout.frame(path)
      guard frame.overlaps(area), let row = driver.snapshot[path] else { return nil }
      return Item(
        name: row.name, texts: cell.texts, frame: frame.relative(to: area),
        visibleFrame: frame.relative(to: area),
        id: row.postID, isSticky: false, isStuck: false)
    }
    fixedItems = []
    decorations = []
    listFrame = area.relative(to: area)
    isAtStart = area.y <= 0
    isAtEnd = area.maxY >= layout.height
    focusedRow = driver.focus.flatMap { driver.snapshot[$0.path]?.postID }
  }

  var description: String {
    items.map { "\($0.name)@\(Int($0.frame.x)),\(Int($0.frame.y))+\(Int($0.frame.height))" }
      .joined(separator: " ") + (isAtStart ? " (start)" : "") + (isAtEnd ? " (end)" : "")
  }

  var viewport: Frame { listFrame.relative(to: listFrame) }

  /// The items that are at their own places, and that no stuck item hides.
  var readable: [Item] {
    items.filter { !$0.isStuck && !uncovered($0.visibleFrame, by: stuck).isEmpty }
  }
  /// Whether the stuck items fill the viewport.
  var isCovered: Bool { readable.isEmpty && !stuck.isEmpty }
  var rowIDs: [Int] { readable.compactMap(\.id) }
  var stuck: [Item] { items.filter(\.isStuck) }

  subscript(name: String) -> Item? { items.first { $0.name == name } }
  subscript(id: Int) -> Item? { items.first { $0.id == id } }

  /// The lines of a frame that are in the viewport, and that none of some items covers.
  func uncovered(_ frame: Frame, by covers: [Item]) -> [Double] {
    let shown = frame.intersection(viewport)
    return stride(from: shown.y, to: shown.width > 0 ? shown.maxY : shown.y, by: 1).filter { y in
      !covers.contains {
        $0.visibleFrame.overlaps(Frame(x: shown.x, y: y, width: shown.width, height: 1))
      }
    }
  }
}

extension SnapshotRow {
  @MainActor var name: String {
    if path.rowPath == nil, let topic = section.value(as: Int.self) {
      return (path.isHeader ? "head" : "foot") + "\(topic)"
    }
    return postID.map(String.init) ?? String(texts.first?.prefix { $0 > " " && $0 != ":" } ?? "")
  }
  var postID: Int? {
    path.rowPath == nil ? nil : id.value(as: Int.self).flatMap { $0 > 0 ? $0 : nil }
  }
}

extension Frame {
  func relative(to other: Frame) -> Frame {
    Frame(x: x - other.x, y: y - other.y, width: width, height: height)
  }

  func intersection(_ other: Frame) -> Frame {
    let (left, top) = (max(x, other.x), max(y, other.y))
    return Frame(
      x: left, y: top, width: max(0, min(maxX, other.maxX) - left),
      height: max(0, min(maxY, other.maxY) - top))
  }

  func overlaps(_ other: Frame) -> Bool {
    let common = intersection(other)
    return common.width > 0 && common.height > 0
  }
}
