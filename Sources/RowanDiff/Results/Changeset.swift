/// The edits that turn one sectioned list into another.
///
/// ```swift
/// let changeset = Changeset(from: old, to: new, rows: \.chores)
/// let counts = RowCounts(old: old.map(\.chores.count), new: new.map(\.chores.count))
/// let batches = try changeset.stagedBatches(rowCounts: counts)
/// ```
///
/// Rows match within their section first and then across sections, where they become moves. The
/// rows of a deleted or inserted section are implied, unless they move out of it or into it.
///
/// A list view cannot take every changeset in one batch. Deliver it with
/// ``stagedBatches(rowCounts:)``, ``singleBatch(rowCounts:)`` or ``steps(rowCounts:)``.
public struct Changeset: Hashable, Sendable, Codable {
  /// The edits to sections. An update means that the section itself changed, not its rows.
  public let sections: Changes<Int>
  /// The edits to rows.
  public let rows: Changes<RowPath>

  /// Creates a changeset from its edits, as a test's expected value.
  public init(sections: Changes<Int> = Changes(), rows: Changes<RowPath> = Changes()) {
    self.sections = sections
    self.rows = rows
  }

  /// Creates the changeset of a flat list's changes, as the rows of one section.
  ///
  /// - Complexity: O(*k*) for *k* edits.
  public init(_ changes: Changes<Int>, inSection section: Int = 0) {
    var rows = RowEdits()
    rows.add(changes, from: section, to: section)
    self.init(rows: rows.finish())
  }

  /// Whether the two lists are the same.
  public var isEmpty: Bool { sections.isEmpty && rows.isEmpty }

  /// Whether any section or row is deleted, inserted or moved.
  public var isStructural: Bool { sections.isStructural || rows.isStructural }

  /// False when the edits are valid, but fewer may do, as for ``Changes/isShortest``.
  public var isShortest: Bool { sections.isShortest && rows.isShortest }
}

extension Changeset: CustomStringConvertible {
  /// One edit a line, sections before rows, such as `move row [0, 1] -> [1, 0]`.
  ///
  /// - Complexity: O(*k*) for *k* edits.
  public var description: String {
    (sections.lines(noun: "section ") + rows.lines(noun: "row ")).joined(separator: "\n")
  }
}
