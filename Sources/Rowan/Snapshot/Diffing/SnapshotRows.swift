import RowanStorage

/// The rows of two snapshots.
struct SnapshotRows: SectionedRows {
  let old: SectionList
  let new: SectionList
  let compare: (RowRef, RowRef) -> Bool
  private let oldSections: SectionReader
  private let newSections: SectionReader

  init(old: SectionList, new: SectionList, compare: @escaping (RowRef, RowRef) -> Bool) {
    self.old = old
    self.new = new
    self.compare = compare
    oldSections = SectionReader(old)
    newSections = SectionReader(new)
  }

  func pair(old from: Int, new to: Int) -> RowsPair {
    RowsPair(old: old[from].rows, new: new[to].rows, compare: compare)
  }

  func changes(old from: Int, new to: Int, options: DiffOptions) -> Changes<Int> {
    guard !haveSameRows(old.ref(at: from), new.ref(at: to)) else { return Changes() }
    let rows = pair(old: from, new: to)
    let hasLazyRuns = rows.old.hasLazyRuns || rows.new.hasLazyRuns
    let byRuns = hasLazyRuns && options == DiffOptions() ? RunsPair(rows).rowChanges : nil
    return byRuns ?? Changes(comparing: rows, options: options)
  }

  /// Whether that is known without building a lazy section, as when one has only moved.
  private func haveSameRows(_ old: SectionRef, _ new: SectionRef) -> Bool {
    guard case (.lazy(let oldRun, let from), .lazy(let newRun, let to)) = (old, new) else {
      return old.builtRecord?.rows.isSame(as: new.builtRecord?.rows) == true
    }
    return (oldRun.built[from] == nil || newRun.built[to] == nil)
      && newRun.makesSameRows(as: oldRun)
      && newRun.data.isEqual(at: to, to: oldRun.data, at: from)
  }

  func oldRowCount(_ section: Int) -> Int { old.ref(at: section).rowCount }
  func newRowCount(_ section: Int) -> Int { new.ref(at: section).rowCount }
  func oldID(_ path: RowPath) -> RowsPair.ID { .init(oldSections.rows(in: path.section)[path.row]) }
  func newID(_ path: RowPath) -> RowsPair.ID { .init(newSections.rows(in: path.section)[path.row]) }

  /// Ids of different models never match. So ten million lazy rows can take the place of a spinner
  /// without each being looked at.
  func mayMatch(leaving: RowSelection, arriving: RowSelection) -> Bool {
    guard old.summary.lazyRows + new.summary.lazyRows > 0 else { return true }
    return !Self.models(of: leaving, in: old).isDisjoint(with: Self.models(of: arriving, in: new))
  }

  private static func models(of selection: RowSelection, in sections: SectionList)
    -> Set<ObjectIdentifier>
  {
    var models: Set<ObjectIdentifier> = []
    func add(_ run: RowRun) {
      if let model = run.model { models.insert(model) }
    }
    for section in selection.sections {
      switch sections.ref(at: section) {
      case .lazy(let run, _): models.insert(run.rows.model)
      case .record(let record):
        for run in record.rows.runs.elements() where run.summary.rows > 0 { add(run) }
      }
    }
    var covered: (section: Int, rows: Range<Int>) = (0, 0..<0)
    for path in selection.rows where path.section != covered.section || !(covered.rows ~= path.row)
    {
      let spot = sections[path.section].rows.runs.locate(path.row)
      let start = path.row - spot.offset
      covered = (path.section, start..<start + spot.run.summary.rows)
      add(spot.run)
    }
    return models
  }
}
