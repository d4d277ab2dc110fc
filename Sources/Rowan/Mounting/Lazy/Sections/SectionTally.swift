import RowanStorage

/// What a `LazySections` knows of every element: how many rows it has, and the hash of its id.
@MainActor
struct SectionTally {
  private(set) var rowCounts: RunList<RowCount> = RunList()
  private var ids: HashCounts = HashCounts()

  /// - Complexity: O(*s*) for *s* sections.
  init(_ source: LazySectionsSource, log: DiagnosticLog) {
    rowCounts = RunList(source.rows.counts(0..<source.data.count))
    ids.add(contentsOf: source.data.hashes)
    if ids.hasRepeats { reportRepeat(in: source.data, log: log) }
  }

  /// - Complexity: O(log *s*) for each edit.
  mutating func apply(
    _ changes: Changes<Int>, from old: RowData, to source: LazySectionsSource, log: DiagnosticLog
  ) {
    var arriving: [Arrival<RowCount>] = []
    for range in changes.arriving.contiguousRanges() {
      var position = range.lowerBound
      for run in source.rows.counts(range) {
        arriving.append(Arrival(run.value, at: position, count: run.count))
        position += run.count
      }
    }
    if changes.isStructural { rowCounts.splice(removing: changes.leaving, inserting: arriving) }
    for range in changes.updated.map(\.to).contiguousRanges() {
      rowCounts.replaceSubrange(range, with: source.rows.counts(range))
    }

    for index in changes.deleted { ids.remove(old.hash(at: index)) }
    let repeats = changes.inserted.count { ids.add(source.data.hash(at: $0)) }
    if repeats > 0 { reportRepeat(in: source.data, log: log) }
  }

  private func reportRepeat(in data: RowData, log: DiagnosticLog) {
    var firstIndices: [Key: Int] = [:]
    for (index, hash) in data.hashes.enumerated() where ids.isRepeated(hash) {
      let key = data.key(at: index)
      guard let first = firstIndices.updateValue(index, forKey: key) else { continue }
      let places = "Sections \(first) and \(index) of a LazySections"
      return log.add(DuplicateIDTracker.repeated(places, id: key.description))
    }
  }
}
