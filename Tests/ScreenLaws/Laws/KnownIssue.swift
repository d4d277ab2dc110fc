/// A kind of fault that Rowan is known to have.
public struct KnownIssue: Sendable {
  /// What goes wrong.
  public let name: String
  let checks: Set<Check>
  /// A fault is of this kind if it has a feature from each of these groups.
  let features: [Set<String>]

  init(_ name: String, _ checks: Set<Check>, _ features: Set<String>...) {
    self.name = name
    self.checks = checks
    self.features = features
  }

  /// The kind that a fault is of, if any.
  public static func matching(_ fault: Fault) -> KnownIssue? {
    all.first {
      $0.checks.contains(fault.check)
        && !$0.features.contains { $0.isDisjoint(with: fault.features) }
    }
  }

  private static let twins: Set<Check> = [.formDoesNotMatter, .timingDoesNotMatter]
  private static let carousels: Set<String> = ["carousel", "snappingCarousel", "tallCarousel"]
  private static let tiles: Set<String> = ["masonry", "inMasonry", "mosaic", "justified"]

  /// Every kind.
  public static let all: [KnownIssue] = [
    KnownIssue(
      "a source cannot say where a delete of all its built rows began",
      [.formDoesNotMatter, .neighbourTakesOver],
      ["source"], ["delete", "search"]),
    KnownIssue(
      "a source's rows keep old heights until they come near", [.formDoesNotMatter], ["source"],
      ["centredSection", "move", "sort"]),
    KnownIssue(
      "where lines start afresh depends on what was measured", twins, tiles.union(["flow"])),
    KnownIssue(
      "a carousel's height depends on what was measured", twins, carousels,
      ["indices", "source", "setLayout"]),
    KnownIssue(
      "a lazy page counts as an estimate until it comes near", [.formDoesNotMatter], ["pages"]),
    KnownIssue(
      "a source is asked at each change for every far row that keeps an object in its state",
      [.workDoesNotGrow], ["source"], ["fields"]),
  ]
}
