/// Turns the lengths that items ask for into pixels, where they lie side by side.
struct ItemWidths: Equatable {
  let room: Double
  let spacing: Double
  private let grid: PixelGrid

  init(_ layout: SectionLayout, content: Track, grid: PixelGrid) {
    room = Double(content.width)
    spacing = Double(grid.pixels(layout.spacing))
    self.grid = grid
  }

  /// A ratio allows for the spacing, so that three thirds fill the room. Nothing is wider than that.
  func width(of length: Length) -> Double {
    let width =
      length.isRatio
      ? length.value * (room + spacing) - spacing : grid.points(of: length, in: 0) * grid.scale
    return width.clamped(to: 0...room)
  }

  func count(of columns: SectionLayout.Columns) -> Int {
    switch columns {
    case .count(let count): count
    case .minimumWidth(let least): max(1, Int((room + spacing) / (least * grid.scale + spacing)))
    }
  }
}
