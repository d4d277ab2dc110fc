import RowanTesting
import TestSupport
import Testing

@MainActor @Suite struct MasonryTests {
  /// Rows of one to five lines, which must be measured.
  func wall(_ ids: some RandomAccessCollection<Int>, seed: Int = 0, columns: Int = 3)
    -> some Component
  {
    ListSection("wall", layout: .masonry(columns: columns, spacing: 1)) {
      LazyRows(ids, id: \.self) { id in
        var random = SeededGenerator(seed: id ^ seed << 20)
        TextLabel("\(id)" + String(repeating: "\n.", count: random.below(5)))
      }
    }
  }

  func screen(_ list: TestList) -> [RowID: Frame] {
    let frames = list.layout.items(in: list.viewport).map { item in
      (
        item.row.id,
        Frame(item.frame.x, item.frame.y - list.viewport.y, item.frame.width, item.frame.height)
      )
    }
    return Dictionary(uniqueKeysWithValues: frames)
  }

  @Test func eachRowGoesToTheShortestColumnAndTheLeadingOneOnATie() {
    let heights = [3.0, 1, 1, 2, 1, 1]
    let section = ListSection(0, layout: .masonry(minimumWidth: 9, spacing: 1)) {
      Each(heights.indices, id: \.self) { Filler().rowHeight(heights[$0]) }
      Filler().rowHeight(1).rowWidth(.fill)
      Filler().rowHeight(1)
    }
    let layout = ListLayout(ListSnapshot(section), width: 32)
    #expect(
      (0..<8).map { layout.frame(of: [0, $0]) } == [
        Frame(0, 0, 10, 3), Frame(11, 0, 10, 1), Frame(22, 0, 10, 1), Frame(11, 2, 10, 2),
        Frame(22, 2, 10, 1), Frame(0, 4, 10, 1), Frame(0, 6, 32, 1), Frame(0, 8, 10, 1),
      ])
    #expect(layout.height == 9)
  }

  @Test(arguments: 0..<6) func nothingOnScreenMovesButByTheScroll(seed: Int) throws {
    var random = SeededGenerator(seed: seed)
    let list = TestList(wall(0..<3_000, seed: seed, columns: 2 + seed % 3), width: 40, height: 14)
    for _ in 0..<4 {
      try list.scroll(to: 200 + random.below(2_500), at: .top)
      for _ in 0..<25 {
        let before = screen(list)
        let distance = Double(random.below(20) - 13)
        try list.scroll(by: distance)
        let after = screen(list)
        for (id, old) in before {
          let expected = Frame(old.x, old.y - distance, old.width, old.height)
          #expect(after[id] == (expected.maxY > 0 && expected.y < 14 ? expected : nil), "row \(id)")
        }
        let frames = after.values.sorted { ($0.x, $0.y) < ($1.x, $1.y) }
        #expect(zip(frames, frames.dropFirst()).allSatisfy { $0.x != $1.x || $0.maxY < $1.y })
      }
    }
  }

  @Test func scrollingDownFromTheTopGivesTheExactLayout() throws {
    let list = TestList(wall(0..<300), width: 40, height: 14)
    let exact = ListLayout(ListSnapshot(wall(0..<300)), width: 40)
    while list.viewport.maxY < list.layout.height { try list.scroll(by: 9) }
    #expect((0..<300).allSatisfy { list.layout.frame(of: [0, $0]) == exact.frame(of: [0, $0]) })
  }

  @Test func aPageLeavesTheScreenAsItWas() throws {
    let list = TestList(wall(0..<1_000), width: 40, height: 14)
    try list.scroll(to: 990, at: .bottom)
    let before = screen(list)
    try list.setRoot(wall(0..<1_100))
    #expect(before.allSatisfy { screen(list)[$0.key] == $0.value })
  }
}
