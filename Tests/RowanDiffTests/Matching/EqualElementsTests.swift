import RowanDiff
import Testing

@Suite struct EqualElementsTests {
  /// Each number is an id and a value.
  static func items(_ numbers: [Int], values: Int) -> [Item] {
    numbers.map { Item(id: $0 / values, value: $0 % values) }
  }

  /// Every way to leave out some elements.
  static func sublists(of items: [Item]) -> [[Item]] {
    items.reduce([[]]) { lists, item in lists + lists.map { $0 + [item] } }
  }

  @Test func removingOrAddingElementsUpdatesNone() {
    for numbers in allLists(ids: 4, upTo: 4) {
      let whole = Self.items(numbers, values: 2)
      for part in Set(Self.sublists(of: whole)) {
        let (removing, adding) = (Changes(from: whole, to: part), Changes(from: part, to: whole))
        #expect(removing == Changes(deleted: removing.deleted), "\(whole) to \(part)")
        #expect(adding == Changes(inserted: adding.inserted), "\(part) to \(whole)")
      }
    }
  }

  @Test func withOneIDTheUpdatesAreTheFewestThatAnyShortestScriptHas() {
    let lists = allLists(ids: 2, upTo: 5).map { Self.items($0, values: 3) }
    for old in lists {
      for new in lists {
        let (long, short) = old.count < new.count ? (new, old) : (old, new)
        let fewest = Self.sublists(of: long).filter { $0.count == short.count }
          .map { zip($0, short).count { $0 != $1 } }.min()
        #expect(Changes(from: old, to: new).updated.count == fewest, "\(old) to \(new)")
      }
    }
  }

  @Test(arguments: [DiffOptions(), .withoutMoves])
  func theEditsStayRightAndShortest(options: DiffOptions) throws {
    let shelves = allLists(ids: 3, upTo: 3).map { numbers in
      var shelf = Shelf(0, [])
      shelf.items = Self.items(numbers, values: 2)
      return shelf
    }
    for old in shelves {
      for new in shelves { try checkDiff([old], [new], options: options) }
    }
  }

  @Test func anElementThatMovesIsTheEqualOne() {
    let (first, second) = (Item(id: 0, value: 1), Item(id: 0, value: 2))
    let others = [Item(id: 1), Item(id: 2), Item(id: 3)]
    let changes = Changes(from: [first, second] + others, to: others + [second])
    #expect(changes.description == "delete 0\nmove 1 -> 3")
  }

  @Test func soIsOneThatMovesToAnotherSection() {
    var old = [Shelf(0, [7, 7]), Shelf(1, [])]
    old[0].items[1].value = 1
    var new = [Shelf(0, []), Shelf(1, [])]
    new[1].items = [old[0].items[1]]
    let changeset = Changeset(from: old, to: new, rows: \.items)
    #expect(changeset.description == "delete row [0, 0]\nmove row [0, 1] -> [1, 0]")
  }

  @Test func sectionsWithOneIDAreMatchedLikewise() {
    var old = [Shelf(0, [1]), Shelf(0, [2])]
    old[1].title = "second"
    #expect(Changeset(from: old, to: [old[1]], rows: \.items).description == "delete section 0")
  }

  @Test func aLongListOfDraftsLosesOnlyThoseRemoved() {
    let old = (0..<5_000).map { Item(id: 0, value: $0) }
    var new = old.filter { $0.value % 100 != 0 }
    new[500].value = -1
    let changes = Changes(from: RowArray(old), to: RowArray(new))
    #expect(changes.deleted.count == 50 && changes.updated.map(\.to) == [500])
  }

  @Test func theComparisonsAreLinearWhenNothingIsEqual() {
    let old = (0..<1_600).map { Item(id: $0 % 2, value: $0) }
    let new = (0..<1_200).map { Item(id: $0 / 600, value: -1) }
    var comparisons = 0
    _ = Changes(from: old, to: new, id: \.id) {
      comparisons += 1
      return $0 == $1
    }
    #expect(comparisons < 300 * (old.count + new.count))
  }
}
