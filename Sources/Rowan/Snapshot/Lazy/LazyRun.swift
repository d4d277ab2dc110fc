import RowanStorage

/// What keeps the built rows of a live list's lazy runs.
@MainActor
protocol LazyRowHost: AnyObject {
  /// Builds the rows in `range` and lets their effects run. Returns those that were not near before.
  func bringNear(_ range: Range<Int>) -> [Int]
  /// Releases the built rows that lie outside all of `ranges`.
  func releaseRows(outside ranges: [Range<Int>])
  /// Loads ahead of the rows that are near the viewport. Nil if none is.
  func prefetch(around near: Range<Int>?)
}

/// Which `LazyRows` some rows are of, in whichever render.
struct LazyRowsID: Hashable {
  @MainActor private static var lastNumber: Int = 0

  private let number: Int
  /// The list that the rows are in.
  let list: ObjectIdentifier
  /// The section's element, for the rows of a `LazySections`.
  var section: Key?

  @MainActor
  init(inListOf log: DiagnosticLog) {
    list = ObjectIdentifier(log)
    Self.lastNumber += 1
    number = Self.lastNumber
  }
}

/// The rows of one `LazyRows` in the snapshots that share them: a count, and no object for each.
///
/// Its elements never change. Which of its rows are built changes only while it is its host's
/// latest run, and a built row is one that the host would render the same.
final class LazyRun: LazyElements {
  let data: RowData
  let rowHeight: Double?
  let series: LazyRowsID
  private(set) var built: [Int: RowRecord] = [:]
  /// Nil once a later run has taken over, or the rows have gone.
  weak var host: (any LazyRowHost)?

  private let build: (LazyRun, Int) -> RowRecord
  /// Renders a row with its initial state, and keeps nothing of it.
  let detachedRecord: (Int) -> RowRecord
  private var hasNativeCells: Bool = false

  init(
    data: RowData, rowHeight: Double?, series: LazyRowsID,
    detachedRecord: @escaping (Int) -> RowRecord,
    build: @escaping (LazyRun, Int) -> RowRecord
  ) {
    self.data = data
    self.rowHeight = rowHeight
    self.series = series
    self.detachedRecord = detachedRecord
    self.build = build
  }

  var isFromSource: Bool { data.changesInPlace }
  var count: Int { data.count }

  /// What a row asks of the layout before it is built.
  var sizing: ItemSizing { ItemSizing(ofLazyRowsWithHeight: rowHeight) }

  func summary(of indices: Range<Int>) -> RowRun.Summary {
    RowRun.Summary(rows: indices.count, lazyRuns: 1)
  }

  func id(at index: Int) -> RowID { RowID(key: data.key(at: index), place: 0) }

  /// This runs the user's code, unless the row is built.
  func record(at index: Int) -> RowRecord { built[index] ?? build(self, index) }

  func setBuilt(_ record: RowRecord?, at index: Int) {
    built[index] = record
    if record?.row.cellKind != nil { hasNativeCells = true }
  }

  // MARK: Comparing with an earlier run

  /// How many rows have the same ids from these positions on, up to `limit`.
  func matchLength(
    from index: Int, in old: LazyRun, from oldIndex: Int, _ direction: Direction, limit: Int
  )
    -> Int
  {
    guard old !== self || index != oldIndex else { return limit }
    var length =
      isFromSource || old.isFromSource
      ? min(limit, stayingCount(from: index, in: old, from: oldIndex, direction))
      : data.pair(old: old.data).matchLength(
        old: oldIndex, new: index, direction: direction, limit: limit)
    guard length > 0, hasNativeCells || old.hasNativeCells else { return length }
    // A row whose cell kind changes is another row.
    for (position, record) in built {
      let distance = (position - index) * direction.step
      guard (0..<length).contains(distance), let was = old.built[oldIndex + position - index] else {
        continue
      }
      if was.row.cellKind != record.row.cellKind { length = distance }
    }
    return length
  }

  /// The rows of a source are matched by what became of the built ones, and not by their ids.
  private func stayingCount(
    from index: Int, in old: LazyRun, from oldIndex: Int, _ direction: Direction
  )
    -> Int
  {
    guard series == old.series else { return 0 }
    return data.changes(from: old.data).stayingCount(old: oldIndex, new: index, direction)
  }

  /// The offsets in a run of matched rows at which they may differ, ascending.
  func candidateOffsets(in run: Run, from old: LazyRun) -> [Int] {
    guard old !== self || run.old != run.new else { return [] }
    guard rowHeight == old.rowHeight, series.list == old.series.list else {
      return Array(0..<run.count)
    }
    let isSameData = data === old.data && run.old == run.new
    let unequal = isSameData || isFromSource ? [] : data.pair(old: old.data).unequalOffsets(in: run)
    var offsets = builtOffsets(from: run.new, count: run.count)
    if series == old.series {
      offsets.removeAll { built[run.new + $0] === old.built[run.old + $0] }
    } else {
      offsets += old.builtOffsets(from: run.old, count: run.count)
    }
    return offsets.isEmpty ? unequal : Set(unequal + offsets).sorted()
  }

  /// The changes since an earlier run of the same model. Nil if a row's height or its kind of cell has
  /// changed, which the elements do not tell.
  func changes(from old: LazyRun, isUnchanged: (RowRef, RowRef) -> Bool) -> Changes<Int>? {
    guard rowHeight == old.rowHeight, series.list == old.series.list else { return nil }
    let elements = data.changes(from: old.data)
    func differs(_ pair: Changes<Int>.Pair) -> Bool {
      !isUnchanged(.lazy(old, index: pair.from), .lazy(self, index: pair.to))
    }
    var rerendered: [Changes<Int>.Pair] = []
    for (from, was) in old.built {
      guard let to = elements.newIndex(of: from) else { continue }
      // Other code may make another row of an equal element.
      guard let record = series == old.series ? built[to] : record(at: to), record !== was else {
        continue
      }
      guard record.row.cellKind == was.row.cellKind else { return nil }
      rerendered.append(.init(from: from, to: to))
    }
    let edits = elements.changes
    guard data.isComparedByRendering else { return edits.updating(rerendered.filter(differs)) }
    return Changes(
      sorting: edits.deleted, edits.inserted, edits.moved,
      Set(edits.updated + rerendered).sorted { $0.to < $1.to }.filter(differs),
      isShortest: edits.isShortest)
  }

  func builtOffsets(from start: Int, count: Int) -> [Int] {
    guard count > built.count else { return (0..<count).filter { built[start + $0] != nil } }
    return built.keys.map { $0 - start }.filter { (0..<count).contains($0) }
  }
}

extension ItemSizing {
  init(ofLazyRowsWithHeight height: Double?) {
    self.init()
    self.height = height
    self = asLazy
  }

  /// A lazy row that asks for no height is measured all the same, since only so many may have none.
  var asLazy: ItemSizing {
    var sizing = self
    sizing.isLazy = true
    if height == 0 { sizing.height = nil }
    if viewportShare == 0 { sizing.viewportShare = nil }
    return sizing
  }
}
