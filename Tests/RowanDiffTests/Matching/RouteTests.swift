import TestSupport
import Testing

@testable import RowanDiff

@Suite struct RouteTests {
  func route(_ old: [Int], _ new: [Int]) -> Matching.Route {
    var lists = CollectionPair(old, new, rule: ValueRule())
    return Matching(&lists, options: DiffOptions()).route
  }

  func edited(_ list: [Int], times: Int, ids: Int, _ random: inout SeededGenerator) -> [Int] {
    var list = list
    for _ in 0..<times {
      let removed = list.remove(at: random.below(list.count))
      let added = random.oneIn(2) ? removed : random.below(ids)
      if !random.oneIn(8) || list.count < 9 { list.insert(added, at: random.below(list.count)) }
    }
    return list
  }

  @Test func randomListsReachEveryRouteAndAreShortest() throws {
    var random = SeededGenerator(seed: 1)
    var reached = Set<Matching.Route>()
    for _ in 0..<240 {
      let (count, ids) = (20 + random.below(280), random.pick([2, 5, 40, 300, 1 << 40]))
      let old = (0..<count).map { _ in random.below(ids) }
      let new = edited(old, times: random.pick([0, 1, 3, 30, 300]), ids: ids, &random)
      reached.insert(route(old, new))
      try checkDiff([Shelf(0, old)], [Shelf(0, new)])
    }
    for ids in [3, 50, 1 << 40] {
      let old = (0..<900).map { _ in random.below(ids) }
      let new = old.filter { _ in !random.oneIn(40) }.map { random.oneIn(50) ? -1 : $0 }
      reached.insert(route(old, new))
      try checkDiff([Shelf(0, old)], [Shelf(0, new)])
    }
    reached.insert(route([1, 2, 3], [3, 1, 2]))
    #expect(reached == Set(Matching.Route.allCases).subtracting([.pastWorkLimit]))
  }

