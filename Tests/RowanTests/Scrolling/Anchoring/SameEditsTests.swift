import RowanTesting
import TestSupport
import Testing

/// A list and a carousel, lazy and eager, take the same edits in one update and in several.
@MainActor @Suite struct SameEditsTests {
  struct Strip: Component {
    let ids: [Int]
    let isCarousel: Bool
    let isLazy: Bool

    func render(_ hooks: Hooks) -> some Component {
      ListSection("strip", layout: isCarousel ? .carousel() : .stack()) {
        if isLazy {
          LazyRows(ids, id: \.self) { row($0) }
        } else {
          Each(ids, id: \.self) { row($0) }
        }
      }
    }

    /// Its size along the axis is one to three, and must be measured.
    func row(_ id: Int) -> TextLabel {
      let size = 1 + id % 3
      return isCarousel ? TextLabel(String(repeating: "x", count: size)) : tall("x", lines: size)
    }
  }

  /// Where each row in view starts, after scrolling to `first` and showing each version in turn.
  func places(_ versions: [[Int]], first: Int, isCarousel: Bool, isLazy: Bool) throws -> [Int:
    Double]
  {
    func strip(_ ids: [Int]) -> Strip { Strip(ids: ids, isCarousel: isCarousel, isLazy: isLazy) }
    let list = TestList(strip(versions[0]), width: 20, height: 20)
    try list.scroll(to: first, at: .top)
    for ids in versions.dropFirst() { try list.setRoot(strip(ids)) }
    let items = list.layout.items(in: list.viewport)
    return Dictionary(
      uniqueKeysWithValues: items.map {
        ($0.row.id.value() ?? -1, isCarousel ? $0.frame.x : $0.frame.y - list.viewport.y)
      })
  }

  @Test(arguments: 0..<8) func theyEndInTheSamePlace(seed: Int) throws {
    var random = SeededGenerator(seed: seed)
    var versions = [Array(0..<90)]
    for step in 0..<5 {
      var ids = versions[step]
      // The reader's row and the next are left alone, and so are enough rows to fill the screen.
      let reader = try #require(ids.firstIndex(of: 40))
      let free = ids.indices.filter { $0 < reader || ($0 > reader + 1 && ids[$0] % 3 == 0) }
      switch random.below(4) {
      case 0:
        ids.insert(contentsOf: (0..<3).map { 100 + 10 * step + $0 }, at: random.pick(free))
      case 1:
        ids.remove(at: random.pick(free))
      case 2:
        let target = ids[random.pick(free)]
        let id = ids.remove(at: random.pick(free))
        ids.insert(id, at: ids.firstIndex(of: target) ?? 0)
      default:
        let count = random.below(reader + 1)
        ids = Array(ids[count...] + ids[..<count])
      }
      versions.append(ids)
    }

    let expected = try places([versions[5]], first: 40, isCarousel: false, isLazy: false)
    for updates in [versions, [versions[0], versions[5]]] {
      for (isCarousel, isLazy) in [(false, false), (false, true), (true, false), (true, true)] {
        let actual = try places(updates, first: 40, isCarousel: isCarousel, isLazy: isLazy)
        #expect(actual == expected, "\(updates.count - 1) updates, \((isCarousel, isLazy))")
      }
    }
  }
}
