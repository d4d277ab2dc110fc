import RowanStorage
import TestSupport
import Testing

@Suite struct RunListTests {
  struct Height: RunValue, RopeSummary {
    var value: Int
    static let zero = Height(value: 0)
    func total(count: Int) -> Height { Height(value: value * count) }
    mutating func add(_ next: Height) { value += next.value }
  }

  @Test(arguments: [6, 600]) func splicesAgreeWithAnArray(size: Int) throws {
    var random = SeededGenerator(seed: size)
    var (list, array) = (RunList<Height>(), [Height]())
    for _ in 0..<300 {
      let leaving = array.indices.filter { _ in random.oneIn(size) }
      for position in leaving.reversed() { array.remove(at: position) }
      let count = array.isEmpty ? size : random.below(3)
      let positions = (0..<array.count + count).shuffled(using: &random).prefix(count).sorted()
      var arriving: [Arrival<Height>] = []
      var repeats = 0
      for position in positions {
        let arrival = Arrival(
          Height(value: random.below(3)), at: position + repeats, count: random.pick([1, 1, 1, 3]))
        array.insert(
          contentsOf: repeatElement(arrival.value, count: arrival.count), at: arrival.position)
        arriving.append(arrival)
        repeats += arrival.count - 1
      }
      list.splice(removing: leaving, inserting: arriving)

      try list.checkInvariants()
      let end = random.below(array.count + 1)
      let goal = array[..<end].reduce(0) { $0 + $1.value }
      let fewest = end - array[..<end].reversed().prefix { $0 == .zero }.count
      #expect(list.indices.map { list[$0] } == array)
      var cursor = RunList.Cursor(list)
      #expect(list.indices.map { cursor.advance(to: $0).value } == array)
      #expect(list.total(before: end).value == goal)
      #expect(list.count { $0.total.value >= goal } == fewest)
    }
  }

  @Test func aRunOfAnyLengthIsOneStep() {
    var list = RunList([ValueRun(Height(value: 2), count: 1_000_000_000)])
    list.set(Height(value: 5), at: 7)
    var visits: [Range<Int>] = []
    list.search(in: 3..<900_000_000) { _, range, _ in
      visits.append(range)
      return true
    }
    #expect(visits == [3..<7, 7..<8, 8..<900_000_000] && list.total.value == 2_000_000_003)
  }
}
