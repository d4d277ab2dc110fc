/// Tells a row, a header or a footer from any other of its list, in every snapshot in which it stays in its section.
package struct ItemIdentity: Hashable {
  fileprivate let section: Key
  fileprivate let id: RowID
  fileprivate let isHeader: Bool
  fileprivate let isFooter: Bool
}

extension SnapshotRow {
  package var identity: ItemIdentity {
    ItemIdentity(section: section.name, id: id, isHeader: path.isHeader, isFooter: path.isFooter)
  }
}
