import Foundation
import RowanTerminal

@main @MainActor
struct Sightings {
  private static let usage: String = """
    Browses and edits a table of bird sightings in an SQLite file.

    usage: sightings FILE

    If there is no such file, or it is empty, it gets 5,000,000 rows, which takes about 100 MB.
    Enter counts one more bird, Delete removes a row, and r reads the file again.
    """

  static func main() async {
    let words = CommandLine.arguments.dropFirst()
    if words == ["--help"] { return print(usage) }
    guard let path = words.first, words.count == 1, !path.hasPrefix("-") else {
      fail("give one file; see --help")
    }
    guard TerminalList.isAvailable else { fail("this needs a terminal") }
    do {

      // A path that starts with a slash cannot be taken for a URI.
      let database = try Database(path: URL(filePath: path).path)
      // A first run that was interrupted leaves a file with nothing in it.
      if try database.numbers("PRAGMA page_count") == [0] {
        try database.transaction { try fill(database) }
      }
      try await TerminalList(SightingList(table: SightingTable(database))).run()
    } catch {
      fail("\(path.debugDescription): \(error)")
    }
  }

  private static func fill(_ database: Database) throws(Database.Failure) {
    print("Making 5,000,000 rows…")

    try database.run(
      "CREATE TABLE sightings (id INTEGER PRIMARY KEY, bird TEXT NOT NULL, count INTEGER NOT NULL)")
    try database.run(
      """
      WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 5000000)
      INSERT INTO sightings
      SELECT n, CASE n * n % 11 % 5
        WHEN 0 THEN 'Redwing' WHEN 1 THEN 'Fieldfare' WHEN 2 THEN 'Blackbird' WHEN 3 THEN 'Starling' ELSE 'Thrush'
      END, 1 + n * 7 % 23 FROM numbers
      """)

  }

  private static func fail(_ message: String) -> Never {
    FileHandle.standardError.write(Data("sightings: \(message)\n".utf8))
    exit(2)
  }
}
