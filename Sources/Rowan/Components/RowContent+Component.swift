extension Row {
  /// Renders this row.
  @MainActor public func render(_ hooks: Hooks) -> Row { self }
}

extension RowContent {

  /// Not public API.
  public func _mount(at site: _Site) -> _Node { RowNode(_row, at: site) }

  /// Not public API.
  public func _update(_ node: _Node) { node.update(toRow: _row) }
}

extension Element {
  /// Renders one row.
  public func render(_ hooks: Hooks) -> Row { _row }
  /// Not public API.
  @inlinable
  public func _update(_ node: _Node) {
    // An equal element takes the last one's place, which saves making a row of it to compare.
    if let last = node.soleComposition as? TypedComposition<Self>, last.replace(ifEqual: self) {
      node.noteRerender()
    } else {
      node.update(toRow: _row)
    }
  }
}

/// What inlined code may ask of a row's node.
extension _Node {
  private var rowNode: RowNode { self as! RowNode }

  @usableFromInline final var soleComposition: Composition? { rowNode.record.row.soleComposition }

  @usableFromInline
  final func noteRerender() { rowNode.record.noteRerender() }

  @usableFromInline
  final func update(toRow row: Row) { rowNode.update(to: row) }
}
