/// How many rows each section has before and after a changeset.
public struct RowCounts: Hashable, Sendable {
  /// The number of rows in each old section.
  public let old: [Int]
  /// The number of rows in each new section.
  public let new: [Int]

  /// Creates the counts, such as `RowCounts(old: old.map(\.rows.count), new: …)`.
  public init(old: [Int], new: [Int]) {
    self.old = old
    self.new = new
  }
}
