import CSQLite

/// A connection to an SQLite file.
final class Database {
  struct Failure: Error, CustomStringConvertible {
    let description: String
  }

  /// One row of a result. It is valid only while it is being read.
  struct Columns {
    fileprivate let statement: OpaquePointer?

    func number(_ column: Int32) -> Int { Int(sqlite3_column_int64(statement, column)) }
    func text(_ column: Int32) -> String {
      sqlite3_column_text(statement, column).map { String(cString: $0) } ?? ""
    }
  }

  private var connection: OpaquePointer?

  /// Creates the file if there is none. A statement waits up to five seconds for another program's lock.
  init(path: String) throws(Failure) {
    try check(sqlite3_open(path, &connection))
    try check(sqlite3_busy_timeout(connection, 5_000))
  }

  deinit { sqlite3_close(connection) }

  /// Runs one statement with a number for each of its parameters, and reads each row of the result.
  func query<Value>(_ sql: String, _ numbers: [Int] = [], reading read: (Columns) -> Value)
    throws(Failure) -> [Value]
  {
    var statement: OpaquePointer?
    try check(sqlite3_prepare_v2(connection, sql, -1, &statement, nil))
    defer { sqlite3_finalize(statement) }
    for (index, number) in numbers.enumerated() {
      try check(sqlite3_bind_int64(statement, Int32(index + 1), Int64(number)))
    }
    var values: [Value] = []
    while try check(sqlite3_step(statement)) == SQLITE_ROW {
      values.append(read(Columns(statement: statement)))
    }
    return values
  }

  /// The first column of each row.
  func numbers(_ sql: String, _ numbers: Int...) throws(Failure) -> [Int] {
    try query(sql, numbers) { $0.number(0) }
  }

  func run(_ sql: String, _ numbers: Int...) throws(Failure) {
    _ = try query(sql, numbers) { _ in }
  }

  /// Runs `body` while no other program can write, and undoes its statements if it throws.
  func transaction(_ body: () throws -> Void) throws {
    try run("BEGIN IMMEDIATE")
    do {
      try body()
      try run("COMMIT")
    } catch {
      try? run("ROLLBACK")
      throw error
    }
  }

  @discardableResult
  private func check(_ status: Int32) throws(Failure) -> Int32 {
    guard [SQLITE_OK, SQLITE_ROW, SQLITE_DONE].contains(status) else {
      throw Failure(description: String(cString: sqlite3_errmsg(connection)))
    }
    return status
  }
}
