import RowanStorage

/// The rows of two sections, with each lazy run as one element.
///
/// A `LazyRows` has compared its elements already. So the differ need only match the runs, and the changes
/// within each can be taken as they are.
struct RunsPair: ListPair {
  enum ID: Hashable {
    case row(RowsPair.ID)
    /// Runs of one model are matched in their order, so that an `if` between two collections is an update of one run.
    case lazy(model: ObjectIdentifier)
    /// A source's rows can be followed only within one `LazyRows`.
    case source(LazyRowsID)
  }

  private let rows: RowsPair

  init(_ rows: RowsPair) {
    self.rows = rows
  }

  var oldCount: Int { rows.old.runs.count }
  var newCount: Int { rows.new.runs.count }
  func oldID(_ position: Int) -> ID { Self.id(of: rows.old.runs[position]) }
  func newID(_ position: Int) -> ID { Self.id(of: rows.new.runs[position]) }

  private static func id(of run: RowRun) -> ID {
    guard let lazy = run.slice?.run else { return .row(RowsPair.ID(run[0])) }
    return lazy.isFromSource ? .source(lazy.series) : .lazy(model: lazy.data.model)
  }

  func isUnchanged(old from: Int, new to: Int) -> Bool {
    let (old, new) = (rows.old.runs[from], rows.new.runs[to])
    guard let oldSlice = old.slice, let newSlice = new.slice else {
      return rows.compare(old[0], new[0])
    }
    return oldSlice.run === newSlice.run && oldSlice.indices == newSlice.indices
  }

  func matchLength(old from: Int, new to: Int, direction: Direction, limit: Int) -> Int {
    rows.old.runs.walk(
      from: from, alongside: rows.new.runs, from: to, direction: direction, limit: limit
    ) {
      guard let old = $1.record, let new = $2.record else {
        return Self.id(of: $1) == Self.id(of: $2)
      }
      return RowsPair.isSameRow(old, new)
    }
  }

  func forEachCandidate(in run: Run, _ body: (Int, Int) -> Void) {
    rows.old.runs.walk(from: run.old, alongside: rows.new.runs, from: run.new, limit: run.count) {
      if $1.record == nil || $1.record !== $2.record { body(run.old + $0, run.new + $0) }
      return true
    }
  }

  /// The changes to the rows. Nil unless it is sure that comparing them one by one would find no fewer.
  var rowChanges: Changes<Int>? {
    var expansion = RunExpansion(rows)
    return expansion.expand(Changes(comparing: self, options: DiffOptions()))
  }
}

/// Turns the changes between two lists of runs into those between their rows.
private struct RunExpansion {
  /// The single rows together, or one lazy run by its index in the new list. One that has gone has -1.
  private typealias Part = Int?

  private let rows: RowsPair
  private var deleted: [Int] = []
  private var inserted: [Int] = []
  private var moved: [Changes<Int>.Pair] = []
  private var updated: [Changes<Int>.Pair] = []
  private var isShortest: Bool = true
  private var hasSource: Bool = false
  /// The parts that lose rows of each model, and those that gain some.
  private var losers: [ObjectIdentifier: Set<Part>] = [:]
  private var gainers: [ObjectIdentifier: Set<Part>] = [:]

  init(_ rows: RowsPair) {
    self.rows = rows
  }

  mutating func expand(_ runs: Changes<Int>) -> Changes<Int>? {
    guard runs.deleted.allSatisfy({ delete($0) }), runs.inserted.allSatisfy({ insert($0) }),
      runs.updated.allSatisfy({ update($0) }), runs.moved.allSatisfy({ move($0) })
    else { return nil }
    // Moves between runs may not be the fewest between rows, so fall back.
    guard runs.moved.isEmpty || hasSource, !mayRowChangePart else { return nil }
    return Changes(
      sorting: deleted, inserted, moved, updated, isShortest: isShortest && runs.isShortest)
  }

  private var mayRowChangePart: Bool {
    losers.contains { model, parts in gainers[model].map { $0.union(parts).count > 1 } ?? false }
  }

  // MARK: One edit. Each returns false if it cannot be expanded, as where a drag has cut a run.

  private mutating func delete(_ index: Int) -> Bool {
    let run = rows.old.runs[index]
    deleted += rows.old.rows(ofRun: index)
    Self.note(run, at: -1, in: &losers)
    return run.slice?.isWhole != false
  }

  private mutating func insert(_ index: Int) -> Bool {
    let run = rows.new.runs[index]
    inserted += rows.new.rows(ofRun: index)
    Self.note(run, at: index, in: &gainers)
    return run.slice?.isWhole != false
  }

  private mutating func move(_ runs: Changes<Int>.Pair) -> Bool {
    moved.append(firstRows(of: runs))
    return rows.old.runs[runs.from].slice == nil
  }

  private mutating func update(_ runs: Changes<Int>.Pair) -> Bool {
    let start = firstRows(of: runs)
    let run = rows.new.runs[runs.to]
    guard let old = rows.old.runs[runs.from].slice, let new = run.slice else {
      updated.append(start)
      return true
    }
    guard old.isWhole, new.isWhole,
      let own = new.run.changes(from: old.run, isUnchanged: rows.compare)
    else { return false }
    func shifted(_ pair: Changes<Int>.Pair) -> Changes<Int>.Pair {
      .init(from: start.from + pair.from, to: start.to + pair.to)
    }
    deleted += own.deleted.lazy.map { start.from + $0 }
    inserted += own.inserted.lazy.map { start.to + $0 }
    moved += own.moved.map(shifted)
    updated += own.updated.lazy.map(shifted)
    isShortest = isShortest && own.isShortest
    hasSource = hasSource || new.run.isFromSource
    if !own.deleted.isEmpty { Self.note(rows.old.runs[runs.from], at: runs.to, in: &losers) }
    if !own.inserted.isEmpty { Self.note(run, at: runs.to, in: &gainers) }
    return true
  }

  private func firstRows(of runs: Changes<Int>.Pair) -> Changes<Int>.Pair {
    .init(
      from: rows.old.rows(ofRun: runs.from).lowerBound, to: rows.new.rows(ofRun: runs.to).lowerBound
    )
  }

  /// The rows of a source are not compared with those of any other part.
  private static func note(
    _ run: RowRun, at index: Int, in parts: inout [ObjectIdentifier: Set<Part>]
  ) {
    guard run.summary.rows > 0, run.slice?.run.isFromSource != true, let model = run.model else {
      return
    }
    parts[model, default: []].insert(run.slice == nil ? nil : index)
  }
}

extension RowList {
  fileprivate func rows(ofRun index: Int) -> Range<Int> {
    let start = runs.summary(before: index).rows
    return start..<start + runs[index].summary.rows
  }
}
