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

  /// Every kind.
  public static let all: [KnownIssue] = placeIssues + scrollIssues + dragIssues + layoutIssues

  private static let placeIssues: [KnownIssue] = [
    KnownIssue("a list at its top does not stay there", .startIsKept),
    KnownIssue("an edit, a bar or an overlay hides the focused field", .focusedFieldShows),
    KnownIssue("a tapped row or header moves", .tappedRowStays),
    KnownIssue("folding loses the reader's node", .foldedNodeShows),
    KnownIssue("a resize returns to an older anchor", .readersPlaceIsKept, ["resize"]),
    KnownIssue(
      "sticky items that fill the screen lose the place", .readersPlaceIsKept, ["coveredScreen"]),
    KnownIssue(
      "the outermost row is taken for a spinner", .readersPlaceIsKept,
      ["pagingAtStart", "pagingAtEnd"], ["insert"]),
    KnownIssue(
      "a source keeps another place than an array", .formDoesNotMatter, ["source"],
      ["delete", "search", "move", "deleteSection"]),
  ]

  private static let scrollIssues: [KnownIssue] = [
    KnownIssue(
      "a button in a bar ends an animated scroll", .scrollEndsAtItsTarget, ["pressBarButton"]),
    KnownIssue("a gliding carousel ends an animated scroll", .scrollEndsAtItsTarget, ["flick"]),
    KnownIssue(
      "a scroll loses its id when a source changes", .scrollEndsAtItsTarget, ["source"],
      ["animatedScroll"]),
    KnownIssue(
      "a carousel that grows pushes the target away", .scrollEndsAtItsTarget, ["tallCarousel"],
      ["animatedScroll"]),
  ]

  private static let dragIssues: [KnownIssue] = [
    KnownIssue("a moved row or section leaves the screen", .movedItemShows),
    KnownIssue("a late view loses a moved row", .timingDoesNotMatter, ["moveDown"]),
    KnownIssue("a gap goes on moving under a pointer at rest", .gapRestsWithThePointer),
    KnownIssue("a dragged node leaves its children behind", .childrenGoWithTheirNode),
    KnownIssue("a gap shows below a nested section", .dropLandsInItsGap, ["advert"]),
    KnownIssue(
      "a slow drop waits below a nested section", .editOffScreenMovesNothing, ["advert"],
      ["slowDrops"]),
    KnownIssue(
      "a slow drop comes back above a nested section", .readersPlaceIsKept, ["advert"],
      ["slowDrops"]),
  ]

  private static let carousels: Set<String> = ["carousel", "snappingCarousel", "tallCarousel"]
  private static let tiles: Set<String> = ["masonry", "inMasonry", "mosaic", "justified"]

  private static let layoutIssues: [KnownIssue] = [
    KnownIssue("a footer that holds nothing takes room", .emptyItemsTakeNoRoom),
    KnownIssue("a tall section is centred by estimates", .formDoesNotMatter, ["centredSection"]),
    KnownIssue(
      "a sort keeps an offset that is an estimate", .formDoesNotMatter,
      ["sort", "undo", "coveredScreen"]),
    KnownIssue("an edit off screen rearranges the tiles", .editOffScreenMovesNothing, tiles),
    KnownIssue(
      "a seam rearranges the screen near the top", .scrollMovesByItsDistance, tiles.union(["flow"])),
    KnownIssue(
      "where lines start afresh depends on the form", .formDoesNotMatter, tiles.union(["flow"])),
    KnownIssue(
      "a row at the side changes a carousel's height", .editOffScreenMovesNothing, carousels),
    KnownIssue(
      "a carousel's height depends on the form", .formDoesNotMatter, carousels,
      ["indices", "source"]),
    KnownIssue(
      "rows that were only read stay built", .workDoesNotGrow, ["pressNext", "justified", "point"]),
    KnownIssue(
      "a source is asked about every row that has state", .workDoesNotGrow, ["source"], ["fields"]),
  ]
}
