extension Changeset {
  /// Finds the fewest edits between two snapshots.
  ///
  /// A section is updated when its header, its footer or its layout changes.
  ///
  /// - Complexity: O(*k*² log² *n*) for *k* edits between snapshots of one live list, and never
  ///   more than for arrays.
  @MainActor
  public init(from old: ListSnapshot, to new: ListSnapshot, options: DiffOptions = DiffOptions()) {
    let sections = RopePair(old: old.records, new: new.records) { old, new in
      old.container == new.container && RowRecord.isUnchanged(old.header, new.header)
        && RowRecord.isUnchanged(old.footer, new.footer)
    }
    let rows = SnapshotRows(old: old.records, new: new.records) { RowRecord.isUnchanged($0, $1) }
    self.init(comparing: sections, rows: rows, options: options)
  }
}

extension RowCounts {
  /// The row counts of two snapshots.
  ///
  /// - Complexity: O(*s*) for *s* sections.
  public init(old: ListSnapshot, new: ListSnapshot) {
    self.init(
      old: old.records.elements().map(\.rows.count), new: new.records.elements().map(\.rows.count))
  }
}

private protocol MatchedRecord: AnyObject, RopeElement {
  associatedtype MatchID: Hashable
  var matchID: MatchID { get }
}

extension SectionRecord: MatchedRecord {
  fileprivate var matchID: SectionID { id }
}

extension RowRecord: MatchedRecord {
  /// A row whose cell kind changes cannot keep its cell, so it is another row.
  fileprivate struct MatchID: Hashable {
    let record: RowRecord

    func hash(into hasher: inout Hasher) {
      hasher.combine(record.id.key.hash ^ Int(truncatingIfNeeded: record.id.place))
    }

    static func == (lhs: MatchID, rhs: MatchID) -> Bool {
      lhs.record === rhs.record
        || lhs.record.id == rhs.record.id && lhs.record.row.cellKind == rhs.record.row.cellKind
    }
  }

  fileprivate var matchID: MatchID { MatchID(record: self) }
}

/// Two ropes, whose shared chunks the differ passes over unread.
private struct RopePair<Record: MatchedRecord>: ListPair {
  let old: Rope<Record>
  let new: Rope<Record>
  let compare: (Record, Record) -> Bool

  var oldCount: Int { old.count }
  var newCount: Int { new.count }
  func oldID(_ position: Int) -> Record.MatchID { old[position].matchID }
  func newID(_ position: Int) -> Record.MatchID { new[position].matchID }
  func isUnchanged(old from: Int, new to: Int) -> Bool { compare(old[from], new[to]) }

  func matchLength(old from: Int, new to: Int, limit: Int) -> Int {
    old.walk(from: from, alongside: new, from: to, limit: limit, isMatch)
  }

  func matchLength(beforeOld from: Int, new to: Int, limit: Int) -> Int {
    old.walk(from: from - 1, alongside: new, from: to - 1, direction: -1, limit: limit, isMatch)
  }

  func forEachCandidate(in run: Run, _ body: (Int, Int) -> Void) {
    old.walk(from: run.old, alongside: new, from: run.new, limit: run.count) { offset, lhs, rhs in
      if lhs !== rhs { body(run.old + offset, run.new + offset) }
      return true
    }
  }

  private func isMatch(_: Int, _ lhs: Record, _ rhs: Record) -> Bool {
    lhs === rhs || lhs.matchID == rhs.matchID
  }
}

private struct SnapshotRows: SectionedRows {
  let old: Rope<SectionRecord>
  let new: Rope<SectionRecord>
  let compare: (RowRecord, RowRecord) -> Bool

  func pair(old from: Int, new to: Int) -> RopePair<RowRecord> {
    RopePair(old: old[from].rows, new: new[to].rows, compare: compare)
  }

  func oldRowCount(_ section: Int) -> Int { old[section].rows.count }
  func newRowCount(_ section: Int) -> Int { new[section].rows.count }
  func oldID(_ path: RowPath) -> RowRecord.MatchID { old[path.section].rows[path.row].matchID }
  func newID(_ path: RowPath) -> RowRecord.MatchID { new[path.section].rows[path.row].matchID }
}
