import Rowan

/// The cells of one pane: those that show an item, and the spare ones.
@MainActor
final class CellPool {
  private(set) var cells: [ItemPath: CanvasCell] = [:]
  private var leavingCells: [Int: CanvasCell] = [:]
  private(set) var spares: [CanvasCell] = []

  var inOrder: [CanvasCell] {
    cells.sorted { $0.key < $1.key }.map(\.value)
      + leavingCells.sorted { $0.key < $1.key }.map(\.value)
  }

  func cell(for item: PresentedItem) -> CanvasCell {
    if let cell = item.leavingID.map({ leavingCells[$0] }) ?? cells[item.row.path] { return cell }
    let role = CanvasCell.role(of: item.row)
    let spare = spares.lastIndex { $0.role == role }.map { spares.remove(at: $0) }
    let cell = spare ?? CanvasCell(role: role)
    cell.boundSize = nil
    if let id = item.leavingID { leavingCells[id] = cell } else { cells[item.row.path] = cell }
    return cell
  }

  func recycle(keeping items: [PresentedItem]) {
    let paths = Set(items.filter { $0.leavingID == nil }.map(\.row.path))
    let ids = Set(items.compactMap(\.leavingID))
    spares += cells.filter { !paths.contains($0.key) }.values
    spares += leavingCells.filter { !ids.contains($0.key) }.values
    cells = cells.filter { paths.contains($0.key) }
    leavingCells = leavingCells.filter { ids.contains($0.key) }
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
