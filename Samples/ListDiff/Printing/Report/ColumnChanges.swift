import SampleRecords

/// The fields that every record of one file has, and none of the other.
struct ColumnChanges {
  private(set) var added: [String] = []
  private(set) var removed: [String] = []
  private(set) var renamed: [(old: String, new: String)] = []

  /// Such a field changes each row that both files have, and so is in the first of the `pairs` of updated rows.
  init(from old: [Record], to new: [Record], pairs: [Report.Pair], by comparison: FieldComparison) {
    func names(of record: Record, in records: [Record], notIn others: [Record], like other: Record)
      -> [String]
    {
      let known = other.fields
      var names = (record.fields?.fieldsInFileOrder ?? []).map(\.name).filter {
        !comparison.ignores($0)
      }.map(\.text)
        .filter { known?[$0] == nil }
      for (list, mustHave) in [(records, true), (others, false)] {
        for record in list where !names.isEmpty {
          let fields = record.fields
          names.removeAll { (fields?[$0] != nil) != mustHave }
        }
      }
      return names
    }
    guard let first = pairs.first else { return }
    removed = names(of: first.old, in: old, notIn: new, like: first.new)
    added = names(of: first.new, in: new, notIn: old, like: first.old)
    if !removed.isEmpty, !added.isEmpty { findRenames(in: pairs) }
  }

  var isEmpty: Bool { added.isEmpty && removed.isEmpty && renamed.isEmpty }
  var allNames: [String] { added + removed + renamed.flatMap { [$0.old, $0.new] } }

  /// A column is renamed if a new one has its value in every row that both files have, and those are not all empty.
  private mutating func findRenames(in pairs: [Report.Pair]) {
    var groups = [(old: removed, new: added, hasText: false)]
    for pair in pairs where !groups.isEmpty {
      let (was, now) = (pair.old.fields, pair.new.fields)
      groups = groups.flatMap { group in
        let news = Dictionary(grouping: group.new) { now?[$0] }
        return Dictionary(grouping: group.old) { was?[$0] }.compactMap { value, olds in
          news[value].map { (olds, $0, group.hasText || value?.hasText == true) }
        }
      }
    }
    let origins = Dictionary(groups.filter(\.hasText).flatMap { zip($0.new, $0.old) }) { first, _ in
      first
    }
    renamed = added.compactMap { new in origins[new].map { ($0, new) } }
    removed.removeAll(where: Set(origins.values).contains)
    added.removeAll { origins[$0] != nil }
  }
}
