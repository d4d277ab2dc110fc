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
  /// Where several sections have a row's id, name the section: `update 2 in done`.
  ///
  /// - Throws: If they differ, or cannot be known: the list has a change that was made outside an action, or a
  ///   ``RowSource`` of more than 1,000 rows has changed.
  /// - Complexity: O(*k* log *n*) for *k* edits.
  public func expectEdits(_ expected: String, file: StaticString = #fileID, line: Int = #line)
    throws
  {
    let expectation = Expectation(subject: "The changeset", file: file, line: line)
    let (changeset, old, new) = try lastEdits(for: expectation)
    try expectation.check(
      EditLines(changeset: changeset, old: NamedList(old), new: NamedList(new)), are: expected)
  }

  /// Checks the description of the last action's changeset, which names positions.
  ///
  /// - Throws: If it differs, or cannot be known, as for ``expectEdits(_:file:line:)``.
  /// - Complexity: O(*k* log *n*) for *k* edits.
  public func expectChanges(_ expected: String, file: StaticString = #fileID, line: Int = #line)
    throws
  {
    let expectation = Expectation(subject: "The changeset", file: file, line: line)
    let (changeset, old, new) = try lastEdits(for: expectation)
    let (sections, rows) = (changeset.sections, changeset.rows)
    func note(_ path: RowPath, in snapshot: ListSnapshot) -> String {
      let section = snapshot.sections[path.section]
      let name = section.id.wholeName
      return "id \(section.rows[path.row].id)" + (name.isEmpty ? "" : ", in \(name)")
    }
    var notes = sections.deleted.map { "id \(old.sections[$0].id)" }
    notes += (sections.inserted + (sections.moved + sections.updated).map(\.to)).map {
      "id \(new.sections[$0].id)"
    }
    notes += rows.deleted.map { note($0, in: old) }
    notes += (rows.inserted + (rows.moved + rows.updated).map(\.to)).map { note($0, in: new) }
    let lines = zip(changeset.description.split(separator: "\n"), notes)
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

  /// A view hears only of a source's built rows, so there the edits come from the ids that have been read.
  private func lastEdits(for expectation: Expectation) throws -> (
    Changeset, ListSnapshot, ListSnapshot
  ) {
    guard !hasUnreportedChange else {
      let lines = excerpt(Changeset(from: after, to: snapshot).description.split(separator: "\n"))
      throw expectation.failure(
        "The list has changed since the last action. Make that change inside update { }:\n\(lines)")
    }
    guard after.hasOtherSources(than: before) else { return (lastChangeset, before, after) }
    guard let (old, new) = ListSnapshot.withReadSources(before, after) else {
      throw expectation.failure(
        "A RowSource of more than \(Self.sourceLimit) rows has changed, so its edits are not known. Test with fewer rows, "
          + "or check visibleRows or lastChangeset, which has the edits that the view was given.")
    }
    return (Changeset(from: old, to: new), old, new)
  }
}
