import RowanStorage

/// A mounted `LazyRows`: one run in the document, and nodes for the few rows that are built.
///
/// A row that is awake renders as any component does. Between updates, the run's built rows are the awake
/// ones.
final class LazyRowsNode: SitedNode, LazyNode {
  /// How many rows stay built for having been read, until a viewport says which are near.
  private static let readLimit: Int = 256

  private(set) var source: LazySource
  private(set) lazy var facts: ObservationFacts = .of(source.contentType)
  private let series: LazyRowsID
  private var run: LazyRun?
  /// Whether the run is out of date, and the tree knows.
  private var isUnpublished: Bool = false
  private var rows: LazyChildren<LazyRowNode> = LazyChildren()
  /// The rows that show as blank until the next update.
  private var postponed: [Int] = []
  private var prefetcher: Prefetcher?
  private var unsetStates: UnsetStates = UnsetStates()

  init(_ source: LazySource, at site: _Site) {
    series = source.series ?? LazyRowsID(inListOf: site.tree.log)
    self.source = source.checked(log: site.tree.log)
    super.init(at: site)
    extent = .oneRun
    run = makeRun()
    if source.outlineDrop != nil { register(source.outlineDrop?.value) }
  }

  private func register(_ drop: OutlineDrop?) {
    keepAlive(exchange(&site.tree.sections.outlineDrops[series], with: drop))
  }

  var hasAwakeRows: Bool { !rows.awake.isEmpty }
  var hasNearRows: Bool { rows.awake.values.contains { $0.isNear } }
  var hasSleepingRows: Bool { rows.sleeping.count > 0 || !unsetStates.isEmpty }

  // MARK: Rendering again

  func update(to rendered: LazySource) {
    let old = exchange(&source, with: rendered.checked(log: tree.log))
    if source.outlineDrop ?? old.outlineDrop != nil { register(source.outlineDrop?.value) }
    if source.data.isSame(as: old.data) { source.data = old.data }
    // With the same elements and nothing built, no snapshot could tell the difference.
    guard source.data !== old.data || source.rowHeight != old.rowHeight || hasAwakeRows else {
      return
    }
    publishLater()
    if source.data !== old.data { moveRows(from: old.data) }
    for row in rows.awakeInOrder { row.render() }
  }

  /// Follows a source that has changed in place, with no render to say so.
  func rereadSource() {
    guard !source.data.isReadable else { return }
    var latest = source
    latest.data = source.data.latest
    update(to: latest)
  }

  private func moveRows(from old: RowData) {
    let newSource = source.data.model == old.model ? source.data as? SourceData : nil
    var gone = newSource.map { moveSleepingRows(in: $0) } ?? []
    retire(old, leaving: gone)
    let changes = source.data.changes(from: old)
    updatePrefetcher(by: changes)
    if changes.changes.isStructural {
      gone += rows.moveAwake(by: changes)
      if newSource == nil { gone += rows.sleeping.apply(changes.changes) }
    }
    // A source whose answers disagree may put two rows at one index.
    gone += rows.awake.keys.compactMap { rows.sleeping.take(at: $0) }
    postponed = postponed.compactMap { changes.newIndex(of: $0) }
    noteDepartures(of: gone, from: old)
    for row in gone { row.unmount(from: tree) }
    rows.forgetReading { $0.parent == nil }
    unsetStates.forgetRows(deletedBy: changes.changes, from: old, in: self)
  }

  /// Any row of a source may differ in its next version.
  private func updatePrefetcher(by changes: ElementChanges) {
    guard let prefetcher else { return }
    prefetcher.follow(changes, count: source.data.count)
    guard tree.scheduler.hasChangesBesidePrefetch else { return }
    let edited = Set(changes.changes.updated.map(\.to))
    prefetcher.forget { source.data.changesInPlace || edited.contains($0) }
  }

  /// The changeset is told the ids of the sleeping rows that leave, since they may turn up in another section.
  private func retire(_ data: RowData, leaving: [LazyRowNode]) {
    guard let data = data as? SourceData else { return }
    var built = rows.awake.mapValues { SourceData.Landmark(key: $0.key, isNear: $0.isNear) }
    for row in leaving { built[Int(row.index)] = SourceData.Landmark(key: row.key, isNear: false) }
    // A row that was released since the run went out of date is still built there.
    if let run, run.data === data {
      for (index, record) in run.built
      where built[index] == nil && !SourceData.isUnknown(record.id.key) {
        built[index] = SourceData.Landmark(key: record.id.key, isNear: false)
      }
    }
    data.retire(keeping: built)
    tree.sourceChanges.hasRetiredVersion = true
  }

  private func noteDepartures(of rows: [LazyRowNode], from data: RowData) {
    guard data.changesInPlace else { return }
    tree.sourceChanges.departures += rows.map { (series, data.model, $0.key) }
  }

  /// A source's changes do not say where a sleeping row went, so it is asked. Returns those that have gone.
  private func moveSleepingRows(in data: SourceData) -> [LazyRowNode] {
    exchange(&rows.sleeping, with: SleepingNodes()).all.filter { row in
      guard let index = data.index(of: row.key.value), rows.sleeping[index] == nil else {
        return true
      }
      row.index = Int32(index)
      rows.sleeping.add(row, among: data.count)
      return false
    }
  }

  // MARK: Publishing

  /// The run for the rows as they are now.
  var latestRun: LazyRun {
    publish()
    return run ?? makeRun()
  }

  func publishLater() {
    guard !isUnpublished else { return }
    isUnpublished = true
    tree.publishLater(self)
  }

