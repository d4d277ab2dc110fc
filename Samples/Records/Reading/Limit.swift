import SampleCommandLine

/// How much of something a file may have. With every limit kept, a command's time and memory are bounded.
public struct Limit: Sendable {
  /// The file's size.
  public static let bytes: Limit = Limit(most: 256 << 20, complaint: "is over the limit of 256 MiB")
  /// Its records or lines.
  public static let rows: Limit = Limit(4_000_000, "has more rows")
  /// Its sections, nested ones included.
  public static let sections: Limit = Limit(100_000, "has more sections")
  /// How often `--section` is given.
  static let sectionFields: Limit = Limit(100, "--section is given more times")
  /// How deep JSON nests. A task's stack is small on Apple's systems.
  public static let valueDepth: Limit = Limit(128, "has values nested deeper")
  /// The names and values of JSON that are kept, which are the members of each array or object of more than 64 KiB.
  static let values: Limit = Limit(10_000_000, "has more values in its large arrays and objects")
  /// A table's columns.
  public static let columns: Limit = Limit(16_384, "has more columns")
  /// A table's cells, with those that its short rows leave out. A file of full rows cannot have more.
  static let cells: Limit = Limit(bytes.most, "has more cells")
  /// How far down a table's header may be, not counting empty rows.
  static let headerRow: Limit = Limit(100, "has its header further down")
  /// The sections' paths together. Each repeats the ids of those around it, and is printed in full.
  static let sectionPaths: Limit = Limit(32 << 20, "has more bytes in the paths of its sections")

  /// The most that is allowed.
  public let most: Int
  let complaint: String

  func check(_ amount: Int) throws(Failure) {
    guard amount <= most else { throw Failure(complaint) }
  }
}

extension Limit {
  fileprivate init(_ most: Int, _ excess: String) {
    self.init(most: most, complaint: "\(excess) than the limit of \(most)")
  }
}
