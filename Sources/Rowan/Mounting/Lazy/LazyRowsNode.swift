import RowanStorage

/// A mounted `LazyRows`: one run in the document, and nodes for the few rows that are built.
///
/// A row is *awake* while it is near the viewport or has lately been read, and then it renders as any
/// component does. When it is released it goes, unless it has state: then it sleeps until it is
/// needed again or its element is removed. Between updates, the run's built rows are the awake ones.
final class LazyRowsNode: SitedNode, LazyRowHost {
  /// How many rows stay built for having been read, away from the viewport.
  private static let readLimit: Int = 256
  private static var lastSeries: Int = 0

  private(set) var source: LazySource
  private let series: Int
  private var run: LazyRun?
  /// Whether the run is out of date, and the tree knows.
  private var isUnpublished: Bool = false
  private var known: KnownStretches?

  private var awake: [Int: LazyRowNode] = [:]
  /// The rows that were built for being read, oldest first. Some have since come near, or gone.
  private var read: ArraySlice<LazyRowNode> = []
  private var sleeping: SleepingRows = SleepingRows()
  /// The rows that show as blank until the next update.
  private var postponed: [Int] = []

  init(_ source: LazySource, at site: _Site) {
    Self.lastSeries += 1
    series = Self.lastSeries
    self.source = source.checked(log: site.tree.log)
    super.init(at: site)
    extent = .oneRun
    run = makeRun()
  }

  // MARK: Rendering again

  func update(to new: LazySource) {
    let changes = new.data.pair(old: source.data).changes
    known = KnownStretches(changes, from: source.data)
    source = new.checked(log: tree.log)
    publishLater()
    if changes.isStructural { moveRows(by: changes) }
    for row in awakeRows { row.renderAgain() }
  }

  private var awakeRows: [LazyRowNode] { awake.keys.sorted().compactMap { awake[$0] } }

  private func moveRows(by changes: Changes<Int>) {
    let map = PathMap(Changeset(sections: changes))
    let rows = awakeRows
    awake = [:]
    for row in rows {
      guard let index = map.newSection(of: Int(row.index)) else {
        row.unmount(from: tree)
        continue
      }
      row.index = Int32(index)
      awake[index] = row
    }
    postponed = postponed.compactMap { map.newSection(of: $0) }
    for row in sleeping.apply(changes) { row.unmount(from: tree) }
  }

  // MARK: Publishing

  func publishLater() {
    guard !isUnpublished else { return }
    isUnpublished = true
    tree.publishLater(self)
  }

  /// Puts a new run into the document. The old one keeps the rows that it had.
  func publish() {
    guard parent != nil else { return }
    for index in exchange(&postponed, with: []) { _ = row(at: index) }
    isUnpublished = false
    run?.host = nil
    let new = makeRun()
    for (index, row) in awake { new.setBuilt(row.record, at: index) }
    run = new
    editDocument { $0.setRun(at: $1, to: RowRun(new)) }
  }

  private func makeRun() -> LazyRun {
    let run = LazyRun(
      data: source.data, rowHeight: source.rowHeight, series: series, known: known.take()
    ) { [source, environment, log = tree.log] run, index in
      HookScope.suspended {
        guard let node = run.host as? LazyRowsNode, node.source.data === run.data else {
          return source.detachedRecord(at: index, environment: environment, log: log)
        }
        return node.build(at: index)
      }
    }
    run.host = self
    return run
  }

  // MARK: Building and releasing

  private func build(at index: Int) -> RowRecord {
    guard awake[index] != nil || !mayBeOutOfRange else { return postpone(index) }
    let record = row(at: index).record
    run?.setBuilt(record, at: index)
    return record
  }

  /// A closure that is given an index looks it up in a model. If a render is waiting above, that
  /// model may have shrunk already.
  private var mayBeOutOfRange: Bool {
    guard source.data.holdsIndices else { return false }
    var node = parent
    while let above = node {
      if let instance = above as? Instance, instance.status != .upToDate { return true }
      node = above.parent
    }
    return tree.newRoot != nil
  }

  private func postpone(_ index: Int) -> RowRecord {
    let blank = RowRecord(
      id: RowID(key: source.data.key(at: index), place: 0), row: .blank, isFromCollection: true)
    run?.setBuilt(blank, at: index)
    postponed.append(index)
    publishLater()
    return blank
  }

  private func row(at index: Int) -> LazyRowNode {
    if let row = awake[index] { return row }
    let sleeper = sleeping.take(at: index)
    sleeper?.index = Int32(index)
    sleeper?.renderAgain()
    let row = sleeper ?? LazyRowNode(at: index, in: self)
    awake[index] = row
    read.append(row)
    if read.count > Self.readLimit {
      let oldest = read.removeFirst()
      if !oldest.isNear, awake[Int(oldest.index)] === oldest, oldest !== row { release(oldest) }
    }
    return row
  }

  private func release(_ row: LazyRowNode) {
    awake[Int(row.index)] = nil
    if !isUnpublished { run?.setBuilt(nil, at: Int(row.index)) }
    guard row.holdsState else { return row.unmount(from: tree) }
    row.sleep()
    sleeping.add(row, among: source.data.count)
  }

  func bringNear(_ range: Range<Int>) -> [Int] {
    var arrivals: [Int] = []
    for index in range where awake[index]?.isNear != true {
      _ = run?.record(at: index)
      guard let row = awake[index] else { continue }
      row.bringNear()
      arrivals.append(index)
    }
    if !arrivals.isEmpty { read.removeAll { $0.isNear } }
    return arrivals
  }

  func releaseRows(outside ranges: [Range<Int>]) {
    let far = awake.values.filter { row in row.isNear && !ranges.cover(Int(row.index)) }
    for row in far.sorted(by: { $0.index < $1.index }) { release(row) }
  }

  // MARK: As a node

  override func write(to fragment: inout Fragment) {
    if let run { fragment.append(RowRun(run)) }
  }

  override func addModels(to models: inout SectionModels) { models.add(source.data.model) }

  override func forEachChild(_ body: (_Node) -> Void) {
    for row in awakeRows { body(row) }
  }

  override func unmount(from tree: MountedTree) {
    for row in awakeRows + sleeping.all { row.unmount(from: tree) }
    awake = [:]
    read = []
    sleeping = SleepingRows()
    run?.host = nil
    parent = nil
  }

  override func checkInvariants() throws {
    for (index, row) in awake {
      try BrokenInvariant.check(
        row.index == index && row.parent === self && row.status != .asleep,
        "an awake row is at its element")
      try row.checkInvariants()
    }
    guard !isUnpublished, let run else { return }
    try BrokenInvariant.check(
      run.built.count == awake.count && awake.allSatisfy { run.built[$0.key] === $0.value.record },
      "the built rows are the awake ones")
  }
}

extension [Range<Int>] {
  fileprivate func cover(_ index: Int) -> Bool { contains { $0.contains(index) } }
}