  /// Other tests enumerate short lists, which would otherwise never reach the routes of long ones.
  @Test func everyRouteGivesShortListsTheSameAnswer() {
    let lists = allLists(ids: 5, upTo: 5).filter { Set($0).count == $0.count }
    var random = SeededGenerator(seed: 7)
    let longest = (0..<200).map { _ in Array((0..<34).shuffled(using: &random).prefix(32)) }
    let pairs =
      (1...5).flatMap { count in lists.map { (Array(0..<count), $0) } }
      + longest.map { (Array(0..<32), $0) }
    for (old, new) in pairs {
      var pair = CollectionPair(old, new, rule: ValueRule())
      let short = Matching(&pair, options: DiffOptions())
      guard short.route == .shortLists else { continue }
      var (hashed, searched) = (short, short)
      hashed.match(IDCodes(pair, old: short.old, new: short.new))
      for other in [hashed] + (searched.matchFewEdits(pair) ? [searched] : []) {
        #expect(
          other.moved == short.moved && other.deleted == short.deleted
            && other.inserted == short.inserted,
          "\(old) to \(new)")
      }
    }
  }

  @Test(arguments: 0..<20) func scatteredEditsAndBlocksHashOnlyWhatIsEdited(seed: Int) {
    var random = SeededGenerator(seed: seed)
    var numbers = Array(0..<20_000)
    for edit in 1...200 {
      let position = random.below(numbers.count - 30)
      let count = edit.isMultiple(of: 50) ? 20 : 1
      if random.oneIn(2) {
        numbers.removeSubrange(position..<position + count)
      } else {
        numbers.insert(contentsOf: (0..<count).map { -edit * 30 - $0 }, at: position)
      }
    }
    let tally = Tally()
    let ids = { CountedID(number: $0, tally: tally) }
    let changes = Changes(from: (0..<20_000).map(ids), to: numbers.map(ids))
    #expect(changes.moved.isEmpty && tally.hashes <= changes.deleted.count + changes.inserted.count)
    #expect(tally.comparisons < 30_000)
  }

  @Test func theMiddlePointLiesOnAShortestPath() throws {
    let lists = allLists(ids: 3, upTo: 4).filter { !$0.isEmpty }.map { $0.map(Int32.init) }
    for old in lists {
      for new in lists where old.first != new.first && old.last != new.last {
        let (x, y) = try #require(middlePoint(old[...], new[...], budget: 1_000))
        let halves =
          tableLCS(Array(old[..<x]), Array(new[..<y]))
          + tableLCS(Array(old[x...]), Array(new[y...]))
        #expect(halves == tableLCS(old, new), "\(old) to \(new)")
        #expect(x + y > 0 && x + y < old.count + new.count, "\(old) to \(new)")
      }
    }
  }

  @Test func pastTheWorkLimitTheSubsequenceIsValidAndFlagged() {
    var random = SeededGenerator(seed: 2)
    let (old, new) = (
      (0..<300).map { _ in random.below(4) }, (0..<300).map { _ in random.below(4) }
    )
    let codes = IDCodes(CollectionPair(old, new, rule: ValueRule()))
    let found = RepeatedIDs(codes).commonSubsequence(workLimit: 1_000)
    #expect(found.route == .pastWorkLimit && !found.runs.isEmpty)
    for run in found.runs {
      #expect(old[run.old..<run.old + run.count] == new[run.new..<run.new + run.count])
    }
    for (run, next) in zip(found.runs, found.runs.dropFirst()) {
      #expect(run.old + run.count <= next.old && run.new + run.count <= next.new)
    }
  }

  @Test func aRealDiffPastTheWorkLimitIsValidAndSaysSo() throws {
    var random = SeededGenerator(seed: 4)
    let old = (0..<290_000).map { _ in random.below(4) }
    let new = (0..<240_000).map { _ in random.below(4) }
    let changes = Changes(from: old, to: new, options: .withoutMoves)
    var result = old
    try result.apply(changes, from: new)
    let isNew = result == new
    #expect(isNew && !changes.isShortest && !Changeset(changes).isShortest)
  }

  @Test func longSimilarListsOfRepeatedIDsStayExactPastTheLimit() {
    var random = SeededGenerator(seed: 3)
    let old = (0..<1_200).map { _ in random.below(4) }
    let new = edited(old, times: 8, ids: 4, &random)
    let codes = IDCodes(CollectionPair(old, new, rule: ValueRule()))
    let found = RepeatedIDs(codes).commonSubsequence(workLimit: 1_000_000)
    #expect(found.route == .manyRepeats)
    #expect(found.runs.reduce(0) { $0 + $1.count } == tableLCS(old, new))
  }

  final class Tally {
    var hashes = 0
    var comparisons = 0
  }

  struct CountedID: Hashable {
    let number: Int
    let tally: Tally
    var collides = false

    static func == (lhs: Self, rhs: Self) -> Bool {
      lhs.tally.comparisons += 1
      return lhs.number == rhs.number
    }

    func hash(into hasher: inout Hasher) {
      tally.hashes += 1
      hasher.combine(collides ? 0 : number)
    }
  }

  @Test func firstToLastIsOneMoveAndHashesOnlyThatID() {
    let tally = Tally()
    let old = (0..<100_000).map { CountedID(number: $0, tally: tally) }
    let changes = Changes(from: old, to: old[1...] + [old[0]])
    #expect(changes == Changes(moved: [.init(from: 0, to: 99_999)]))
    #expect(tally.hashes == 2 && tally.comparisons < 100_100)
  }

  @Test func aShuffleHashesEachElementOnce() {
    var random = SeededGenerator(seed: 4)
    let tally = Tally()
    let old = (0..<10_000).map { CountedID(number: $0, tally: tally) }
    _ = Changes(from: old, to: old.shuffled(using: &random))
    #expect(tally.hashes <= 20_000 && tally.comparisons < 15_000)
  }

  @Test func collidingHashesGiveTheSameAnswer() {
    var random = SeededGenerator(seed: 5)
    for ids in [6, 1_000] {
      let old = (0..<200).map { _ in random.below(ids) }
      let new = edited(old, times: 100, ids: ids, &random)
      let colliding = { CountedID(number: $0, tally: Tally(), collides: true) }
      #expect(
        Changes(from: old.map(colliding), to: new.map(colliding)) == Changes(from: old, to: new))
    }
  }

  @Test func aHopThatEndsAstrayIsNotTrusted() {
    var random = SeededGenerator(seed: 6)
    for _ in 0..<60 {
      var old = Array(0..<700)
      var new = old
      // A hop can run out of edits partway through a gap, and take the wrong side of it.
      for stretch in (1..<14).reversed() {
        let (start, fresh) = (stretch * 50, (0..<1 + random.below(3)).map { -stretch * 9 - $0 })
        if random.oneIn(2) {
          old.insert(contentsOf: fresh, at: start)
        } else {
          new.insert(contentsOf: fresh, at: start)
        }
      }
      let changes = Changes(from: old, to: new)
      #expect(changes.moved.isEmpty && old.count - changes.deleted.count == 700)
    }
  }
}
