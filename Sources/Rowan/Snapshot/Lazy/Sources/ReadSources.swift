import RowanStorage

/// One version of a ``RowSource`` of which every id has been read, so that it can be diffed as an array is.
final class ReadSourceData: RowData {
  private let keys: [Key]

  init(_ keys: [Key], model: ObjectIdentifier) {
    self.keys = keys
    super.init(count: keys.count, model: model)
  }

  override func key(at index: Int) -> Key { keys[index] }

  override func isEqual(at index: Int, to other: RowData, at otherIndex: Int) -> Bool {
    other.model == model
  }
}

extension ListSnapshot {
  /// Reads every id of each source that has at most `limit` rows, while the source still has that version.
  ///
  /// - Complexity: O(*s*) for *s* sections, plus the rows that it reads.
  package func readSources(limit: Int) {
    for run in sourceRuns.values where run.count <= limit { (run.data as? SourceData)?.readWhole() }
  }

  /// Whether any source has another version than it has in `old`, or is in only one of the two.
  package func hasOtherSources(than old: ListSnapshot) -> Bool {
    sourceRuns.mapValues { ObjectIdentifier($0.data) }
      != old.sourceRuns.mapValues { ObjectIdentifier($0.data) }
  }

  /// Both snapshots, with the ids that have been read in place of their sources. Nil if a source has changed, and
  /// its ids have not been read.
  package static func withReadSources(_ old: ListSnapshot, _ new: ListSnapshot) -> (
    old: ListSnapshot, new: ListSnapshot
  )? {
    let (before, after) = (old.sourceRuns, new.sourceRuns)
    let unread = Set((Array(before) + Array(after)).filter { $0.value.readData == nil }.map(\.key))
    for series in unread {
      guard let was = before[series], let now = after[series] else { continue }
      if was.data !== now.data && was.count > 0 && now.count > 0 { return nil }
    }
    return (old.withReadSources(but: unread), new.withReadSources(but: unread))
  }

  private func withReadSources(but unread: Set<LazyRowsID>) -> ListSnapshot {
    var result = self
    forEachSourceSlice { slice, section, position in
      guard !unread.contains(slice.run.series), let data = slice.run.readData else { return }
      let record = result.records[section]
      var rows = record.rows
      rows.runs.modify(at: position) { $0 = RowRun(LazySlice(slice.run.with(data), slice.indices)) }
      result.records.replace(at: section, with: record.with(rows: rows))
    }
    return result
  }

  private var sourceRuns: [LazyRowsID: LazyRun] {
    var runs: [LazyRowsID: LazyRun] = [:]
    forEachSourceSlice { slice, _, _ in runs[slice.run.series] = slice.run }
    return runs
  }

  /// Visits each with its section, and its position among the runs there.
  private func forEachSourceSlice(_ body: (LazySlice<LazyRun>, Int, Int) -> Void) {
    records.runs.search(where: { _, _ in true }) { _, before, sections in
      sections.record?.rows.runs.search(where: { $1.lazyRuns > 0 }) { position, _, run in
        if let slice = run.slice, slice.run.isFromSource { body(slice, before.sections, position) }
        return true
      }
      return true
    }
  }
}

extension LazyRun {
  fileprivate var readData: RowData? { (data as? SourceData)?.whole }

  fileprivate func with(_ data: RowData) -> LazyRun {
    let run = LazyRun(
      data: data, rowHeight: rowHeight, series: series, detachedRecord: detachedRecord
    ) {
      self.record(at: $1)
    }
    for (index, record) in built { run.setBuilt(record, at: index) }
    return run
  }
}
