import Rowan
import SampleRecords

/// One of the two files, as the flat sections that a list view would show.
@MainActor
struct Side {
  struct Section: Identifiable {
    enum ID: Hashable {
      case opening(ExactText)
      /// What follows a nested section.
      case continuation(SectionID)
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
    var rest = records[...]
    var openings = root.entries.sectionOpenings[...]
    func open(rowCount: Int) -> Section {
      let opening = openings.removeFirst()
      return Section(
        id: .opening(opening.key), name: opening.path, header: opening.header,
        object: opening.object,
        rows: rest.removingFirst(rowCount))
    }

    guard openings.count > root.entries.count else {
      sections = root.entries.map { open(rowCount: [$0].records.count) }
      return
    }
    // Rowan cuts a section where another is nested in it, and gives each part an id that lasts.
    sections = ListSnapshot(root).sections.map { section in
      guard section.id.isContinuation else { return open(rowCount: section.rows.count) }
      return Section(
        id: .continuation(section.id), name: section.id.description, header: nil, object: nil,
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
