/// Where the reader is while a list is measured.
package struct ReaderView {
  package let screen: Band
  /// From here down, rows have shown or are where a jump leads. Nothing above may rearrange them.
  package let readerTop: Double

  package init(screen: Band, readerTop: Double) {
    self.screen = screen
    self.readerTop = readerTop
  }

  /// The view of a reader who sees the whole list.
  package static var everything: ReaderView {
    ReaderView(screen: Band(minY: -.infinity, maxY: .infinity), readerTop: -.infinity)
  }

  /// The part of the list in which nothing is left an estimate.
  package var near: Band { screen.widened(by: 1 / 4) }
}

/// The same in the pixels of one flat section's rows.
struct RowView {
  let screen: RowWindow
  let near: RowWindow
  let readerTop: Int

  /// While it does, the rows are as if laid out from there, with no seam.
  var showsTop: Bool { screen.top <= 0 }

  /// How many rows above the near ones are measured to do without a seam. It keeps seams some screens away
  /// from a section's top, so that none need be mended while it shows.
  static func reach(among near: Range<Int>) -> Int { 3 * near.count }
}

extension ListGeometry {
  func view(of section: Located, _ view: ReaderView) -> RowView {
    let reader = Band(minY: view.readerTop, maxY: view.readerTop)
    return RowView(
      screen: window(onto: section, view.screen), near: window(onto: section, view.near),
      readerTop: window(onto: section, reader).top)
  }
}
