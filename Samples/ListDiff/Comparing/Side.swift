import Rowan
import SampleRecords

/// One of the two files, as the flat sections that a list view would show.
@MainActor
struct Side {
  struct Section: Identifiable {
    enum ID: Hashable {
      /// The start of an outermost section.
      case outermost(ExactText)
      /// A nested section, or what follows one.
      case inner(SectionID)
    }

    let id: ID
    /// The id as it is printed.
    let name: String
    let header: String?
    /// The object that the section opens, if the file has its own sections.
    let object: Value?
    let rows: ArraySlice<Record>
  }

  let records: [Record]
  let sections: [Section]

  init(_ root: Entries) {
    records = root.entries.records
    sections =
      Self.plainSections(of: root.entries, records: records) ?? Self.flatten(root, records: records)
  }

  /// Nil if any section is nested.
  private static func plainSections(of entries: [Entry], records: [Record]) -> [Section]? {
    var rest = records[...]
    var sections: [Section] = []
    for case .section(let id, let header, let object, let inner) in entries {
      guard inner.sectionOpenings.isEmpty else { return nil }
      let rows = rest.removingFirst(inner.records.count)
      sections.append(
        Section(
          id: .outermost(id), name: id.description, header: header, object: object, rows: rows))
    }
    return sections
  }

  /// Rowan cuts a section where another is nested in it, and gives each part an id that lasts.
  private static func flatten(_ root: Entries, records: [Record]) -> [Section] {
    var rest = records[...]
    var openings = root.entries.sectionOpenings[...]
    return ListSnapshot(root).sections.map { section in
      let opening = section.id.isContinuation ? nil : openings.removeFirst()
      let ownID = opening != nil && section.depth == 1 ? section.id.value(as: ExactText.self) : nil
      return Section(
        id: ownID.map(Section.ID.outermost) ?? .inner(section.id),
        name: opening?.path ?? section.id.description,
        header: opening?.header, object: opening?.object,
        rows: rest.removingFirst(section.rows.count))
    }
  }

  subscript(path: RowPath) -> Record { records[position(of: path)] }

  /// Where a row is among the ``records``.
  func position(of path: RowPath) -> Int { sections[path.section].rows.startIndex + path.row }
}

extension ArraySlice {
  fileprivate mutating func removingFirst(_ count: Int) -> ArraySlice {
    defer { removeFirst(count) }
    return prefix(count)
  }
}
