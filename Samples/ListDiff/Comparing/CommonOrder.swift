import SampleRecords

/// One order for the rows and the sections of both files, for `--ignore-order`. It is that in which they first appear.
struct CommonOrder {
  /// The fields that do not count in ordering the rows that have one id.
  let hidden: FieldNames
  private var rowRanks: [ExactText: Int] = [:]
  private var sectionRanks: [ExactText: Int] = [:]

  init(hiding hidden: FieldNames) {
    self.hidden = hidden
  }

  /// A section's own rows come before the sections that are nested in it.
  mutating func sorted(_ entries: [Entry]) -> [Entry] {
    var rows: [(rank: Int, record: Record)] = []
    var sections: [(rank: Int, entry: Entry)] = []
    for entry in entries {
      switch entry {
      case .rows(let records):
        rows += records.map { (Self.rank(of: $0.id, in: &rowRanks), $0) }
      case .section(let id, let header, let object, let inner):
        let section = Entry.section(id: id, header: header, object: object, entries: sorted(inner))
        sections.append((Self.rank(of: id, in: &sectionRanks), section))
      }
    }
    rows.sort {
      $0.rank == $1.rank ? content(of: $0.record) < content(of: $1.record) : $0.rank < $1.rank
    }
    return (rows.isEmpty ? [] : [.rows(rows.map(\.record))])
      + sections.sorted { $0.rank < $1.rank }.map(\.entry)
  }

  private func content(of record: Record) -> String { record.summary(hiding: hidden) }

  private static func rank(of id: ExactText, in ranks: inout [ExactText: Int]) -> Int {
    if let rank = ranks[id] { return rank }
    ranks[id] = ranks.count
    return ranks.count - 1
  }
}
