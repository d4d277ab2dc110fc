import Rowan

/// The cells of one pane: those that show an item, by its path, and the spare ones.
@MainActor
final class CellPool {
  private var cells: [ItemPath: CanvasCell] = [:]
  private(set) var spares: [CanvasCell] = []

  var inOrder: [CanvasCell] { cells.sorted { $0.key < $1.key }.map(\.value) }

  func cell(for path: ItemPath) -> CanvasCell {
    if let cell = cells[path] { return cell }
    let cell = spares.popLast() ?? CanvasCell()
    cell.boundSize = nil
    cells[path] = cell
    return cell
  }

  func recycle(keeping paths: Set<ItemPath>) {
    spares += cells.filter { !paths.contains($0.key) }.values
    cells = cells.filter { paths.contains($0.key) }
  }

  /// Keeps each cell with its row.
  func follow(_ change: ViewChange) {
    for (path, cell) in exchange(&cells, with: [:]) {
      if let new = change.changeset.newPath(of: path) {
        cells[new] = cell
      } else {
        spares.append(cell)
      }
    }
    for path in change.kind == .reload ? Array(cells.keys) : change.changedItems {
      cells[path]?.boundSize = nil
    }
  }
}
