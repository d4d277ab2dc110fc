import SampleRecords

/// The fields that every record of one file has, and none of the other.
struct ColumnChanges {
  /// How many rows are looked at to tell a rename.
  private static let sampleSize: Int = 100

  private(set) var added: [String] = []
  private(set) var removed: [String] = []
  private(set) var renamed: [(old: String, new: String)] = []

  /// With no `pairs` of updated rows, no row has gained or lost a column.
  init(from old: [Record], to new: [Record], pairs: [Report.Pair], by comparison: FieldComparison) {
    func names(in records: [Record], notIn others: [Record]) -> [String] {
      let known = Set(Self.shapes(of: others).lazy.flatMap(\.names))
      return Self.sharedNames(in: records).filter { !known.contains($0) && !comparison.ignores($0) }
        .map(
          \.text)
    }
    guard !pairs.isEmpty else { return }
    removed = names(in: old, notIn: new)
    added = names(in: new, notIn: old)
    guard !removed.isEmpty, !added.isEmpty else { return }

    let step = (pairs.count + Self.sampleSize - 1) / Self.sampleSize
    renamed = findRenames(in: stride(from: 0, to: pairs.count, by: step).map { pairs[$0] })
    let (oldNames, newNames) = (Set(renamed.map(\.old)), Set(renamed.map(\.new)))
    removed.removeAll(where: oldNames.contains)
    added.removeAll(where: newNames.contains)
  }

  var isEmpty: Bool { added.isEmpty && removed.isEmpty && renamed.isEmpty }
  var allNames: [String] { added + removed + renamed.flatMap { [$0.old, $0.new] } }

  /// In the order of the first record.
  private static func sharedNames(in records: [Record]) -> [Value] {
    let shapes = shapes(of: records)
    let first = shapes.first?.fieldsInFileOrder.map(\.name) ?? []
    return shapes.dropFirst().reduce(first) { names, fields in
      names.filter { fields[$0.text] != nil }
    }
  }

  /// The fields of each record whose names differ from those of the one before it.
  private static func shapes(of records: [Record]) -> [Value] {
    var shapes: [Value] = []
    for case let fields? in records.lazy.map(\.fields)
    where shapes.last?.hasSameNames(as: fields) != true {
      shapes.append(fields)
    }
    return shapes
  }

  /// A column is renamed if a new one has its value in most of the rows that fill either.
  private func findRenames(in sample: [Report.Pair]) -> [(old: String, new: String)] {
    var oldFilled = [Int](repeating: 0, count: removed.count)
    var newFilled = [Int](repeating: 0, count: added.count)
    var matches: [Match: Int] = [:]
    for pair in sample {
      // Columns with one value are paired in order.
      var holders: [Value: ArraySlice<Int>] = [:]
      for (column, name) in removed.enumerated() {
        guard let value = pair.old.fields?[name], value.hasText else { continue }
        oldFilled[column] += 1
        holders[value, default: []].append(column)
      }
      for (column, name) in added.enumerated() {
        guard let value = pair.new.fields?[name], value.hasText else { continue }
        newFilled[column] += 1
        if let old = holders[value]?.popFirst() {
          matches[Match(old: old, new: column), default: 0] += 1
        }
      }
    }
    // No column can have two majorities.
    return matches.filter { 2 * $1 > max(oldFilled[$0.old], newFilled[$0.new]) }.keys
      .sorted { $0.new < $1.new }.map { (removed[$0.old], added[$0.new]) }
  }

  /// The positions of a removed and an added column.
  private struct Match: Hashable {
    let old: Int
    let new: Int
  }
}
