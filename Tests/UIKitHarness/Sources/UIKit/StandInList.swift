// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

internal import RowanTesting

/// What the two stand-in list views share: a strict model, lazy loading, cell reuse and late completions.
@MainActor
public final class StandInList {
  /// What the real view would have thrown.
  public private(set) var faults: [String] = []
  /// The batches and reloads so far, such as `batch`, `plain batch` and `reload`.
  public private(set) var calls: [String] = []
  /// How each row of the batches so far has come or gone, such as `delete 1 left`.
  public internal(set) var transitions: [String] = []
  /// Whether a batch's block waits, as it has been seen to under load.
  public var runsBlocksLate: Bool = false

  /// Whether the cell after the last in view is set up ahead of time.
  public var prefetches: Bool = true

  var readCounts: () -> [Int] = { [] }
  var beforeBatch: () -> Void = {}
  private(set) var sectionCountBeforeBatch: Int = 0
  var afterBatch: () -> Void = {}
  /// The cell that a reconfigure must get back from the data source.
  private(set) var reconfiguring: UIView?
  var sections: Edits<Int> = Edits()
  var rows: Edits<RowPath> = Edits()

  struct Edits<Position: Hashable & Comparable & Sendable & Codable> {
    var deleted: [Position] = []
    var inserted: [Position] = []
    var moved: [Changes<Position>.Pair] = []
    var reloaded: [Position] = []

    var changes: Changes<Position> {
      Changes(
        deleted: deleted, inserted: inserted, moved: moved,
        updated: reloaded.map { .init(from: $0, to: $0) })
    }
  }

  /// A real view knows only counts, so every id is the same.
  private var model: StrictListView<Bool> = StrictListView()
  private var needsLoad: Bool = true
  private var shown: [Int: UIView] = [:]
  /// A cell that is set up, and not yet on screen.
  private var prefetched: (number: Int, cell: UIView)?
  private var pools: [String: [UIView]] = [:]
  private var identifiers: [UIView: String] = [:]
  private var isInAnimatedBatch: Bool = false
  private var lateWork: [() -> Void] = []

  private var data: [StrictListView<Bool>.Section] {
    readCounts().map { .init(id: true, rows: Array(repeating: true, count: $0)) }
  }

  var counts: [Int] {
    if needsLoad { record { try model.reloadData(data) } }
    needsLoad = false
    return model.cells.map(\.count)
  }

  /// A number for each row, which stays with it through batches.
  var numbers: [[Int]] {
    _ = counts
    return model.cells
  }

  func record(_ step: () throws -> Void) {
    do { try step() } catch { faults.append("\(error)") }
  }

  func require(_ condition: Bool, _ fault: String) {
    if !condition { faults.append(fault) }
  }

  func reload() {
    calls.append("reload")
    needsLoad = true
  }

  func performBatch(_ updates: (() -> Void)?, completion: ((Bool) -> Void)?) {
    let isAnimated = UIView.areAnimationsEnabled
    calls.append(isAnimated ? "batch" : "plain batch")
    let run = { [self] in
      sectionCountBeforeBatch = counts.count
      beforeBatch()
      record { try model.beginBatch(dataSource: data) }
      (sections, rows) = (Edits(), Edits())
      updates?()
      record {
        try model.apply(Changeset(sections: sections.changes, rows: rows.changes), after: data)
      }
      isInAnimatedBatch = isAnimated
      afterBatch()
      isInAnimatedBatch = false
      lateWork.append { completion?(true) }
    }
    if runsBlocksLate { lateWork.append(run) } else { run() }
  }

  /// Whether a batch has yet to complete.
  var isAnimating: Bool { !lateWork.isEmpty }

  /// Runs the blocks and completions that are waiting.
  public func finishAnimations() {
    while !lateWork.isEmpty { lateWork.removeFirst()() }
  }

