import Rowan
import SampleRecords

/// One of the two files, as the flat sections that a list view would show.
struct Side {
  struct Section: Identifiable {
    /// Rowan cuts a section where another is nested in it, and names each part by what follows that.
    enum Part: Hashable {
      case first, last
      case before(ExactText)
    }

    struct ID: Hashable {
      /// The ids from the outermost section inwards.
      let path: [ExactText]
      var part: Part = .first
    }

    let id: ID
    var header: String?
    /// The object that the section opens, if the file has its own sections.
    var object: Value?
    var rows: ArraySlice<Record> = []

    /// The id as it is printed.
    var name: String {
      let whole = id.path.map(\.description).joined(separator: "/")
      return switch id.part {
      case .first: whole
      case .last: "\(whole) (continued)"
      case .before(let next): "\(whole) (before \(whole)/\(next))"
      }
    }
  }

  let entries: [Entry]
  let records: [Record]
  private(set) var sections: [Section] = []

  init(_ entries: [Entry]) {
    self.entries = entries
    records = entries.records
    var rest = records[...]
    add(entries, at: [], taking: &rest)
  }

  private mutating func add(
    _ entries: [Entry], at path: [ExactText], taking rest: inout ArraySlice<Record>
  ) {
    for (index, entry) in entries.enumerated() {
      switch entry {
      case .rows(let rows):
        if index > 0 {
          var part = Section.Part.last
          if case .section(let next, _, _, _) = entries.dropFirst(index + 1).first {
            part = .before(next)
          }
          sections.append(Section(id: Section.ID(path: path, part: part)))
        }
        sections[sections.count - 1].rows = rest.prefix(rows.count)
        rest = rest.dropFirst(rows.count)
      case .section(let id, let header, let object, let inner):
        sections.append(Section(id: Section.ID(path: path + [id]), header: header, object: object))
        add(inner, at: path + [id], taking: &rest)

      }
    }
  }

  subscript(path: RowPath) -> Record { records[position(of: path)] }

  /// Where a row is among the ``records``.
  func position(of path: RowPath) -> Int { sections[path.section].rows.startIndex + path.row }
}
