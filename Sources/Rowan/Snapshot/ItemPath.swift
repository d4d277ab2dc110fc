/// The position of a row, or of a section's header or footer. Paths sort in reading order.
public struct ItemPath: Hashable, Comparable, Sendable, CustomStringConvertible {
  let address: ItemAddress

  /// The position of a row.
  public static func row(_ path: RowPath) -> ItemPath {
    ItemPath(address: ItemAddress(section: path.section, part: .row(path.row)))
  }

  /// The position of a section's header.
  public static func header(_ section: Int) -> ItemPath {
    ItemPath(address: ItemAddress(section: section, part: .header))
  }

  /// The position of a section's footer.
  public static func footer(_ section: Int) -> ItemPath {
    ItemPath(address: ItemAddress(section: section, part: .footer))
  }

  /// The index of the flat section.
  public var section: Int { address.section }
  /// Whether this is a header.
  public var isHeader: Bool { address.part == .header }
  /// Whether this is a footer.
  public var isFooter: Bool { address.part == .footer }

  /// The row's path, or nil for a header or a footer.
  public var rowPath: RowPath? {
    if case .row(let row) = address.part { RowPath(section: section, row: row) } else { nil }
  }

  /// The path as `row [0, 1]`, `header 0` or `footer 0`.
  public var description: String {
    rowPath.map { "row \($0)" } ?? "\(isHeader ? "header" : "footer") \(section)"
  }

  /// Whether `lhs` comes first in reading order.
  public static func < (lhs: ItemPath, rhs: ItemPath) -> Bool { lhs.address < rhs.address }

  func moved(toSection section: Int) -> ItemPath {
    ItemPath(address: ItemAddress(section: section, part: address.part))
  }
}

extension Changeset {
  /// Where the row, header or footer at `old` is in the new list. Nil if its row or section is gone.
  ///
  /// - Complexity: O(*k* log *k*) for *k* edits.
  public func newPath(of old: ItemPath) -> ItemPath? { PathFollower(self).newPath(of: old) }
}
