import Rowan

/// These take the text that `TestList.expectEdits` does, and the two lists that were compared. Each
/// throws if the edits differ from the text or do not fit the lists, and costs O(*s* + *k* log *k*)
/// for *s* sections and *k* edits.
extension Changeset {
  /// Checks the edits between two arrays of sections, by the `id` of each section and row.
  ///
  /// ```swift
  /// try changeset.expectEdits("move 2 from hall to loft", from: old, to: new, rows: \.chores)
  /// ```
  public func expectEdits<Section: Identifiable, Rows: RandomAccessCollection>(
    _ expected: String, from old: some Collection<Section>, to new: some Collection<Section>,
    rows: (Section) -> Rows, file: StaticString = #fileID, line: Int = #line
  ) throws where Rows.Element: Identifiable {
    try expectEdits(
      expected, from: old, to: new, sectionID: \.id, rows: rows, rowID: \.id, file: file, line: line
    )
  }

  /// Checks the edits between two arrays of sections, by the given ids.
  public func expectEdits<Section, Rows: RandomAccessCollection>(
    _ expected: String, from old: some Collection<Section>, to new: some Collection<Section>,
    sectionID: (Section) -> some Hashable, rows: (Section) -> Rows,
    rowID: @escaping (Rows.Element) -> some Hashable, file: StaticString = #fileID,
    line: Int = #line
  ) throws {
    func named(_ sections: some Collection<Section>) -> NamedList {
      let parts = sections.map { (name: "\(sectionID($0))", rows: rows($0)) }
      return NamedList(
        sectionCount: parts.count,
        section: { NamedList.Section(name: parts[$0].name, rowCount: parts[$0].rows.count) },
        row: { "\(rowID(parts[$0.section].rows[offset: $0.row]))" },
        hasNamesake: { name, _, section in parts[section].rows.contains { "\(rowID($0))" == name } }
      )
    }
    try expectEdits(expected, from: named(old), to: named(new), file, line)
  }

  /// Checks the edits between two snapshots.
  @MainActor
  public func expectEdits(
    _ expected: String, from old: ListSnapshot, to new: ListSnapshot, file: StaticString = #fileID,
    line: Int = #line
  ) throws {
    try expectEdits(expected, from: NamedList(old), to: NamedList(new), file, line)
  }

  private func expectEdits(
    _ expected: String, from old: NamedList, to new: NamedList, _ file: StaticString, _ line: Int
  ) throws {
    func counts(_ list: NamedList) -> [Int] {
      (0..<list.sectionCount).map { list.section($0).rowCount }
    }
    let expectation = Expectation(subject: "The changeset", file: file, line: line)
    do {
      _ = try singleBatch(rowCounts: RowCounts(old: counts(old), new: counts(new)))
    } catch {
      throw expectation.failure(error.description)
    }
    try expectation.check(EditLines(changeset: self, old: old, new: new), are: expected)
  }
}

/// The same for a flat list, whose edits name no section.
extension Changes where Position == Int {
  /// Checks the edits between two collections, by the `id` of each element.
  public func expectEdits<List: RandomAccessCollection>(
    _ expected: String, from old: List, to new: List, file: StaticString = #fileID,
    line: Int = #line
  ) throws where List.Element: Identifiable {
    try expectEdits(expected, from: old, to: new, id: \.id, file: file, line: line)
  }

  /// Checks the edits between two collections whose elements are their own ids.
  @_disfavoredOverload
  public func expectEdits<List: RandomAccessCollection>(
    _ expected: String, from old: List, to new: List, file: StaticString = #fileID,
    line: Int = #line
  ) throws where List.Element: Hashable {
    try expectEdits(expected, from: old, to: new, id: \.self, file: file, line: line)
  }

  /// Checks the edits between two collections, by the given id.
  public func expectEdits<List: RandomAccessCollection>(
    _ expected: String, from old: List, to new: List, id: @escaping (List.Element) -> some Hashable,
    file: StaticString = #fileID, line: Int = #line
  ) throws {
    try Changeset(self).expectEdits(
      expected, from: [old], to: [new], sectionID: { _ in "" }, rows: { $0 }, rowID: id, file: file,
      line: line)
  }
}
