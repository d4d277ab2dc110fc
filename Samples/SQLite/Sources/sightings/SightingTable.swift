import Observation
import Rowan

struct Sighting {
  let id: Int
  let bird: String
  let count: Int
}

/// The table `sightings` in order of id, which it edits in place.
///
/// It is observable, so a screen that shows it renders again when its version changes.
@MainActor @Observable
final class SightingTable: RowSource {
  private(set) var version: Int = 0
  /// Why the last edit or refresh failed, if it did.
  private(set) var failure: String?

  private let database: Database
  @ObservationIgnored private var pages: Pages = Pages()
  /// SQLite's `data_version` when the pages were counted. Only another program's edit changes it.
  @ObservationIgnored private var countedVersion: [Int] = []
  /// The rows that have been read ahead, by index.
  @ObservationIgnored private var loaded: [Int: Sighting] = [:]

  init(_ database: Database) throws(Database.Failure) {
    self.database = database
    try takeOutsideEdits()
  }

  // MARK: As a source

  var count: Int { pages.rowCount }

  func id(at index: Int) -> Int { self[index].id }

  func index(of id: Int) -> Int? {
    guard let page = pages.page(ofID: id) else { return nil }
    let sql =
      "SELECT (SELECT count(*) FROM sightings WHERE id >= ?1 AND id < ?2) FROM sightings WHERE id = ?2"
    return (try? database.numbers(sql, page.firstID, id))?.first.map { page.rows.lowerBound + $0 }
  }

  // MARK: Reading

  /// A row that another program has deleted, or keeps locked for long, shows as unreadable until a refresh.
  subscript(index: Int) -> Sighting {
    loaded[index] ?? rows(in: index..<index + 1).first
      ?? Sighting(id: -1 - index, bird: "(unreadable)", count: 0)
  }

  /// Reads some rows in one query, and forgets those that are far from them.
  func load(_ indices: Range<Int>) {
    loaded = loaded.filter { abs($0.key - indices.lowerBound) < 1_000 }
    for (index, row) in zip(indices, rows(in: indices)) { loaded[index] = row }
  }

  private func rows(in indices: Range<Int>) -> [Sighting] {
    guard let page = pages.page(ofIndex: indices.lowerBound) else { return [] }
    let rows = try? database.query(
      "SELECT id, bird, count FROM sightings WHERE id >= ? ORDER BY id LIMIT ? OFFSET ?",
      [page.firstID, indices.count, indices.lowerBound - page.rows.lowerBound]
    ) { Sighting(id: $0.number(0), bird: $0.text(1), count: $0.number(2)) }
    return rows ?? []
  }

  /// Counts the pages again if another program has changed the file.
  private func takeOutsideEdits() throws(Database.Failure) {
    let version = try database.numbers("PRAGMA data_version")
    guard version != countedVersion else { return }
    pages = try countPages()
    countedVersion = version
  }

  private func countPages() throws(Database.Failure) -> Pages {
    let sql = """
      WITH RECURSIVE pages(first) AS (
        SELECT min(id) >> ?1 << ?1 FROM sightings
        UNION ALL
        SELECT (SELECT min(id) >> ?1 << ?1 FROM sightings WHERE id >= first + (1 << ?1)) FROM pages
        WHERE first NOT NULL)
      SELECT first, (SELECT count(*) FROM sightings WHERE id >= first AND id < first + (1 << ?1)) FROM pages
      WHERE first NOT NULL
      """
    return Pages(try database.query(sql, [Pages.bits]) { ($0.number(0), $0.number(1)) })
  }

  // MARK: Editing

  /// Returns the new row's id.
  func add() -> Int? {
    var added: Int?
    write {
      added = try database.numbers(
        "INSERT INTO sightings (bird, count) VALUES ('Waxwing', 1) RETURNING id"
      ).first
      if let added { pages.add(1, forID: added) }
    }
    return added
  }

  func countOneMore(in id: Int) {
    write { try database.run("UPDATE sightings SET count = count + 1 WHERE id = ?", id) }
  }

  func delete(_ id: Int) {
    write {
      let deleted = try database.numbers("DELETE FROM sightings WHERE id = ? RETURNING id", id)
      if !deleted.isEmpty { pages.add(-1, forID: id) }
    }
  }

  /// Takes in what other programs have done to the file.
  func refresh() {
    edit(takeOutsideEdits)
  }

  /// The rows must be counted before they are changed, with no other program in between.
  private func write(_ change: () throws -> Void) {
    edit {
      try database.transaction {
        try takeOutsideEdits()
        try change()
      }
    }
  }

  private func edit(_ change: () throws -> Void) {
    let before = (pages, countedVersion)
    do {
      try change()
      failure = nil
      loaded = [:]
      version += 1
    } catch {
      (pages, countedVersion) = before
      failure = "\(error)"
    }
  }
}
