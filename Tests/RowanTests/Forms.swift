import RowanTesting

/// The ways to show a collection, which must all behave alike.
enum Form: CaseIterable {
  case each, array, rowArray, idClosure, source, sections

  static let lazy = allCases.filter { $0 != .each }
}

/// Sections of numbered rows, as an app's store has them.
@MainActor @Observable final class Shelves {
  struct Shelf: Identifiable, Equatable {
    let id: Int
    var rows: [Int]
  }

  struct Source: RowSource {
    let store: Shelves
    let shelf: Int

    var count: Int { store.rows[shelf].count }
    var version: Int { store.version }
    func id(at index: Int) -> Int { store.rows[shelf][index] }
    func index(of id: Int) -> Int? { store.rows[shelf].firstIndex(of: id) }
  }

  var rows: [[Int]] { didSet { version += 1 } }
  private(set) var version = 0

  init(_ rows: [Int]...) { self.rows = rows }

  /// `row` is given a row's id, and its section's.
  @ComponentBuilder func sections(
    _ form: Form, layout: SectionLayout = .stack(), rowHeight: Double? = nil,
    @LazyRowBuilder row: @escaping (_ id: Int, _ section: Int) -> some Component
  ) -> some Component {
    if form == .sections {
      let shelves = rows.enumerated().map { Shelf(id: $0, rows: $1) }
      LazySections(
        shelves, id: \.id, rows: \.rows, rowID: \.self, layout: layout, rowHeight: rowHeight
      ) { [self] id in
        row(id, rows.firstIndex { $0.contains(id) } ?? -1)
      }
    } else {
      Each(rows.indices, id: \.self) { shelf in
        ListSection(layout: layout) {
          switch form {
          case .array: LazyRows(rows[shelf], id: \.self, rowHeight: rowHeight) { row($0, shelf) }
          case .rowArray:
            LazyRows(RowArray(rows[shelf]), id: \.self, rowHeight: rowHeight) { row($0, shelf) }
          case .idClosure:
            LazyRows(rows[shelf], id: { $0 }, rowHeight: rowHeight) { row($0, shelf) }
          case .source:
            LazyRows(source: Source(store: self, shelf: shelf), rowHeight: rowHeight) { [self] in
              row(rows[shelf][$0], shelf)
            }
          default: Each(rows[shelf], id: \.self) { row($0, shelf) }
          }
        }
      }
    }
  }
}
