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
  /// From a resize until the next scroll, the anchor is one from before that, perhaps out of view.
  private var hasResized: Bool = false

  init(_ root: RandomNode, measurer: Words) {
    self.root = root
    self.measurer = measurer
    driver = ListDriver(RandomView(node: root, isRoot: true), measurer: measurer)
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
    hasResized = !didScroll && (hasResized || viewport.size != driver.viewport.size)
    if !didScroll { try checkAnchor(from: before, viewport: viewport) }
    guard audits else { return }
    let fresh = ListSnapshot(RandomView(node: root, isRoot: true))
    let expected = Listing(fresh)
    try require(
      listing.names == expected.names && listing.ids.map(\.rows) == expected.ids.map(\.rows)
        && listing.looks == expected.looks, "the snapshot is not a fresh one")
    try driver.checkInvariants()
    let layouts = LayoutCheck(driver, isMirrored: measurer.metrics.isRightToLeft)
    let plain = PlainLayout(
      root.plainMembers(), width: driver.layout.width, scale: measurer.metrics.scale,
      isMirrored: measurer.metrics.isRightToLeft)
    try layouts.compare(with: plain)
    try layouts.compare(with: ListLayout(fresh, width: driver.layout.width, measurer: measurer))
    try layouts.checkViewportQueries()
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

  /// Which item in view is the anchor is for ``Reader`` to check. Here, in any layout, one must be.
  private func checkAnchor(from before: ListLayout, viewport: Frame) throws {
    let (after, now) = (driver.layout, driver.viewport)
    func reachable(_ offset: Double) -> Double {
      min(max(0, offset), max(0, after.height - now.height))
    }
    let band = Frame(x: -1, y: viewport.y, width: viewport.width + 2, height: viewport.height)
    let inView = before.visibleItems(in: band)
    let covers = after.visibleItems(in: now).filter(\.isSticky).map { $0.frame.maxY - now.y }
    var offsets: Set<Double> = []
    var showsSurvivingContent = false
    for item in inView {
      guard let frame = changeset.newPath(of: item.row.path).flatMap({ after.frame(of: $0) }) else {
        continue
      }
      let distance = item.frame.y - viewport.y
      offsets.insert(reachable(frame.y - distance))
      // An item that has shrunk out of view comes back to the top, below any sticky headers.
      for cover in [0] + covers where distance + frame.height <= cover {
        offsets.insert(reachable(frame.y - cover))
      }
      let bottom = min(item.frame.maxY, viewport.maxY)
      let isCovered = inView.contains { $0.isSticky && $0.frame.maxY >= bottom }
      // Only the rows that stand for nodes have a label. The others just open or close a section.
      let isContent = item.row.elements.contains { $0.style.accessibilityLabel != nil }
      if isContent && item.frame.height > 0 && !isCovered {
        showsSurvivingContent = true
      }
    }
    let hasMoves = !changeset.rows.moved.isEmpty || !changeset.sections.moved.isEmpty
    guard showsSurvivingContent, !hasMoves, !changeset.isEmpty, !hasResized else { return }
    try require(offsets.contains(now.y), "the offset is \(now.y), and not one of \(offsets)")
  }
}

extension Frame {
  fileprivate var size: [Double] { [width, height] }
}