  /// Moves something that each section has to where the last batch put that section.
  func carry<Value>(_ old: [Value?]) -> [Value?] {
    var values = old
    record {
      _ = try sections.changes.steps(oldCount: old.count, newCount: counts.count)
      values = sections.changes.origins(newCount: counts.count).map { $0.flatMap { old[$0] } }
      for update in sections.changes.updated { values[update.to] = nil }
    }
    return values
  }

  // MARK: Cells

  func cell(at path: IndexPath) -> UIView? {
    model.cells.dropFirst(path.section).first?.dropFirst(path.item).first.flatMap { shown[$0] }
  }

  var visiblePaths: [IndexPath] {
    model.cells.enumerated().flatMap { section, cells in
      cells.indices.filter { shown[cells[$0]] != nil }.map { IndexPath(item: $0, section: section) }
    }
  }

  func dequeue(_ identifier: String) -> UIView? {
    guard let reconfiguring else { return pools[identifier]?.popLast() }
    require(
      identifiers[reconfiguring] == identifier, "A reconfigured cell changed its reuse identifier.")
    return reconfiguring
  }

  func note(_ view: UIView, identifier: String) { identifiers[view] = identifier }

  func recycle(_ view: UIView) {
    view.removeFromSuperview()
    if let identifier = identifiers[view] { pools[identifier, default: []].append(view) }
  }

  /// Makes the cells at `paths` the ones on screen, asking only for those that are not there yet.
  func show(
    _ paths: [IndexPath], prefetching next: IndexPath?, in host: UIView,
    make: (IndexPath) -> UIView?,
    willDisplay: (UIView, IndexPath) -> Void
  ) {
    let counts = counts
    let valid = paths.filter { $0.section < counts.count && $0.item < counts[$0.section] }
    require(valid.count == paths.count, "The layout has attributes for a row that does not exist.")
    let numbers = valid.map { model.cells[$0.section][$0.item] }
    for number in Set(shown.keys).subtracting(numbers) {
      shown.removeValue(forKey: number).map(recycle)
    }
    for (path, number) in zip(valid, numbers) where shown[number] == nil {
      guard let cell = prefetched?.number == number ? prefetched.take()?.cell : make(path) else {
        continue
      }
      shown[number] = cell
      host.addSubview(cell)
      willDisplay(cell, path)
      checkLayout(ofArriving: cell)
    }
    guard prefetches, let next, next.section < counts.count, next.item < counts[next.section] else {
      return
    }
    let number = model.cells[next.section][next.item]
    guard prefetched?.number != number else { return }
    prefetched.take().map { recycle($0.cell) }
    prefetched = make(next).map { (number, $0) }
  }

  /// What is first laid out inside a batch's animation grows from the corner.
  func checkLayout(ofArriving view: UIView) {
    require(!isInAnimatedBatch || !view.hasPendingLayout, "A cell's contents would fly in.")
  }

  func reconfigure(_ paths: [IndexPath], make: (IndexPath) -> UIView?) {
    for path in paths {
      record { try model.reconfigure(RowPath(section: path.section, row: path.item)) }
      reconfiguring = cell(at: path)
      if let cell = reconfiguring {
        require(make(path) === cell, "A reconfigure did not return the same cell.")
      }
    }
    reconfiguring = nil
  }

  /// The user has dragged a row, so the view moves its cell with no batch.
  func moveByHand(_ from: IndexPath, to: IndexPath, tell: () -> Void) {
    record { try model.beginBatch(dataSource: data) }
    tell()
    let move = Changes(moved: [.init(from: Self.path(from), to: Self.path(to))])
    record { try model.apply(Changeset(rows: move), after: data) }
  }

  func moveSection(_ from: Int, to: Int) { sections.moved.append(.init(from: from, to: to)) }
  func delete(_ paths: [IndexPath]) { rows.deleted += paths.map(Self.path) }
  func insert(_ paths: [IndexPath]) { rows.inserted += paths.map(Self.path) }
  func move(_ from: IndexPath, to: IndexPath) {
    rows.moved.append(.init(from: Self.path(from), to: Self.path(to)))
  }

  private nonisolated static func path(_ path: IndexPath) -> RowPath {
    RowPath(section: path.section, row: path.item)
  }
}
