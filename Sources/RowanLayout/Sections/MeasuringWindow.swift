/// Where the reader is while a list is measured.
package struct MeasuringWindow {
  /// How much of a screen counts as near it.
  package static let nearShare: Double = 1 / 4

  package let screen: Band
  /// From here down, rows have shown or are where a jump leads. Nothing above may rearrange them.
  package let readerTop: Double
  /// The part of the list in which nothing is left an estimate.
  package let near: Band

  /// `covered` is how far above and below the screen the rows can still be made out.
  package init(screen: Band, readerTop: Double, covered: Insets = 0) {
    self.screen = screen
    self.readerTop = readerTop
    var near = screen.widened(by: Self.nearShare)
    near.minY -= covered.top
    near.maxY += covered.bottom
    self.near = near
  }

  private init(all band: Band) {
    screen = band
    near = band
    readerTop = band.minY
  }

  /// The view of a reader who sees the whole list.
  package static var everything: MeasuringWindow {
    var band = Band(minY: -.infinity, maxY: .infinity)
    band.sidewaysShare = .infinity
    return MeasuringWindow(all: band)
  }
}

/// The same in the pixels of one flat section's rows.
struct SectionWindow {
  let screen: RowWindow
  let near: RowWindow
  let readerTop: Int
  let pinnedRows: Range<Int>?

  /// While it does, the rows before the pinned ones are as if laid out from there.
  var showsTop: Bool { screen.top <= 0 }

  /// How many rows above the near ones are measured to do without a seam. It keeps seams some screens away
  /// from a section's top, so that none is left when that shows.
  static func reach(among near: Range<Int>) -> Int { 3 * near.count }
}

extension ListGeometry {
  func window(onto section: Located, _ view: MeasuringWindow) -> SectionWindow {
    let reader = Band(minY: view.readerTop, maxY: view.readerTop)
    return SectionWindow(
      screen: window(onto: section, view.screen), near: window(onto: section, view.near),
      readerTop: window(onto: section, reader).top,
      pinnedRows: pins.rows.first { $0.section == section.index }?.rows)
  }
}
