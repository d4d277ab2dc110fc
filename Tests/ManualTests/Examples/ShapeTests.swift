import RowanTesting
import Testing

private struct Photo: Identifiable, Equatable {
  let id: Int
  var name: String { "Photo \(id)" }
}

private struct Day: Equatable {
  let date: Int
  var photos: [Photo]
  var title: String { "Day \(date)" }
}

private struct File: Identifiable {
  let name: String
  var children: [File] = []
  var id: String { name }
}

private struct FileTree: Component {
  let files: [File]

  func render(_ hooks: Hooks) -> some Component {
    let open = hooks.state(Set<File.ID>())
    LazyOutline(files, children: \.children, expanded: open.value) { node in
      TextLabel(node.element.name)
        .rowInsets(Insets(horizontal: Double(node.depth) * 2, vertical: 0))
        .onSelect { open.value.formSymmetricDifference([node.element.id]) }
    }
  }
}

@MainActor
private final class MessageStore {
  var ids: Range<Int> = 0..<5_000_000 { didSet { version += 1 } }
  private(set) var version: Int = 0
  private(set) var loads: [Range<Int>] = []

  var count: Int { ids.count }
  subscript(index: Int) -> String { "Message \(id(at: index))" }
  func id(at index: Int) -> Int { ids.lowerBound + index }
  func index(of id: Int) -> Int? { ids.contains(id) ? id - ids.lowerBound : nil }
  func load(_ indices: Range<Int>) async { loads.append(indices) }
}

private struct Messages: RowSource {
  let store: MessageStore

  var count: Int { store.count }
  var version: Int { store.version }
  func id(at index: Int) -> Int { store.id(at: index) }
  func index(of id: Int) -> Int? { store.index(of: id) }
}

private struct MessageRow: Component {
  let message: String

  func render(_ hooks: Hooks) -> some Component { TextLabel(message) }
}

@MainActor @Suite struct ShapeTests {
  private let days = (0..<500).map { day in
    Day(date: day, photos: (0..<6).map { Photo(id: day * 10 + $0) })
  }

  @Test func aPhotoLibrary() throws {
    func library(_ days: [Day]) -> some Component {
      LazySections(days, id: \.date, rows: \.photos, layout: .grid(columns: 4)) { day in
        TextLabel(day.title)
      } row: { photo in
        TextLabel(photo.name)
      }
      .stickyHeader()
    }
    let list = TestList(library(days))
    var fewer = days
    fewer[400].photos.remove(at: 2)
    #expect(try list.setRoot(library(fewer)).description == "delete row [400, 2]")
  }

  @Test func aDropAmongLazySections() throws {
    var moves: [String] = []
    func move(_ id: Int, to day: Day, before next: Int?) {
      moves.append("\(id) \(day.date) \(next ?? -1)")
    }
    let library = LazySections(days, id: \.date, rows: \.photos) {
      TextLabel($0.name).reorderable()
    }
    .onDrop(of: Photo.ID.self) { day, id, next in move(id, to: day, before: next) }
    try TestList(library).drag(row: 1, toSection: 2, before: 23)
    #expect(moves == ["1 2 23"])
  }

  @Test func aFileTree() throws {
    let list = TestList(
      FileTree(files: [File(name: "docs", children: [File(name: "a.md")]), File(name: "LICENSE")]))
    #expect(try list.select(row: "docs").description == "insert row [0, 1]")
  }

  @Test func aDatabase() async throws {
    let store = MessageStore()
    let messages = Messages(store: store)
    func screen() -> some Component {
      LazyRows(source: messages) { index in MessageRow(message: store[index]) }
        .onPrefetch { indices in await store.load(indices) }
    }
    let list = TestList(screen())
    try await list.settle()
    #expect(store.loads.first?.lowerBound == 0)
    store.ids.removeFirst()
    #expect(try list.setRoot(screen()).description == "delete row [0, 0]")
  }
}
