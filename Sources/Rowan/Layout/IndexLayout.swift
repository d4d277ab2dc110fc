/// A list's index, as one fixed row of labels at the trailing edge, which any renderer can draw.
///
/// The titles share its height equally. If there are more than fit, each label stands for several, and
/// shows the one at its middle.
@MainActor
struct IndexLayout {
  /// No row of a bar or an overlay has this path.
  static let path: ItemPath = .fixed(0)
  /// The most of the view's width that the index takes. Longer titles are cut short.
  private static let widthShare: Double = 0.25

  let entries: [IndexEntry]
  let item: PlacedItem

  /// Nil if there are no titles, or there is no room for one.
  init?(_ entries: [IndexEntry], in room: Frame, measurer: CheckedMeasurer) {
    guard let first = entries.first else { return nil }
    let id = RowID(key: TypedKey(SectionName()), place: 0)
    let lineHeight = Self.lineHeight(of: first.title, measurer: measurer)
    guard lineHeight > 0, room.height >= lineHeight else { return nil }

    let count = min(entries.count, Int(room.height / lineHeight))
    let titles = (0..<count).map { line in
      entries[Self.entry(at: (Double(line) + 0.5) / Double(count), of: entries.count)].title
    }
    let row = Self.row(of: titles, lineHeight: lineHeight, metrics: measurer.metrics)
    let width = min(
      measurer.metrics.roundedUp(measurer.naturalWidth(of: row, id: id)),
      measurer.metrics.roundedDown(room.width * Self.widthShare))
    let height = Double(count) * lineHeight
    let frame = Frame(
      x: measurer.metrics.isRightToLeft ? 0 : room.width - width,
      y: room.y + measurer.metrics.roundedDown((room.height - height) / 2), width: width,
      height: height)
    let shown = SnapshotRow(
      .record(RowRecord(id: id, row: row, isFromCollection: false)), input: [:], revision: nil,
      section: SectionID(name: TypedKey(SectionName()), position: .first), path: Self.path)
    self.entries = entries
    item = PlacedItem(row: shown, frame: frame, isSticky: false, visibleFrame: frame)
  }

  /// The entry that is level with a point of the view, or else the nearest.
  func entry(atY y: Double) -> IndexEntry {
    entries[Self.entry(at: (y - item.frame.y) / item.frame.height, of: entries.count)]
  }

  private static func entry(at share: Double, of count: Int) -> Int {
    min(count - 1, Int((0...1).nearest(to: share) * Double(count)))
  }

  private static func label(_ title: String) -> AnyElement {
    TextLabel(title).textRole(.caption).bold().foreground(.accent).lineLimit(1)
      .lineAlignment(.center)
  }

  private static func lineHeight(of title: String, measurer: CheckedMeasurer) -> Double {
    let leaves = RowExpansion(label(title)._row).leaves
    let heights = leaves.map { measurer.size(of: $0.element, fitting: .infinity).height }
    return measurer.metrics.roundedUp(heights.max() ?? 0)
  }

  private static func row(of titles: [String], lineHeight: Double, metrics: LayoutMetrics) -> Row {
    let labels = Stack(spacing: 0) {
      for title in titles { label(title).height(lineHeight).shrink(0) }
    }
    let half = metrics.roundedDown(metrics.spacing.width / 2)
    return labels.rowInsets(Insets(leading: metrics.spacing.width - half, trailing: half))
  }
}
