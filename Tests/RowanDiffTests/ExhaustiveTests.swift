import RowanDiff
import TestSupport
import Testing

@Suite struct ExhaustiveTests {
  @Test(arguments: [DiffOptions(), .withoutMoves])
  func everyPairOfFlatLists(options: DiffOptions) throws {
    let lists = allLists(ids: 3, upTo: options.detectsMoves ? 4 : 3)
    for old in lists {
      for new in lists { try checkDiff([Shelf(0, old)], [Shelf(0, new)], options: options) }
    }
  }

  @Test func everyPairOfSectionedLists() throws {
    let rows = [[], [0], [1, 0], [0, 0]]
    let lists = allLists(ids: 2 * rows.count, upTo: 2).map { codes in
      codes.map { Shelf($0 % 2, rows[$0 / 2]) }
    }
    for old in lists {
      for new in lists { try checkDiff(old, new) }
    }
  }

  @Test func everyTieKeepsTheEarliestOldElements() {
    let old = Array(0..<4)
    for new in allLists(ids: 7, upTo: 5) where Set(new).count == new.count {
      let subsequences = (0..<16).map { bits in old.filter { bits >> $0 & 1 == 1 } }
      let common = subsequences.filter { kept in new.filter(kept.contains) == kept }
      let longest = common.filter { $0.count == tableLCS(old, new) }
      let leaving = Changes(from: old, to: new).leaving
      #expect(
        old.filter { !leaving.contains($0) } == longest.min { $0.lexicographicallyPrecedes($1) },
        "to \(new)")
    }
  }

  @Test(arguments: [8, 30, 200]) func randomEditsOfOneList(size: Int) throws {
    for seed in 0..<6 {
      var list = RandomEdits(seed: seed, size: size)
      _ = try list.run(rounds: 6)
    }
  }

  @Test(arguments: 0..<4) func randomSectionedLists(seed: Int) throws {
    var random = SeededGenerator(seed: seed)
    func shelves() -> [Shelf] {
      (0..<random.below(6)).map { _ in
        var shelf = Shelf(random.below(6), (0..<random.below(7)).map { _ in random.below(14) })
        for index in shelf.items.indices { shelf.items[index].value = random.below(2) }
        return shelf
      }
    }
    for round in 0..<400 {
      try checkDiff(shelves(), shelves(), options: round % 5 == 0 ? .withoutMoves : DiffOptions())
    }
  }
}
