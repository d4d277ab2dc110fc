/// An event reaches the handler of the latest render, even if `row` came from an older snapshot.
/// Each costs O(log *n*), or O(*n*) if the row has since changed its path.
extension ListDriver {
  /// Passes on what the user did to a control, unless that is disabled.
  public func send(_ event: ElementEvent, to element: ElementID, in row: SnapshotRow) {
    guard let record = latest(row) else { return }
    let leaf = RowExpansion(record.row).leaves.first { $0.element.id == element }
    guard let leaf else { return reportMissing("a \(element.kind) of \(row.path)", row) }
    guard leaf.element.style.isEnabled else { return }
    guard case .text(let text) = event.payload, text != leaf.element.values.text else {
      return leaf.handler?(event.payload) ?? ()
    }
    // The row shows what was typed until the next update, when the model has had its say.
    let before = record.row
    record.row = before.withOptions { $0.look.typed[element] = text }
    tree.didSetSilently = false
    leaf.handler?(event.payload)
    guard !tree.didSetSilently else { return }
    reverts.append { record.row = before }
    tree.noteChange()
  }

  /// Passes on that the user chose a row.
  public func select(_ row: SnapshotRow) { latest(row)?.row.options?.value.onSelect?() }

  /// Passes on that the user chose one of a row's actions.
  public func perform(_ action: RowAction, in row: SnapshotRow) {
    guard let record = latest(row) else { return }
    guard let index = record.row.look.actions.firstIndex(of: action) else {
      return reportMissing("the action \"\(action.title)\" of \(row.path)", row)
    }
    record.row.options?.value.actionHandlers[index]()
  }

  private func latest(_ row: SnapshotRow) -> RowRecord? {
    if let same = snapshot[row.path], same.id == row.id, same.section == row.section {
      return same.record
    }
    let candidates =
      row.path.rowPath == nil
      ? snapshot.index(ofSection: row.section).map { [row.path.moved(toSection: $0)] } ?? []
      : snapshot.paths(of: row.id).map(ItemPath.row)
    let rows = candidates.compactMap { snapshot[$0] }
    let found =
      rows.first { $0.record === row.record } ?? rows.first { $0.section == row.section }
      ?? rows.first
    if found == nil { reportMissing("\(row.path)", row) }
    return found?.record
  }

  private func reportMissing(_ target: String, _ row: SnapshotRow) {
    tree.log.add(
      Diagnostic(
        .missingRow,
        "An event came for \(target), id \(row.id), after it had gone, and was ignored. Stop "
          + "sending events from a view once its row is removed."))
    announceDiagnostics()
  }
}
