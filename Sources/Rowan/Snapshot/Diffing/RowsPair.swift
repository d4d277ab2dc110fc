import RowanStorage

/// The rows of two sections, which the differ goes through a segment at a time.
struct RowsPair: ListPair {
  /// A row whose cell kind changes cannot keep its cell, so it is another row. A lazy row that is
  /// not built has no cell to keep.
  struct ID: Hashable {
    private let row: RowRef

    init(_ row: RowRef) {
      // A source is never asked for an id, so only a row that is built has one.
      guard case .lazy(let run, let index) = row, run.isFromSource, let record = run.built[index]
      else {
        self.row = row
        return
      }
      self.row = .record(record)
    }

    func hash(into hasher: inout Hasher) {
      switch row {
      case .record(let record): hasher.combine(record.id.quickHash)
      case .lazy(let run, let index):
        hasher.combine(RowID.quickHash(run.data.hash(at: index), model: run.data.model, place: 0))
      }
    }

    static func == (lhs: ID, rhs: ID) -> Bool {
      if let left = lhs.row.builtRecord, let right = rhs.row.builtRecord {
        return RowsPair.isSameRow(left, right)
      }
      guard case (.lazy(let left, let index), .lazy(let right, let other)) = (lhs.row, rhs.row)
      else { return lhs.row.knownID == rhs.row.knownID }
      return left.data.hasSameID(at: index, as: right.data, at: other)
    }
  }

  /// Rows of both lists that can be compared in one go, and how many.
  private enum Segment {
    /// Single rows, starting at these positions among the runs. The ropes may share them.
    case singles(Run)
    /// Rows that are all alike in each list, so that one pair answers for all.
    case equalRows(count: Int)
    case lazy(old: LazyRun, new: LazyRun, Run)
  }

  let old: RowList
  let new: RowList
  let compare: (RowRef, RowRef) -> Bool

  var oldCount: Int { old.count }
  var newCount: Int { new.count }
  func oldID(_ position: Int) -> ID { ID(successor(of: old[position])) }
  func newID(_ position: Int) -> ID { ID(new[position]) }
  func isUnchanged(old from: Int, new to: Int) -> Bool { compare(old[from], new[to]) }

  /// A source's old row is known by the row that it has become. Any other is known by itself.
  private func successor(of row: RowRef) -> RowRef {
    guard case .lazy(let run, let index) = row, run.isFromSource else { return row }
    var successor = row
    new.forEachLazySlice { slice, _ in
      guard slice.run.series == run.series,
        let next = slice.run.data.changes(from: run.data).newIndex(of: index),
        slice.run.built[next]?.row.cellKind == run.built[index]?.row.cellKind
          || run.built[index] == nil
      else { return }
      successor = .lazy(slice.run, index: next)
    }
    return successor
  }

  func matchLength(old from: Int, new to: Int, direction: Direction, limit: Int) -> Int {
    var length = 0
    while length < limit {
      let offset = length * direction.step
      let rest = Run(old: from + offset, new: to + offset, count: limit - length)
      let matched = firstMatches(in: rest, direction)
      guard matched > 0 else { break }
      length += matched
    }
    return length
  }

  /// How many rows match at the start of `rest`, within its first segment.
  private func firstMatches(in rest: Run, _ direction: Direction) -> Int {
    switch firstSegment(of: rest, direction) {
    case .singles(let runs):
      return walk(runs, direction) { _, old, new in Self.isSameRow(old, new) }
    case .equalRows(let count):
      return oldID(rest.old) == newID(rest.new) ? count : 0
    case .lazy(let old, let new, let rows):
      let length = new.matchLength(
        from: rows.new, in: old, from: rows.old, direction, limit: rows.count)
      guard length == 0, old.isFromSource || new.isFromSource else { return length }
      return oldID(rest.old) == newID(rest.new) ? 1 : 0
    }
  }

  func forEachCandidate(in run: Run, _ body: (Int, Int) -> Void) {
    var rest = run
    while rest.count > 0 {
      let passed = firstCandidates(in: rest) { body(rest.old + $0, rest.new + $0) }
      rest = Run(old: rest.old + passed, new: rest.new + passed, count: rest.count - passed)
    }
  }

  /// Visits the offsets of the candidates at the start of `rest`, and returns how far it got.
  private func firstCandidates(in rest: Run, _ body: (Int) -> Void) -> Int {
    switch firstSegment(of: rest, .forward) {
    case .singles(let runs):
      return walk(runs, .forward) { offset, _, _ in
        body(offset)
        return true
      }
    case .equalRows(let count):
      if count == 1 || !isUnchanged(old: rest.old, new: rest.new) {
        for offset in 0..<count { body(offset) }
      }
      return count
    case .lazy(let old, let new, let rows):
      for offset in new.candidateOffsets(in: rows, from: old) { body(offset) }
      return rows.count
    }
  }

  // MARK: Segments

  static func isSameRow(_ old: RowRecord, _ new: RowRecord) -> Bool {
    old === new || old.id == new.id && old.row.cellKind == new.row.cellKind
  }

  private static func areTwins(_ old: RowRun, _ new: RowRun) -> Bool {
    old.token != .none && new.token != .none && old.record !== new.record
  }

  private func firstSegment(of rest: Run, _ direction: Direction) -> Segment {
    let from = old.locate(rest.old)
    let to = new.locate(rest.new)
    switch (from.run.content, to.run.content) {
    case (.lazy(let oldSlice), .lazy(let newSlice)):
      let count = min(
        rest.count, direction.remaining(from: from.offset, in: oldSlice.count),
        direction.remaining(from: to.offset, in: newSlice.count))
      let rows = Run(
        old: oldSlice.indices.lowerBound + from.offset,
        new: newSlice.indices.lowerBound + to.offset, count: count)
      return .lazy(old: oldSlice.run, new: newSlice.run, rows)
    case (.row, .row) where Self.areTwins(from.run, to.run):
      let oldCount = old.runs.count(from: from.index, direction) { $0.token != from.run.token }
      let newCount = new.runs.count(from: to.index, direction) { $0.token != to.run.token }
      return .equalRows(count: min(rest.count, oldCount, newCount))
    case (.row, .row):
      let oldCount = old.runs.count(from: from.index, direction) { $0.lazyRuns > 0 }
      let newCount = new.runs.count(from: to.index, direction) { $0.lazyRuns > 0 }
      let count = min(rest.count, oldCount, newCount)
      return .singles(Run(old: from.index, new: to.index, count: count))
    default:
      return .equalRows(count: 1)
    }
  }

  /// Visits the pairs of records that are not shared, until `body` returns false or equal rows begin.
  /// Returns how far it got.
  private func walk(
    _ runs: Run, _ direction: Direction, _ body: (Int, RowRecord, RowRecord) -> Bool
  )
    -> Int
  {
    old.runs.walk(
      from: runs.old, alongside: new.runs, from: runs.new, direction: direction, limit: runs.count
    ) { offset, oldRun, newRun in
      guard let old = oldRun.record, let new = newRun.record else { return false }
      return old === new || !Self.areTwins(oldRun, newRun) && body(offset, old, new)
    }
  }
}
