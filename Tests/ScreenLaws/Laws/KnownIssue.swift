/// A kind of fault that Rowan is known to have.
public struct KnownIssue: Sendable {
  /// What goes wrong.
  public let name: String
  let check: Check
  /// A fault is of this kind if it has a feature from each of these groups.
  let features: [Set<String>]

  init(_ name: String, _ check: Check, _ features: Set<String>...) {
    self.name = name
    self.check = check
    self.features = features
  }

  /// The kind that a fault is of, if any.
  public static func matching(_ fault: Fault) -> KnownIssue? {
    all.first {
      $0.check == fault.check && !$0.features.contains { $0.isDisjoint(with: fault.features) }
    }
  }

  private static let carousels: Set<String> = ["carousel", "snappingCarousel", "tallCarousel"]
  private static let tiles: Set<String> = ["masonry", "inMasonry", "mosaic", "justified"]

  /// Every kind.
  public static let all: [KnownIssue] = [
    KnownIssue(
      "a source cannot say where a delete of all its built rows began", .formDoesNotMatter,
      ["source"], ["delete", "search"]),
    KnownIssue(
      "where lines start afresh depends on the form", .formDoesNotMatter, tiles.union(["flow"])),
    KnownIssue(
      "a carousel's height depends on the form", .formDoesNotMatter, carousels,
      ["indices", "source"]),
    KnownIssue(
      "rows that were only read stay built", .workDoesNotGrow,
      tiles.union(["flow", "pressNext", "point"])),
    KnownIssue(
      "a source is asked about every row that has state", .workDoesNotGrow, ["source"], ["fields"]),
  ]
}
