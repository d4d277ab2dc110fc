/// For a view that drags rows by itself, as a table does. Set `isHeld` from the start of that drag
/// until a turn after its end.
extension ListPresenter {
  /// Where a row may go that the view would move to `proposed`. It is `source` if that section refuses.
  ///
  /// - Complexity: O(log *n*).
  package func destination(forMoveFrom source: RowPath, to proposed: RowPath) -> RowPath {
    guard snapshot[source]?.isReorderable == true else { return source }
    var trial = driver.displacement(of: source, in: snapshot)
    trial.move(to: proposed)
    return trial.path
  }

  /// Takes a move that the view has made, and drops the row there. The next change starts from that order.
  ///
  /// - Complexity: O(log *n*), or that of a diff if updates have been held.
  package func viewDidMoveRow(from source: RowPath, to destination: RowPath) {
    guard snapshot[source] != nil, snapshot.records.indices.contains(destination.section) else {
      return
    }
    var move = driver.displacement(of: source, in: snapshot)
    move.move(to: destination)
    laggingSnapshot = snapshot.moving(source, to: destination)
    isBehind = true
    driver.flush()
    driver.drop(move)
    if !isHeld { reattach() }
  }
}
