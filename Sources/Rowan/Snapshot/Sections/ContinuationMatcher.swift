/// Decides which of a list's new loose parts are old ones, so that a part stays the same flat
/// section while it keeps its rows, whatever happens to the nested sections around it.
///
/// No old part is given to two new ones, and no part to one of another section.
struct ContinuationMatcher {
  private let old: [SectionRecord]
  private let new: [SectionRecord]
  /// For each new part, the index of the old one that it is.
  private var origins: [Int?]
  private var isTaken: [Bool]

  /// For each new part, the id that it takes over, if any.
  ///
  /// - Complexity: O(1) for a part that starts and ends as it did, and else O(*n*) in its rows.
  static func inheritedIDs(from old: [SectionRecord], to new: [SectionRecord]) -> [SectionID?] {
    var parts = ContinuationMatcher(old: old, new: new)
    parts.match(by: Outline.init)
    parts.matchByMostRows()
    parts.match { SectionID(name: $0.id.name, position: $0.id.position) }
    return parts.origins.map { $0.map { old[$0].id } }
  }

  private init(old: [SectionRecord], new: [SectionRecord]) {
    self.old = old
    self.new = new
    origins = Array(repeating: nil, count: new.count)
    isTaken = Array(repeating: false, count: old.count)
  }

  /// What a part whose rows have not changed is known by, without reading them all.
  private struct Outline: Hashable {
    let section: Key
    let count: Int
    let first: RowID?
    let last: RowID?

    init?(_ part: SectionRecord) {
      guard !part.rows.isEmpty else { return nil }
      section = part.id.name
      count = part.rows.count
      first = part.rows[0].knownID
      last = part.rows[count - 1].knownID
    }
  }

  private var freeOld: [Int] { old.indices.filter { !isTaken[$0] } }
  private var freeNew: [Int] { new.indices.filter { origins[$0] == nil } }

  private mutating func pair(old: Int, new: Int) {
    guard !isTaken[old], origins[new] == nil else { return }
    isTaken[old] = true
    origins[new] = old
  }

  private mutating func match<Trait: Hashable>(by trait: (SectionRecord) -> Trait?) {
    var candidates: [Trait: [Int]] = [:]
    for index in freeOld.reversed() {
      if let trait = trait(old[index]) { candidates[trait, default: []].append(index) }
    }
    for index in freeNew {
      guard let trait = trait(new[index]), let match = candidates[trait]?.popLast() else {
        continue
      }
      pair(old: match, new: index)
    }
  }

  /// When a part is split, or two are joined, the larger side keeps the id.
  private mutating func matchByMostRows() {
    let oldByName = Dictionary(grouping: freeOld) { old[$0].id.name as Key }
    let newByName = Dictionary(grouping: freeNew) { new[$0].id.name as Key }
    for (name, newParts) in newByName {
      guard let oldParts = oldByName[name] else { continue }
      // One part that is where it was needs no proof.
      let isAlone = oldParts.count == 1 && newParts.count == 1
      if isAlone && old[oldParts[0]].id.position == new[newParts[0]].id.position { continue }
      for overlap in overlaps(old: oldParts, new: newParts) {
        pair(old: overlap.old, new: overlap.new)
      }
    }
  }

  /// The pairs of parts that have rows in common, those with the most first.
  ///
  /// A tie goes to the rows that come first in the new list, since the old parts are in no order.
  private func overlaps(old oldParts: [Int], new newParts: [Int]) -> [(old: Int, new: Int)] {
    var homes: [RowID: Int] = [:]
    for index in oldParts { old[index].rows.forEachLandmark { id, _ in homes[id] = index } }
    var overlaps: [(rows: Int, old: Int, new: Int)] = []
    for index in newParts {
      var shared: [Int: Int] = [:]
      var order: [Int] = []
      new[index].rows.forEachLandmark { id, rows in
        guard let home = homes[id] else { return }
        if shared[home] == nil { order.append(home) }
        shared[home, default: 0] += rows
      }
      overlaps += order.map { (rows: shared[$0, default: 0], old: $0, new: index) }
    }
    return overlaps.sorted { $0.rows > $1.rows }.map { ($0.old, $0.new) }
  }
}

extension RowList {
  /// Visits ids by which to recognize these rows, each with how many rows it stands for.
  fileprivate func forEachLandmark(_ body: (RowID, Int) -> Void) {
    runs.visit { _, run in
      let count = run.summary.rows
      if let source = run.slice?.run, source.isFromSource {
        body(RowID(key: TypedKey(source.series), place: 0), count)
        return true
      }
      // Lazy rows stay together, so their ends stand for them all.
      if count > 0 { body(run[0].id, (count + 1) / 2) }
      if count > 1 { body(run[count - 1].id, count / 2) }
      return true
    }
  }
}

extension ListSnapshot {
  /// This snapshot with its loose parts known as they would be if it had followed `old` in one
  /// live list.
  ///
  /// - Complexity: O(*s*) for *s* sections, and that of ``ContinuationMatcher``.
  func following(_ old: ListSnapshot) -> ListSnapshot {
    let loose = records.runs.elements().enumerated().compactMap { index, run in
      run.loosePart.map { (index: index, part: $0) }
    }
    let oldParts = old.records.runs.elements().compactMap(\.loosePart)
    let inherited = ContinuationMatcher.inheritedIDs(from: oldParts, to: loose.map(\.part))
    var result = self
    for ((index, part), id) in zip(loose, inherited) where id != part.id {
      let identified = part.identified(as: id?.identity ?? .numbered(-1 - index))
      result.records.runs.modify(at: index) { $0 = .section(identified) }
    }
    return result
  }
}
