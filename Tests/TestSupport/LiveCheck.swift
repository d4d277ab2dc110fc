import RowanTesting

/// Checks what a driver does step by step, against a fresh list and against the oracles.
@MainActor
final class LiveCheck {
  private enum ID: Hashable {
    case section(SectionID)
    case row(RowID)
  }

  /// All that a random row can differ in. Its sizes are written in its accessibility label.
  private struct Look: Equatable {
    let texts: [String]
    let labels: [String?]

    @MainActor
    init(_ row: SnapshotRow) {
      texts = row.texts
      labels = row.elements.map(\.style.accessibilityLabel)
    }
  }

  /// A snapshot read out into plain arrays.
  private struct Listing {
    let ids: [StrictListView<ID>.Section]
    let items: [SnapshotRow]
    let looks: [ItemPath: Look]
    let names: [String]

    @MainActor
    init(_ snapshot: ListSnapshot) {
      ids = snapshot.sections.map { .init(id: .section($0.id), rows: $0.rows.map { .row($0.id) }) }
      items = snapshot.sections.flatMap(\.items)
      looks = Dictionary(uniqueKeysWithValues: items.map { ($0.path, Look($0)) })
      names = snapshot.sections.map { $0.id.description }
    }
  }

  let driver: ListDriver
  private(set) var updates: Int = 0
  private let root: RandomNode
  private let measurer: Words
  private var listing: Listing
  private var changeset: Changeset = Changeset()
  init(_ root: RandomNode, measurer: Words) {
    self.root = root
    self.measurer = measurer
    driver = ListDriver(RandomView(node: root, isRoot: true), measurer: measurer)
    driver.resize(width: 24, height: 6)
    driver.flush()
    listing = Listing(driver.snapshot)
    driver.observeUpdates { [unowned self] in changeset = $0.changeset }
  }

  func step(audits: Bool, _ act: () -> Void) throws {
    let old = listing
    changeset = Changeset()
    act()
    driver.flush()
    if !changeset.isEmpty { updates += 1 }
    listing = Listing(driver.snapshot)

    try checkChangeset(from: old)
    guard audits else { return }
    let fresh = ListSnapshot(RandomView(node: root, isRoot: true))
    let expected = Listing(fresh)
    try require(
      listing.names == expected.names && listing.ids.map(\.rows) == expected.ids.map(\.rows)
        && listing.looks == expected.looks, "the snapshot is not a fresh one")
    try driver.checkInvariants()
    let layouts = LayoutCheck(driver, isMirrored: measurer.metrics.isRightToLeft)
    try layouts.compare(with: plain)
    try layouts.compare(with: ListLayout(fresh, width: driver.layout.width, measurer: measurer))
    try layouts.checkViewportQueries()
  }

  /// Reads the list as a user would, so that its frames are those that all the edits have left.
  func readFromTop() throws {
    let reading = LayoutReading(driver)
    reading.turnEveryCarousel()
    try reading.compare(with: plain)
  }

  private var plain: PlainLayout {
    PlainLayout(
      root.plainMembers(), width: driver.layout.width, scale: measurer.metrics.scale,
      isMirrored: measurer.metrics.isRightToLeft)
  }

  private func checkChangeset(from old: Listing) throws {
    let oracle = DiffOracle(changeset, from: old.ids, to: listing.ids)
    let changed = try oracle.checkForms().filter {
      old.looks[.row($0.from)] != listing.looks[.row($0.to)]
    }
    try oracle.checkShortest()
    let updated = changeset.rows.updated
    try require(updated == changed, "the updates are \(updated), not \(changed)")
  }

}
