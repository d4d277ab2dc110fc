import RowanStorage

/// A search for the sections with an id, which is the one that the user gave them or a ``SectionID``.
struct SectionSearch {
  private let id: IDQuery

  init(_ id: some Hashable) {
    self.id = IDQuery(id)
  }

  var description: String { id.description }

  private func isMatch(_ name: TypedKey<SectionName>) -> Bool {
    name == id.value(as: SectionID.self)?.name || id.finds(name.id.own)
  }

  /// Whether a flat section is part of such a section, or nested in one.
  func includes(_ section: SectionID) -> Bool {
    sequence(first: section.name, next: \.id.parent).contains(where: isMatch)
  }

  /// The first flat part of each such section.
  func matches(in snapshot: ListSnapshot) -> [Int] {
    var found: [Int] = []
    snapshot.records.search(forSection: id) { index, section in
      if !section.id.isContinuation, section.container.depth > 0, isMatch(section.id.name) {
        found.append(index)
      }
      return true
    }
    return found
  }

  /// The first match. None, or several, raise a diagnostic.
  @MainActor
  func find(in snapshot: ListSnapshot, log: DiagnosticLog) -> Int? {
    let found = matches(in: snapshot)
    if found.isEmpty {
      let message = "There is no section \(description) to scroll to. Scroll once it is there."
      log.add(Diagnostic(.missingRow, message))
    } else if found.count > 1 {
      let names = found.prefix(2).map { "\"\(snapshot.records[$0].id)\"" }.joined(
        separator: " and ")
      let message =
        "The sections \(names) both have the id \(description), so the list scrolled to the first. "
        + "Give the one that you mean an id of its own."
      log.add(Diagnostic(.ambiguousID, message))
    }
    return found.first
  }
}

/// A search for the row with an id, perhaps within a section.
struct RowSearch {
  /// The method that was called.
  enum Purpose {
    case scroll, move
  }

  private let description: String
  private let query: RowQuery
  private let section: SectionSearch?

  init(_ id: some Hashable, section: SectionSearch?) {
    description = "\(IDQuery(id))" + (section.map { " in the section \($0.description)" } ?? "")
    query = RowQuery(id)
    self.section = section
  }

  /// The row of a bar or an overlay that has the id. Those are in no section.
  func fixedRow(in snapshot: ListSnapshot) -> SnapshotRow? {
    section == nil ? snapshot.fixedRows.first { query.finds($0.id) } : nil
  }

  @MainActor
  func find(in snapshot: ListSnapshot, log: DiagnosticLog, to purpose: Purpose = .scroll)
    -> RowPath?
  {
    // The parts of one section count as one, since nothing could tell them apart.
    var found: [(path: RowPath, section: TypedKey<SectionName>)] = []
    snapshot.records.search(for: query) { index, candidate in
      let id = candidate.id
      guard id.name != found.first?.section, section?.includes(id) != false,
        let row = candidate.rows(matching: query, limit: 1).first
      else { return true }
      found.append((RowPath(section: index, row: row), id.name))
      return found.count < 2
    }
    if found.isEmpty {
      let advice = purpose == .scroll ? "scroll to. Scroll" : "focus. Move the focus"
      let message = "There is no row with the id \(description) to \(advice) once it is there."
      log.add(Diagnostic(.missingRow, message))
    } else if found.count > 1 {
      let message =
        "The sections \"\(found[0].section)\" and \"\(found[1].section)\" both have a row with the id "
        + "\(description), so the list scrolled to the first. Use \(purpose)(to:inSection:)."
      log.add(Diagnostic(.ambiguousID, message))
    }
    return found.first?.path
  }
}

/// A search for a row or a nested section of a carousel.
struct SlideSearch {
  private let carousel: SectionSearch
  private let section: SectionSearch
  private let row: RowSearch

  init(_ id: some Hashable, in carousel: some Hashable) {
    self.carousel = SectionSearch(carousel)
    section = SectionSearch(id)
    row = RowSearch(id, section: self.carousel)
  }

  @MainActor
  func find(in snapshot: ListSnapshot, log: DiagnosticLog) -> ItemPath? {
    guard let index = carousel.find(in: snapshot, log: log) else { return nil }
    guard snapshot.records[index].container.isInCarousel else {
      log.add(.notInCarousel(section: carousel.description))
      return nil
    }
    let nested = section.matches(in: snapshot).first {
      $0 != index && carousel.includes(snapshot.records.ref(at: $0).id)
    }
    return nested.map(ItemPath.header) ?? row.find(in: snapshot, log: log).map(ItemPath.row)
  }
}

extension Diagnostic {
  static func notInCarousel(section: String) -> Diagnostic {
    Diagnostic(
      .missingRow,
      "Section \(section) is in no carousel, so it cannot scroll sideways. Give it a .carousel layout."
    )
  }
}