  /// Puts a new run into the document. The old one keeps the rows that it had.
  func publish() {
    guard parent != nil, isUnpublished else { return }
    if !postponed.isEmpty { rereadSource() }
    for index in exchange(&postponed, with: []) { _ = row(at: index) }
    isUnpublished = false
    if let data = source.data as? SourceData {
      data.expect(tree.sourceChanges.keys(of: data.model, leavingOtherThan: series))
    }
    run?.host = nil
    let new = makeRun()
    for (index, row) in rows.awake { new.setBuilt(row.record, at: index) }
    run = new
    editDocument { $0.setRun(at: $1, to: RowRun(new)) }
  }

  private func makeRun() -> LazyRun {
    let run = source.makeRun(series: series, environment: environment, log: tree.log) {
      run, index in
      guard let node = run.host as? LazyRowsNode, node.source.data === run.data else { return nil }
      return node.build(at: index)
    }
    run.host = self
    return run
  }

  // MARK: Building and releasing

  private func build(at index: Int) -> RowRecord {
    guard rows.awake[index] != nil || source.data.isReadable else { return postpone(index) }
    let record = row(at: index).record
    run?.setBuilt(record, at: index)
    return record
  }

  /// A source that has changed in place may have another row at this index by now, or none.
  private func postpone(_ index: Int) -> RowRecord {
    let blank = source.blankRecord(at: index)
    run?.setBuilt(blank, at: index)
    postponed.append(index)
    publishLater()
    afterRenders(reporting: nil) { [self] in rereadSource() }
    return blank
  }

  private func row(at index: Int) -> LazyRowNode {
    if let row = rows.awake[index] { return row }
    let sleeper = takeSleeper(at: index)
    sleeper?.render()
    let row = sleeper ?? LazyRowNode(at: index, in: self)
    if sleeper == nil { unsetStates.restore(row) }
    tree.noteReading(in: self)
    if let oldest = rows.add(row, keeping: Self.readLimit), !oldest.isNear { release(oldest) }
    return row
  }

  /// A source whose answers disagree may have put it at another row's index.
  private func takeSleeper(at index: Int) -> LazyRowNode? {
    guard let sleeper = rows.sleeping.take(at: index) else { return nil }
    guard source.data.changesInPlace, source.data.key(at: index) != sleeper.key else {
      return sleeper
    }
    sleeper.unmount(from: tree)
    return nil
  }

  private func release(_ row: LazyRowNode) {
    rows.remove(row)
    if !isUnpublished { run?.setBuilt(nil, at: Int(row.index)) }
    guard row.holdsState else { return row.unmount(from: tree) }
    row.sleep()
    guard !unsetStates.take(from: row) else { return row.unmount(from: tree) }
    rows.sleeping.add(row, among: source.data.count)
  }

  func releaseAllRows() {
    for row in rows.awakeInOrder { release(row) }
    rows.forgetReading { _ in true }
  }

  // MARK: As a node

  override func write(to fragment: inout Fragment) {
    if let run { fragment.append(RowRun(run)) }
  }

  override func wake(child: _Node) {
    super.wake(child: child)
    if let index = rows.sleeping.index(of: child) { _ = latestRun.record(at: index) }
  }

  override func rowStates(forChild index: Int) -> [RowState] { [] }
  override func addModels(to models: inout SectionModels) { models.add(source.data.model) }

  override func forEachChild(_ body: (_Node) -> Void) {
    for row in rows.awakeInOrder { body(row) }
  }

  override func unmount(from tree: MountedTree) {
    if !tree.isEnding, source.data.changesInPlace {
      retire(source.data, leaving: rows.sleeping.all)
      noteDepartures(of: rows.awakeInOrder + rows.sleeping.all, from: source.data)
    }
    for row in rows.removeAll() { row.unmount(from: tree) }
    if source.outlineDrop != nil { register(nil) }
    prefetcher.take()?.cancelAll()
    unsetStates.forgetAll(in: self)
    tree.forgetReading(in: self)
    run?.host = nil
    parent = nil
  }

  override func checkInvariants() throws {
    for (index, row) in rows.awake {
      try BrokenInvariant.check(
        row.index == index && row.parent === self && row.status != .asleep,
        "an awake row is at its element")
      try row.checkInvariants()
    }
    guard !isUnpublished, let run else { return }
    try BrokenInvariant.check(
      run.built.count == rows.awake.count
        && rows.awake.allSatisfy { run.built[$0.key] === $0.value.record },
      "the built rows are the awake ones")
  }
}

extension LazyRowsNode: LazyRowHost {
  func bringNear(_ range: Range<Int>) -> [Int] {
    var arrivals: [Int] = []
    for index in range where rows.awake[index]?.isNear != true {
      _ = run?.record(at: index)
      guard let row = rows.awake[index] else { continue }
      row.bringNear()
      arrivals.append(index)
    }
    if !arrivals.isEmpty { rows.forgetReading { $0.isNear } }
    return arrivals
  }

  func releaseRows(outside ranges: [Range<Int>]) {
    let far = rows.awake.values.filter { row in !ranges.contains { $0.contains(Int(row.index)) } }
    for row in far.sorted(by: { $0.index < $1.index }) { release(row) }
    if !far.isEmpty { rows.forgetReadingOfReleased() }
  }

  func prefetch(around near: Range<Int>?) {
    guard let near, source.prefetch != nil, parent != nil else {
      prefetcher.take()?.cancelAll()
      return
    }
    if prefetcher == nil {
      prefetcher = Prefetcher(tasks: tree.tasks.running, refresher: tree.refresher) { [weak self] in
        self?.latestLoad
      }
    }
    prefetcher?.update(near: near, among: source.data.count)
  }

  private var latestLoad: Prefetcher.Load? {
    guard parent != nil else { return nil }
    if !source.data.isReadable { afterRenders(reporting: nil) { [self] in rereadSource() } }
    tree.latest.catchUp()
    return source.prefetch
  }
}
