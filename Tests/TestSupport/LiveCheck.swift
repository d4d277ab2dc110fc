import RowanTesting

/// Checks that what a driver does step by step is what starting afresh would do.
@MainActor
final class LiveCheck<Root: Component> {
  private enum ID: Hashable {
    case section(SectionID)
    case row(RowID)
  }

  /// A snapshot read out into plain arrays.
  private struct Listing {
    let ids: [StrictListView<ID>.Section]
    let items: [SnapshotRow]
    let texts: [ItemPath: [String]]

    @MainActor
    init(_ snapshot: ListSnapshot) {
      ids = snapshot.sections.map { .init(id: .section($0.id), rows: $0.rows.map { .row($0.id) }) }
      items = snapshot.sections.flatMap(\.items)
      texts = Dictionary(uniqueKeysWithValues: items.map { ($0.path, $0.texts) })
    }
  }

  let driver: ListDriver
  private(set) var updates: Int = 0
  private let root: Root
  private let measurer: CellMeasurer
  private var listing: Listing
  private var changeset: Changeset = Changeset()

  init(_ root: Root, measurer: CellMeasurer) {
    self.root = root
    self.measurer = measurer
    driver = ListDriver(root, measurer: measurer)
    driver.resize(width: 24, height: 6)
    driver.flush()
    listing = Listing(driver.snapshot)
    driver.observeUpdates { [unowned self] in changeset = $0.changeset }
  }

  /// `act` returns whether it scrolled, which is meant to move the rows.
  func step(audits: Bool, _ act: () -> Bool) throws {
    let (old, before, viewport) = (listing, driver.layout, driver.viewport)
    changeset = Changeset()
    let didScroll = act()
    driver.flush()
    if !changeset.isEmpty { updates += 1 }
    listing = Listing(driver.snapshot)

    try checkChangeset(from: old)
    if !didScroll { try checkAnchor(from: before, viewport: viewport) }
    guard audits else { return }
    let fresh = ListSnapshot(root)
    let expected = Listing(fresh)
    try require(
      listing.ids == expected.ids && listing.texts == expected.texts,
      "the snapshot is not a fresh one")
    try checkLayout(against: ListLayout(fresh, width: driver.layout.width, measurer: measurer))
  }

  private func checkChangeset(from old: Listing) throws {
    let oracle = DiffOracle(changeset, from: old.ids, to: listing.ids)
    let changed = try oracle.checkForms().filter {
      old.texts[.row($0.from)] != listing.texts[.row($0.to)]
    }
    try oracle.checkShortest()
    try require(Set(changeset.rows.updated).isSuperset(of: changed), "an update is missed")
  }

  private func checkLayout(against fresh: ListLayout) throws {
    let (live, viewport) = (driver.layout, driver.viewport)
    var measured = live
    measured.measureAll()
    try require(
      measured.height == fresh.height, "the height is \(measured.height), not \(fresh.height)")
    for index in listing.ids.indices {
      let frames = [measured, fresh].map {
        [$0.frame(ofSection: index), $0.frame(ofSection: index, includingNested: true)]
      }
      try require(frames[0] == frames[1], "section \(index) is at \(frames[0]), not \(frames[1])")
    }
    var scanned: [ItemPath] = []
    for path in listing.items.map(\.path) {
      guard let frame = live.frame(of: path), let exact = fresh.frame(of: path) else {
        return try require(false, "\(path) has no frame")
      }
      try require(measured.frame(of: path) == exact, "\(path) is not at \(exact)")
      guard frame.y < viewport.maxY, frame.maxY > viewport.y || frame.y >= viewport.y else {
        continue
      }
      try require(frame.height == exact.height, "\(path) is in view and not measured")
      scanned.append(path)
    }
    let band = Frame(x: -1, y: viewport.y, width: viewport.width + 2, height: viewport.height)
    try require(live.items(in: band).map(\.row.path) == scanned, "the viewport query is not a scan")
  }

  private func checkAnchor(from before: ListLayout, viewport: Frame) throws {
    let (after, now) = (driver.layout, driver.viewport)
    let isAgainstAnEnd = now.y == 0 || now.maxY >= after.height
    let band = Frame(x: -1, y: viewport.y, width: viewport.width + 2, height: viewport.height)
    let anchor = before.items(in: band).first { item in
      guard let path = item.row.path.rowPath else { return false }
      return !changeset.sections.leaving.contains(path.section)
        && !changeset.rows.leaving.contains(path)
    }
    guard !isAgainstAnEnd, let anchor,
      let frame = changeset.newPath(of: anchor.row.path).flatMap(after.frame)
    else { return }
    let (was, distance) = (anchor.frame.y - viewport.y, frame.y - now.y)
    try require(
      distance == was || distance == 0 && was + frame.height <= 0,
      "\(anchor.row.path) jumped from \(was) to \(distance)")
  }
}
