import RowanTesting
import Testing

/// Albums and tracks both have integer ids, and each test drags album 1 to another section.
@MainActor @Suite struct DropModelTests {
  struct Album: Identifiable, Equatable { let id: Int }
  struct Track: Identifiable, Equatable { let id: Int }

  struct Listing<Model: Identifiable>: Component {
    let models: [Model]

    func render(_ hooks: Hooks) -> some Component {
      if models.isEmpty { TextLabel("None") } else { Each(models) { TextLabel("\($0.id)") } }
    }
  }

  /// What the target's handler hears.
  func drop(
    from model: Any.Type? = nil, @ComponentBuilder in content: @escaping () -> some Component
  )
    -> [[String]]
  {
    [false, true].map { repeatsID in
      let log = Log()
      let list = TestList(
        Inline { _ in
          ListSection("source") {
            Each([Album(id: 1)]) { album in
              let row = TextLabel("album").reorderable()
              if repeatsID { row.id(album.id) } else { row }
            }
          }
          ListSection("target", content: content).onDrop(of: Int.self, from: model) { id, next in
            log.lines.append("\(id) before \(next ?? 0)")
          }
        })
      let drag = list.snapshot[[0, 0]].flatMap(list.driver.beginDrag)
      drag?.move(to: [1, 0])
      drag?.drop()
      return log.take()
    }
  }

  @Test func aSectionRefusesAnotherModel() {
    #expect(drop { Listing(models: [Track(id: 2)]) } == [[], []])
    #expect(drop { Listing(models: [Track]()) } == [[], []])
    #expect(drop { LazyRows([Track]()) { _ in Filler() } } == [[], []])
    #expect(drop { Each([Track(id: 2)]) { Filler().id($0.id) } } == [[], []])
    #expect(drop { ListSection { Listing(models: [Album(id: 2)]) } } == [[], []])
    #expect(drop { TextLabel("Bin") } == [[], []])
  }

  @Test func aSectionTakesItsOwnModelEvenWhileItHasNoRows() {
    #expect(drop { Listing(models: [Album(id: 2)]) } == [["1 before 2"], ["1 before 2"]])
    #expect(drop { Listing(models: [Album]()) } == [["1 before 0"], ["1 before 0"]])
    #expect(drop { AnyComponent(LazyRows([Album]()) { _ in Filler() }) }[0] == ["1 before 0"])
  }

  @Test func aSectionTakesTheModelThatItAsksFor() {
    #expect(drop(from: Album.self) { TextLabel("Bin") }[0] == ["1 before 0"])
    #expect(drop(from: Album.self) { Listing(models: [Track(id: 2)]) }[0] == ["1 before 0"])
    #expect(drop(from: Track.self) { Listing(models: [Album(id: 2)]) } == [[], []])
  }

  @Test func aSourceIsItsOwnModel() throws {
    let store = Shelves([100], [200])
    let list = TestList(
      Inline { _ in
        ListSection("numbers") { Each([1], id: \.self) { TextLabel("\($0)").reorderable() } }
          .onDrop(of: Int.self) { _, _ in }
        Each([0, 1], id: \.self) { shelf in
          ListSection {
            LazyRows(source: Shelves.Source(store: store, shelf: shelf)) { _ in
              Filler().reorderable()
            }
          }
          .onDrop(of: Int.self) { _, _ in }
        }
      })
    try list.drag(row: 100, toSection: 1)
    #expect(throws: ListTestError.self) { try list.drag(row: 1, toSection: 1) }
    #expect(throws: ListTestError.self) { try list.drag(row: 100, toSection: "numbers") }
  }
}
