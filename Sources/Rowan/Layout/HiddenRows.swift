/// Bounds the lazy rows that one screen builds. Those of no height take no room, so any number could be near.
@MainActor
final class HiddenRows {
  private static let limit: Int = 1_000

  private let layout: ListLayout
  private let near: Band
  private lazy var nearCount: Int =
    layout.geometry.rowRanges(in: near).reduce(layout.geometry.sectionsWithItems(in: near).count) {
      $0 + $1.rows.count
    }

  init(in layout: ListLayout, near: Band) {
    self.layout = layout
    self.near = near
  }

  /// The height for one more lazy item that asks for none, if there are too many already.
  func heightOfNext() -> Double? {
    nearCount += 1
    guard nearCount > Self.limit else { return nil }
    let message =
      "More than \(Self.limit) lazy rows near the screen have no height, so the rest are given one. "
      + "Leave hidden rows out of the collection."
    layout.measurer.log.add(Diagnostic(.badSize, message))
    return max(1, layout.metrics.estimatedRowHeight)
  }
}
