import TestSupport
import Testing

@testable import RowanLayout

@Suite struct RopeTests {
  struct Number: RopeElement, RopeSummary, Equatable {
    var value: Int
    static let zero = Number(value: 0)
    var summary: Number { self }
    mutating func add(_ next: Number) { value += next.value }
  }

  @Test func randomEditsAgreeWithAnArrayAndLeaveCopiesAlone() {
    var random = SeededGenerator(seed: 1)
    var (rope, array) = (Rope<Number>(), [Number]())
    for round in 0..<400 {
      let (oldRope, oldArray) = (rope, array)
      let start = random.below(array.count + 1)
      let range = start..<min(array.count, start + random.pick([0, 1, 20, 900]))
      let new = (0..<random.pick([0, 1, 40, 1_000])).map { Number(value: round + $0) }
      rope.replaceSubrange(range, with: new)
      array.replaceSubrange(range, with: new)
      if start < array.count {
        rope.modify(at: start) { $0.value += 1 }
        array[start].value += 1
      }
      let end = random.below(array.count + 1)
      #expect(rope.elements() == array && oldRope.elements() == oldArray)
      #expect(rope.summary(before: end).value == array[..<end].reduce(0) { $0 + $1.value })
      #expect(rope.root.height <= 3)
    }
  }

  @Test(arguments: [1, -1]) func walkingSkipsSharedChunks(direction: Int) {
    let old = Rope((0..<50_000).map(Number.init))
    var new = old
    for position in [7, 31_000] { new.modify(at: position) { $0.value = -1 } }
    var (visits, different) = (0, Set<Int>())
    let start = direction > 0 ? 0 : 49_999
    old.walk(from: start, alongside: new, from: start, direction: direction, limit: 50_000) {
      visits += 1
      if $1 != $2 { different.insert(start + direction * $0) }
      return true
    }
    #expect(different == [7, 31_000] && visits <= 64)
  }
}
