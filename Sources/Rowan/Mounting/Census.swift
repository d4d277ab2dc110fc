/// Notices repeated ids as rows come and go, at a cost that does not depend on the list.
///
/// It keeps only a hash of each id and its section. A hash seen twice makes that section a
/// suspect, and a scan then finds whether the ids are really equal.
struct Census {
  private var entries: Set<Int> = []
  private var surplus: [Int: Int] = [:]
  private var suspects: Set<Int> = []
  private var suspectSections: Set<Key> = []

  private static func entry(_ id: RowID, in section: Key) -> Int {
    id.key.hash
      ^ Int(truncatingIfNeeded: scramble(id.place &+ UInt64(truncatingIfNeeded: section.hash))) | 1
  }

  mutating func reserve(_ additional: Int) { entries.reserveCapacity(entries.count + additional) }

  /// Returns the entry to remove when the row goes. It is never zero.
  mutating func add(_ id: RowID, in section: Key) -> Int {
    add(Self.entry(id, in: section), in: section)
  }

  mutating func add(section: Key) -> Int { add(section.hash, in: section) }

  private mutating func add(_ entry: Int, in section: Key) -> Int {
    if !entries.insert(entry).inserted {
      surplus[entry, default: 0] += 1
      suspects.insert(entry)
      suspectSections.insert(section)
    }
    return entry
  }

  mutating func remove(_ entry: Int) {
    if let count = surplus[entry] {
      surplus[entry] = count > 1 ? count - 1 : nil
    } else {
      entries.remove(entry)
    }
  }

  /// The repeats that have appeared since the last call: at most one for each section.
  mutating func repeats(in snapshot: ListSnapshot) -> [Diagnostic] {
    guard !suspects.isEmpty else { return [] }
    defer { (suspects, suspectSections) = ([], []) }
    var openings: [Key: Int] = [:]
    var seen: [Key: [RowID: RowPath]] = [:]
    var reported: Set<Key> = []
    var found: [Diagnostic] = []
    for (index, section) in snapshot.records.elements().enumerated() {
      let name = section.id.name
      guard suspectSections.contains(name), !reported.contains(name) else { continue }
      if !section.id.isContinuation, let first = openings.updateValue(index, forKey: name) {
        found.append(Self.repeated("Sections \(first) and \(index)", id: name.description))
        reported.insert(name)
        continue
      }
      section.rows.visit { row, record in
        guard suspects.contains(Self.entry(record.id, in: name)) else { return true }
        let path = RowPath(section: index, row: row)
        guard let first = seen[name, default: [:]].updateValue(path, forKey: record.id) else {
          return true
        }
        found.append(Self.repeated("Rows \(first) and \(path)", id: record.id.description))
        reported.insert(name)
        return false
      }
    }
    return found
  }

  private static func repeated(_ places: String, id: String) -> Diagnostic {
    Diagnostic(
      .repeatedID,
      "\(places) have the same id, \(id.debugDescription), so they are told apart only by their order. "
        + "Give each an id of its own.")
  }
}
