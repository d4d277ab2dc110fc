import Rowan

/// One version of a list, as far as it takes to name its sections and rows.
struct NamedList {
  struct Section {
    /// Empty for rows that are in no section.
    var name: String
    /// False for a flat section that the user did not write: rows outside any, or after a nested one.
    var isWritten: Bool = true
    var rowCount: Int
  }

  let sectionCount: Int
  let section: (Int) -> Section
  let row: (RowPath) -> String
  /// Whether a section has a row that goes by the name of the one at a path.
  let hasNamesake: (_ name: String, RowPath, _ section: Int) -> Bool

  /// Whether a row's name alone could mean a row of another section.
  func isAmbiguous(_ path: RowPath) -> Bool {
    let (name, own) = (row(path), section(path.section).name)
    return (0..<sectionCount).contains { section($0).name != own && hasNamesake(name, path, $0) }
  }
}

extension NamedList {
  /// A row with no id goes by its text.
  @MainActor
  init(_ snapshot: ListSnapshot) {
    let sections = snapshot.sections
    self.init(sectionCount: sections.count) { index in
      let section = sections[index]
      let name = section.id.wholeName
      return Section(
        name: name.isEmpty && section.depth > 0 ? "(no id)" : name,
        isWritten: section.depth > 0 && !section.id.isContinuation, rowCount: section.rows.count)
    } row: { path in
      Self.name(of: sections[path.section].rows[path.row])
    } hasNamesake: { name, path, index in
      let (section, id) = (sections[index], sections[path.section].rows[path.row].id)
      return section.builtRows.contains { Self.name(of: section.rows[$0]) == name }
        || id.given.map { section.hasRow(withID: $0) } == true
    }
  }

  @MainActor
  private static func name(of row: SnapshotRow) -> String {
    row.id.isExplicit ? row.id.description : "\"\(row.line)\""
  }
}

/// A changeset in words, with ids in place of positions.
struct EditLines {
  /// How many rows of an unwritten section are named one by one.
  private static let namedRowLimit: Int = 1_000

  let changeset: Changeset
  let old: NamedList
  let new: NamedList

  /// Sections come before rows, and of each the deletes, inserts, moves and then updates.
  ///
  /// An update names its section where it must, and where an `expected` line does.
  func lines(given expected: Set<String>) -> [Expectation.Line] {
    (sectionLines + rowLines(given: expected)).map {
      Expectation.Line(text: CellText.visible($0.text), note: $0.note)
    }
  }

  private var sectionLines: [Expectation.Line] {
    func lines(_ verb: String, _ sections: [NamedList.Section]) -> [Expectation.Line] {
      sections.filter(\.isWritten).map { Expectation.Line(text: "\(verb) section \($0.name)") }
    }
    let edits = changeset.sections
    // A section's footer is on its last flat part, and its layout is on them all.
    var updatedNames: Set<String> = []
    let updated = edits.updated.map { new.section($0.to) }.filter { section in
      updatedNames.insert(section.name).inserted || section.isWritten
    }
    let movedParts = edits.moved.map { new.section($0.to) }.filter { !$0.isWritten }
    return lines("delete", edits.deleted.map(old.section))
      + lines("insert", edits.inserted.map(new.section))
      + lines("move", edits.moved.map { new.section($0.to) })
      + movedParts.map { Expectation.Line(text: "move rows" + Self.phrase("within", $0.name)) }
      + updated.map { Expectation.Line(text: "update section \($0.name)") }
  }

  private func rowLines(given expected: Set<String>) -> [Expectation.Line] {
    let edits = changeset.rows
    let deleted = lines(
      "delete", "from", rows: edits.deleted, sections: changeset.sections.deleted,
      except: Set(edits.moved.map(\.from)), in: old)
    let inserted = lines(
      "insert", "into", rows: edits.inserted, sections: changeset.sections.inserted,
      except: Set(edits.moved.map(\.to)), in: new)
    let moved = edits.moved.map { move in
      let (from, to) = (old.section(move.from.section).name, new.section(move.to.section).name)
      let way =
        from == to ? Self.phrase("within", to) : Self.phrase("from", from) + Self.phrase("to", to)
      return Expectation.Line(text: "move \(new.row(move.to))\(way)")
    }
    let updated = edits.updated.map { update in
      let text = "update \(new.row(update.to))"
      let place = Self.phrase("in", new.section(update.to.section).name)
      guard expected.contains(CellText.visible(text + place)) || new.isAmbiguous(update.to) else {
        return Expectation.Line(text: text, note: String(place.dropFirst()))
      }
      return Expectation.Line(text: text + place)
    }

    return deleted + inserted + moved + updated
  }

  /// The user sees no unwritten section come or go, but only its rows.
  private func lines(
    _ verb: String, _ preposition: String, rows: [RowPath], sections: [Int],
    except moved: Set<RowPath>, in list: NamedList
  ) -> [Expectation.Line] {
    var paths = rows
    var counted: [Expectation.Line] = []
    for index in sections where !list.section(index).isWritten {
      let section = list.section(index)
      if section.rowCount > Self.namedRowLimit {
        let count = section.rowCount - moved.count { $0.section == index }
        counted.append(
          .init(text: "\(verb) \(count) rows" + Self.phrase(preposition, section.name)))
      } else {
        paths += (0..<section.rowCount).map { RowPath(section: index, row: $0) }
      }
    }
    return counted
      + paths.filter { !moved.contains($0) }.sorted().map { path in
        let place = Self.phrase(preposition, list.section(path.section).name)
        return Expectation.Line(text: "\(verb) \(list.row(path))\(place)")
      }
  }

  private static func phrase(_ preposition: String, _ section: String) -> String {
    section.isEmpty ? "" : " \(preposition) \(section)"
  }
}
