import RowanTesting
import TestSupport
import Testing

/// What happens off screen moves nothing on screen.
@MainActor @Suite struct PinningTests {
  func label(_ id: Int) -> TextLabel {
    var random = SeededGenerator(seed: id)
    return TextLabel("\(id)" + String(repeating: "\n.", count: random.below(9)))
  }

  @ComponentBuilder func wall(_ ids: [Int], asCards: Bool) -> some Component {
    ListSection("wall", layout: .masonry(columns: 3)) {
      if asCards {
        Each(ids, id: \.self) { id in ListSection { label(id) } }
      } else {
        LazyRows(ids, id: \.self, content: label)
      }
    }
  }

  func screen(_ list: TestList) -> [Int: Frame] {
    var frames: [Int: Frame] = [:]
    for item in list.layout.items(in: list.viewport) {
      var frame = item.frame
      frame.y -= list.viewport.y
      frames[item.row.id.value() ?? -1] = frame
    }
    return frames
  }

  @Test(arguments: [false, true], [20.0, 88, 131])
  func noDeleteOffScreenMovesAMasonry(asCards: Bool, offset: Double) throws {
    var ids = Array(0..<200)
    let list = TestList(wall(ids, asCards: asCards), width: 60, height: 12)
    try list.scroll(by: offset)
    let before = screen(list)
    let last = try #require(before.keys.max())
    for id in (0..<last + 3).reversed().filter({ before[$0] == nil }).prefix(9) {
      ids.removeAll { $0 == id }
      try list.setRoot(wall(ids, asCards: asCards))
      #expect(screen(list) == before, "without \(id)")
    }
  }

  @Test(arguments: [false, true])
  func anInsertAboveAMasonryNeverRearrangesWhatHasShown(asCards: Bool) throws {
    let list = TestList(wall(Array(0..<200), asCards: asCards), width: 60, height: 12)
    try list.scroll(by: 20)
    try list.setRoot(wall([500, 501] + Array(0..<200), asCards: asCards))
    while list.viewport.y > 0 {
      let before = screen(list)
      try list.scroll(by: -1)
      let after = screen(list)
      #expect(
        before.allSatisfy { after[$0]?.x ?? $1.x == $1.x && after[$0]?.y ?? $1.y + 1 == $1.y + 1 })
    }
    try list.scroll(to: 500, at: .top)
    let fresh = TestList(
      wall([500, 501] + Array(0..<200), asCards: asCards), width: 60, height: 12)
    #expect(screen(list) == screen(fresh))
  }

  @Test(arguments: [
    (TileWall.Kind.chips, 4, 180), (.flowOfContent, 34, 182), (.masonry, 47, 124), (.mosaic, 0, 32),
  ])
  func seamsOnScreenOutlastRowsThatAreMeasuredAgain(kind: TileWall.Kind, seed: Int, steps: Int)
    throws
  {
    var walk = TileWalk(kind, seed: seed)
    try walk.readFromTop()
    try walk.run(steps: steps - 30)
  }

  @Test func aCarouselKeepsItsHeightWhileItShows() throws {
    func root(heights: [Double], text: String = "slide") -> some Component {
      Inline { _ in
        ListSection("shelf", layout: .carousel(itemWidth: 10)) {
          Each(heights.indices, id: \.self) { TextLabel(text).rowHeight(heights[$0]) }
        }
        ListSection("rest") { numbered(100..<200) }
      }
    }
    let list = TestList(root(heights: [2, 2, 2, 2, 5]), width: 30, height: 10)
    try list.setRoot(root(heights: [2, 2, 2, 2], text: "new"))
    #expect(try list.frame(ofRow: 100).y == 5)
    try list.scroll(by: 50)
    try list.scroll(to: 0, at: .top)
    #expect(try list.frame(ofRow: 100).y == 2)
    try list.setRoot(root(heights: [1, 1, 1, 1]))
    #expect(try list.frame(ofRow: 100).y == 1)
  }

  @Test(arguments: 1...4) func aScreenMayBeShorterThanTheSpacingOfLines(height: Int) throws {
    let grid = ListSection(layout: .grid(columns: 2, lineSpacing: 3)) { numbered(0..<40) }
    let list = TestList(grid, height: Double(height))
    for _ in 0..<12 { try list.scroll(by: 1) }
    #expect(screen(list).keys.sorted() == [6, 7])
  }

  @Test func aRowAddedAtTheTopOfACardPushesNoOtherColumn() throws {
    func board(_ columns: [[Int]]) -> some Component {
      ListSection("board", layout: .masonry(columns: 2)) {
        Each(columns.indices, id: \.self) { column in
          ListSection { Each(columns[column], id: \.self) { TextLabel("\($0)") } }
        }
      }
    }
    let list = TestList(board([[1], [2]]), width: 40, height: 12)
    try list.setRoot(board([[3, 1], [2]]))
    #expect(screen(list).mapValues(\.y) == [3: 0, 1: 1, 2: 0])
  }
}
