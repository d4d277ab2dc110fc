/// All that shows of a list at one moment: its layout, the part of that in view, and the fixed rows.
///
/// Points count from the top left corner of the viewport, and frames from that of the content.
@MainActor
struct ListScene {
  let layout: ListLayout
  let viewport: Frame
  let screen: ScreenLayout

  var visibleItems: [PlacedItem] { layout.visibleItems(in: viewport) }

  func item(at path: ItemPath) -> PlacedItem? { layout.shownItem(at: path, in: viewport) }

  // MARK: What lies at a point

  func contains(x: Double, y: Double) -> Bool { viewport.contains(x: x, y: y + viewport.y) }

  /// The topmost item that scrolls.
  func item(atX x: Double, y: Double) -> PlacedItem? {
    guard contains(x: x, y: y) else { return nil }
    return stickyItem(atX: x, y: y) ?? layout.item(atX: x, y: y + viewport.y)
  }

  func stickyItem(atX x: Double, y: Double) -> PlacedItem? {
    layout.stickyItems(in: viewport).last { $0.visibleFrame.contains(x: x, y: y + viewport.y) }
  }

  /// The row of a bar, or that of an overlay if it takes what the user does there.
  func fixedItem(atX x: Double, y: Double, overlayTakes: (SnapshotRow) -> Bool) -> PlacedItem? {
    screen.items.last {
      $0.frame.contains(x: x + screen.listFrame.x, y: y + screen.listFrame.y)
        && (!contains(x: x, y: y) || overlayTakes($0.row))
    }
  }

  /// Innermost first.
  func carousels(atX x: Double, y: Double) -> [Int] {
    let y = y + viewport.y
    return layout.geometry.carousels(in: Band(minY: y, maxY: y.nextUp)).sorted(by: >).filter {
      layout.geometry.area(ofSection: $0, withNested: true)?.visibleFrame.contains(x: x, y: y)
        == true
    }
  }

  // MARK: What is covered

  /// The part of the content's height that shows at a distance across, between the stuck items.
  func uncovered(atX x: Double) -> ClosedRange<Double> {
    let stuck = layout.stuckItems(in: viewport).filter { $0.frame.contains(x: x, y: $0.frame.y) }
    let top = stuck.filter(\.row.path.isHeader).map(\.frame.maxY).reduce(viewport.y, max)
    return
      top...max(top, stuck.filter(\.row.path.isFooter).map(\.frame.y).reduce(viewport.maxY, min))
  }

  /// The part of the content's height in which a frame of an item would show. That is between the sticky items that
  /// can lie over it, and the overlays at the top and the bottom.
  func uncovered(over path: ItemPath, across frame: Frame) -> ClosedRange<Double> {
    let overlays = screen.overlayCover(across: frame)
    let top = viewport.y + max(overlays.top, layout.geometry.cover(by: .header, over: path.address))
    let bottom =
      viewport.maxY - max(overlays.bottom, layout.geometry.cover(by: .footer, over: path.address))
    return top < bottom ? top...bottom : viewport.y...viewport.maxY
  }

  /// How far a frame of an item reaches above and below that.
  func hiddenPart(of frame: Frame, in path: ItemPath) -> Insets {
    let room = uncovered(over: path, across: frame)
    return Insets(
      top: max(0, room.lowerBound - frame.y), bottom: max(0, frame.maxY - room.upperBound))
  }
}

extension ClosedRange<Double> {
  var length: Double { upperBound - lowerBound }
}
