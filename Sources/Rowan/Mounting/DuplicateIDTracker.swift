import RowanStorage

/// Notices repeated ids as rows and sections come and go, at a cost that does not depend on the list.
///
/// It keeps only a hash of each id and its section. A hash seen twice makes that section a
/// suspect, and a scan then finds whether the ids are really equal. A section is reported once, and
/// never scanned again while it lasts.
@MainActor
final class DuplicateIDTracker {
  /// What a node hands back when its row or section goes.
  typealias Entry = Int

  private var entries: HashCounts = HashCounts()
  private var suspects: Set<Key> = []
  private var reportedSections: Set<Entry> = []

  var hasRepeats: Bool { entries.hasRepeats }

  func reserve(_ additional: Int) { entries.reserve(additional) }

  func add(_ id: RowID, in section: Key) -> Entry { add(Self.entry(id, in: section), in: section) }

  func add(section: Key) -> Entry { add(section.hash, in: section) }

  func remove(_ entry: Entry) { entries.remove(entry) }

  func remove(section entry: Entry) {
    if !entries.isRepeated(entry) { reportedSections.remove(entry) }
    remove(entry)
  }

  func removeAll() { entries = HashCounts() }

  private static func entry(_ id: RowID, in section: Key) -> Entry {
    id.quickHash ^ Int(truncatingIfNeeded: scramble(UInt64(truncatingIfNeeded: section.hash)))
  }

  private func add(_ entry: Entry, in section: Key) -> Entry {
    if entries.add(entry), !reportedSections.contains(section.hash) { suspects.insert(section) }
    return entry
  }

  // MARK: Reporting

  /// The repeats in the sections that have become suspects since the last call.
  func newRepeats(in snapshot: ListSnapshot) -> [Diagnostic] {
    guard !suspects.isEmpty else { return [] }
    defer { suspects = [] }
    // An id that moved within one update was there twice for a moment.
    guard entries.hasRepeats else { return [] }
    var openings: [Key: Int] = [:]
    var firstRows: [Key: [RowID: RowPath]] = [:]
    var found: [Diagnostic] = []
    snapshot.records.forEachBuiltRecord { index, section in
      let name = section.id.name
      guard suspects.contains(name), !reportedSections.contains(name.hash) else { return }
      var diagnostic: Diagnostic?
      if !section.id.isContinuation, let first = openings.updateValue(index, forKey: name) {
        diagnostic = Self.repeated("Sections \(first) and \(index)", id: name.description)
      } else {
        diagnostic = repeatedRow(in: section, at: index, firstRows: &firstRows[name, default: [:]])
      }
      guard let diagnostic else { return }
      found.append(diagnostic)
      reportedSections.insert(name.hash)
    }
    return found
  }

  private func repeatedRow(
    in section: SectionRecord, at index: Int, firstRows: inout [RowID: RowPath]
  ) -> Diagnostic? {
    var diagnostic: Diagnostic?
    section.rows.visitBuiltRows { row, record in
      let id = record.id
      guard entries.isRepeated(Self.entry(id, in: section.id.name)) else { return true }
      let path = RowPath(section: index, row: row)
      guard let first = firstRows.updateValue(path, forKey: id) else { return true }
      diagnostic = Self.repeated("Rows \(first) and \(path)", id: id.description)
      return false
    }
    return diagnostic
  }

  static func repeated(_ places: String, id: String) -> Diagnostic {
    Diagnostic(
      .repeatedID,
      "\(places) have the same id, \(id.debugDescription), so they are told apart only by their order. "
        + "Give each an id of its own.")
  }
}
