import RowanStorage

/// The rows of two sections, one by one. Where there are lazy runs, ``RunsPair`` is quicker.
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
    new.runs.forEachLazySlice { slice, _ in
      guard slice.run.series == run.series,
        let next = slice.run.data.changes(from: run.data).newIndex(of: index),
        slice.run.built[next]?.row.cellKind == run.built[index]?.row.cellKind
          || run.built[index] == nil
      else { return }
      successor = .lazy(slice.run, index: next)
    }
    return successor
  }

  private var ropes: RopePair<RowRun> { RopePair(old: old.runs, new: new.runs) }

  func matchLength(old from: Int, new to: Int, direction: Direction, limit: Int) -> Int {
    ropes.matchLength(in: Run(old: from, new: to, count: limit), direction, singles: Self.isSameRow)
    { old, new, rows in
      let length = new.matchLength(
        from: rows.new, in: old, from: rows.old, direction, limit: rows.count)
      guard length == 0, old.isFromSource || new.isFromSource else { return length }
      return ID(successor(of: .lazy(old, index: rows.old))) == ID(.lazy(new, index: rows.new))
        ? 1 : 0
    } mixed: {
      oldID($0) == newID($1)
    }
  }

  func forEachCandidate(in run: Run, _ body: (Int, Int) -> Void) {
    ropes.forEachUnshared(in: run, lazy: { $1.candidateOffsets(in: $2, from: $0) }, body)
  }

  static func isSameRow(_ old: RowRecord, _ new: RowRecord) -> Bool {
    old === new || old.id == new.id && old.row.cellKind == new.row.cellKind
  }
}
