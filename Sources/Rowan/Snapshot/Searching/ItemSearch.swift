/// What a component has named by its id, to scroll to or to focus. A section goes by its header's path.
@MainActor
enum ItemSearch {
  case row(IDQuery, inSection: IDQuery? = nil)
  case section(IDQuery)
  /// A nested section of a carousel, or else one of its rows.
  case slide(IDQuery, inCarousel: IDQuery)

  /// The method that was called.
  enum Purpose {
    case scroll, move
  }

  /// The first match. None, or several, raise a diagnostic. Only the focus can go to a fixed row.
  func find(in snapshot: ListSnapshot, log: DiagnosticLog, to purpose: Purpose = .scroll)
    -> ItemPath?
  {
    switch self {
    case .row(let id, let scope):
      let fixed = purpose == .move && scope == nil ? snapshot.fixedRows(matching: RowQuery(id)) : []
      return fixed.first?.path ?? snapshot.row(id, in: scope, log: log, to: purpose)
    case .section(let id):
      return snapshot.section(id, log: log).map(ItemPath.header)
    case .slide(let id, let carousel):
      guard let index = snapshot.section(carousel, log: log) else { return nil }
      guard snapshot.records[index].container.isInCarousel else {
        log.add(.notInCarousel(section: carousel.description))
        return nil
      }
      let nested = snapshot.openings(of: id).first {
        $0 != index && carousel.includes(snapshot.records.ref(at: $0).id)
      }
      return nested.map(ItemPath.header) ?? snapshot.row(id, in: carousel, log: log, to: purpose)
    }
  }
}

@MainActor
extension ListSnapshot {
  /// The first flat part of each section with an id.
  fileprivate func openings(of id: IDQuery) -> [Int] {
    sections(matching: id).filter {
      !records.ref(at: $0).id.isContinuation && records.ref(at: $0).container.depth > 0
    }
  }

  fileprivate func section(_ id: IDQuery, log: DiagnosticLog) -> Int? {
    let found = openings(of: id)
    if found.isEmpty {
      let message = "There is no section \(id) to scroll to. Scroll once it is there."
      log.add(Diagnostic(.missingRow, message))
    } else if found.count > 1 {
      let (first, second) = (records.ref(at: found[0]).id, records.ref(at: found[1]).id)
      let message =
        "The sections \"\(first)\" and \"\(second)\" both have the id \(id), so the list scrolled to the first. "
        + "Give the one that you mean an id of its own."
      log.add(Diagnostic(.ambiguousID, message))
    }
    return found.first
  }

  fileprivate func row(
    _ id: IDQuery, in scope: IDQuery?, log: DiagnosticLog, to purpose: ItemSearch.Purpose
  ) -> ItemPath? {
    let found = paths(matching: RowQuery(id), inSection: scope, perSection: 1)
    let wanted = "\(id)" + (scope.map { " in the section \($0)" } ?? "")
    // The parts of one section count as one, since nothing could tell them apart.
    let names = found.map { records.ref(at: $0.section).id.name }
    if found.isEmpty {
      let advice = purpose == .scroll ? "scroll to. Scroll" : "focus. Move the focus"
      let message = "There is no row with the id \(wanted) to \(advice) once it is there."
      log.add(Diagnostic(.missingRow, message))
    } else if let other = names.first(where: { $0 != names[0] }) {
      let message =
        "The sections \"\(names[0])\" and \"\(other)\" both have a row with the id "
        + "\(wanted), so the list scrolled to the first. Use \(purpose)(to:inSection:)."
      log.add(Diagnostic(.ambiguousID, message))
    }
    return found.first.map(ItemPath.row)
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
