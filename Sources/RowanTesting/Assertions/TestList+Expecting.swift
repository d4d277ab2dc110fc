import Rowan

/// A failure names the line of the call, shows the difference with what is around it, and ends with
/// the text to paste if the list is right.
extension TestList {
  /// Checks the last action's edits, which are named by id and may come in any order.
  ///
  /// ```swift
  /// try list.expectEdits(
  ///   """
  ///   move 2 from open to done
  ///   update 2
  ///   """)
  /// ```
  ///
  /// - Throws: If they differ, or the list has a change that was made outside an action.
  /// - Complexity: O(*k* log *n*) for *k* edits.
  public func expectEdits(_ expected: String, file: StaticString = #fileID, line: Int = #line)
    throws
  {
    let expectation = try changesetExpectation(file, line)
    let edits = EditLines(
      changeset: lastChangeset, old: NamedList(before), new: NamedList(snapshot))
    try expectation.check(edits.lines, isInAnyOrder: expected)
  }

  /// Checks the description of the last action's changeset, which names positions.
  ///
  /// - Throws: If it differs, or the list has a change that was made outside an action.
  /// - Complexity: O(*k* log *n*) for *k* edits.
  public func expectChanges(_ expected: String, file: StaticString = #fileID, line: Int = #line)
    throws
  {
    let expectation = try changesetExpectation(file, line)
    let (sections, rows) = (lastChangeset.sections, lastChangeset.rows)
    func note(_ path: RowPath, in snapshot: ListSnapshot) -> String {
      let section = snapshot.sections[path.section]
      let name = section.id.wholeName
      return "id \(section.rows[path.row].id)" + (name.isEmpty ? "" : ", in \(name)")
    }
    var notes = sections.deleted.map { "id \(before.sections[$0].id)" }
    notes += (sections.inserted + (sections.moved + sections.updated).map(\.to)).map {
      "id \(snapshot.sections[$0].id)"
    }
    notes += rows.deleted.map { note($0, in: before) }
    notes += (rows.inserted + (rows.moved + rows.updated).map(\.to)).map { note($0, in: snapshot) }
    let lines = zip(lastChangeset.description.split(separator: "\n"), notes)
    try expectation.check(lines.map { Expectation.Line(text: String($0), note: $1) }, is: expected)
  }

  /// Checks ``text``.
  ///
  /// - Throws: If it differs.
  /// - Complexity: O(*n*).
  public func expectText(_ expected: String, file: StaticString = #fileID, line: Int = #line) throws
  {
    let lines = text.split(whereSeparator: \.isNewline).map {
      Expectation.Line(text: String($0), isHeading: $0.hasPrefix("["))
    }
    try Expectation(subject: "The list", file: file, line: line).check(lines, is: expected)
  }

  /// Checks anything about the list.
  ///
  /// - Throws: If `check` returns false, with the list's first lines and any diagnostics.
  public func expect(
    file: StaticString = #fileID, line: Int = #line, _ check: (TestList) throws -> Bool
  ) throws {
    guard try !check(self) else { return }
    let misuse =
      diagnostics.isEmpty
      ? "" : "\nIts diagnostics are:\n\(excerpt(diagnostics.map(\.description)))"
    throw Expectation(subject: "The list", file: file, line: line)
      .failure("The check does not hold. The list is:\n\(openingLines)\(misuse)")
  }

  private func changesetExpectation(_ file: StaticString, _ line: Int) throws -> Expectation {
    let expectation = Expectation(subject: "The changeset", file: file, line: line)
    let unreported = unreportedChangeset
    guard !unreported.isEmpty else { return expectation }
    let lines = excerpt(unreported.description.split(separator: "\n"))
    throw expectation.failure(
      "The list has changed since the last action. Make that change inside update { }:\n\(lines)")
  }
}
