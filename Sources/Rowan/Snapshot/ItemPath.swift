/// The position of a row, or of a section's header or footer. Paths sort in reading order.
///
/// A row of a bar or an overlay has a path too, which is in no section and stays the same while the row lasts.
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

  /// The path of the row of a bar or an overlay that has this number, as ``description`` gives it.
  public static func fixed(_ number: Int) -> ItemPath { .row(RowPath(section: -1, row: number)) }

  /// Whether this is a row of a bar or an overlay.
  public var isFixed: Bool { section == -1 }
  package var fixedNumber: Int? {
    if case .row(let number) = address.part, isFixed { number } else { nil }
  }

  /// The index of the flat section, or -1 in a bar or an overlay.
  public var section: Int { address.section }
  /// Whether this is a header.
  public var isHeader: Bool { address.part == .header }
  /// Whether this is a footer.
  public var isFooter: Bool { address.part == .footer }

  var isHeading: Bool { isHeader || isFooter }

  /// The row's path, or nil for a header, a footer, or a row of a bar or an overlay.
  public var rowPath: RowPath? {
    guard case .row(let row) = address.part, !isFixed else { return nil }
    return RowPath(section: section, row: row)
  }

  /// The path as `row [0, 1]`, `header 0`, `footer 0` or `fixed row 1`.
  public var description: String {
    switch address.part {
    case .header: "header \(section)"
    case .footer: "footer \(section)"
    case .row(let row): isFixed ? "fixed row \(row)" : "row \(RowPath(section: section, row: row))"
    }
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
