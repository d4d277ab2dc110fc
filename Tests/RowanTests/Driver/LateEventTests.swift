import RowanTesting
import Testing

/// Events that come after more updates than the driver keeps.
@MainActor @Suite struct LateEventTests {
  let shelves = Box([[1], [1], []])
  let filler = Box(0)
  let log = Log()

  func makeList(isLazy: Bool) -> TestList {
    TestList(
      Inline { [shelves, filler, log] _ in
        Each(shelves.value.indices, id: \.self) { shelf in
          let row = TextLabel("book").onSelect { log.lines.append("shelf \(shelf)") }
          ListSection {
            if isLazy {
              LazyRows(shelves.value[shelf], id: \.self) { _ in row }
            } else {
              Each(shelves.value[shelf], id: \.self) { _ in row }
            }
          }
        }
        TextLabel("filler").id("filler \(filler.value)")
      })
  }

  /// Selects the first row as it was before a change, and returns who heard.
  func select(isLazy: Bool, after new: [[Int]]) throws -> [String] {
    shelves.value = [[1], [1], []]
    let list = makeList(isLazy: isLazy)
    let row = try #require(list.snapshot[[0, 0]])
    try list.update { shelves.value = new }
    for _ in 0..<100 { try list.update { filler.value += 1 } }
    list.driver.select(row)
    return log.take()
  }

  @Test(arguments: [false, true]) func anEventReachesItsOwnRowOrNone(isLazy: Bool) throws {
    #expect(try select(isLazy: isLazy, after: [[1], [1], []]) == ["shelf 0"])
    #expect(try select(isLazy: isLazy, after: [[], [1], []]) == [])
    #expect(try select(isLazy: isLazy, after: [[], [1], [1]]) == ["shelf 2"])
  }

  @Test func aRowOfAnotherListReachesNoRowInAnotherSection() throws {
    let row = try #require(makeList(isLazy: false).snapshot[[0, 0]])
    shelves.value = [[], [1], []]
    makeList(isLazy: false).driver.select(row)
    #expect(log.take() == [])
  }
}
