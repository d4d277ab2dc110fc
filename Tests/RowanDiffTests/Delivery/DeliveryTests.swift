import RowanDiff
import TestSupport
import Testing

@Suite struct DeliveryTests {
  @Test func flatChangesApplyInEveryForm() throws {
    var random = SeededGenerator(seed: 1)
    func items() -> [Item] {
      (0..<random.below(9)).map { _ in Item(id: random.below(7), value: random.below(2)) }
    }
    for _ in 0..<500 {
      let (old, new) = (items(), items())
      let changes = Changes(from: old, to: new)
      var applied = old
      try applied.apply(changes, from: new)
      #expect(applied == new)
      #expect(old.applying(try CollectionDifference(changes, from: old, to: new)) == new)
      var stepped = old
      for step in try changes.steps(oldCount: old.count, newCount: new.count) {
        let item = step.from.map { stepped.remove(at: $0) } ?? new[step.source!]
        if let to = step.to { stepped.insert(item, at: to) }
      }
      #expect(stepped.map(\.id) == new.map(\.id))
    }
  }

  @Test func applyingKeepsTheOldObjectsThatAreEqual() throws {
    final class Tag: Hashable {
      let name: String
      init(_ name: String) { self.name = name }
      static func == (lhs: Tag, rhs: Tag) -> Bool { lhs.name == rhs.name }
      func hash(into hasher: inout Hasher) { hasher.combine(name) }
    }
    let old = ["a", "b", "c"].map(Tag.init)
    let new = ["c", "a", "d"].map(Tag.init)
    var tags = old
    try tags.apply(Changes(from: old, to: new), from: new)
    #expect(tags.map(ObjectIdentifier.init) == [old[2], old[0], new[2]].map(ObjectIdentifier.init))
  }

  @Test func changesMadeFromAnotherListNeverGiveAThird() throws {
    struct Opaque { let number: Int }
    let lists = allLists(ids: 2, upTo: 3)
    for old in lists {
      for new in lists {
        let changes = Changes(from: old, to: new)
        for other in lists where other.count == old.count {
          var numbers = other
          try numbers.apply(changes, from: new)
          var opaque = other.map(Opaque.init)
          try opaque.apply(changes, from: new.map(Opaque.init))
          let converted = other.applying(try CollectionDifference(changes, from: other, to: new))
          #expect([numbers, opaque.map(\.number), converted] == [new, new, new], "from \(other)")
        }
      }
    }
  }

  @Test func bothKindsOfCrossingTakeThreeBatchesOrLoseTheCell() throws {
    let changeset = Changeset(from: [Shelf(0, [1, 2])], to: [Shelf(1, [3, 1])], rows: \.items)
    let counts = RowCounts(old: [2], new: [2])
    #expect(
      try changeset.stagedBatches(rowCounts: counts).map(\.changes.description) == [
        "insert section 0", "insert row [0, 0]\nmove row [1, 0] -> [0, 1]", "delete section 1",
      ])
    #expect(
      try changeset.singleBatch(rowCounts: counts).changes.description
        == "delete section 0\ninsert section 0")
  }

  @Test(arguments: [
    (Changeset(sections: Changes(deleted: [2])), "there is no old section 2"),
    (
      Changeset(sections: Changes(inserted: [.min])), "there is no new section -9223372036854775808"
    ),
    (
      Changeset(sections: Changes(deleted: [0])),
      "2 sections, less 1 deleted, plus 0 inserted, are not 2"
    ),
    (
      Changeset(rows: Changes(deleted: [[0, .max]])), "there is no old row [0, 9223372036854775807]"
    ),
    (Changeset(rows: Changes(inserted: [[0, 0], [0, 0]])), "two edits name the new row [0, 0]"),
    (
      Changeset(rows: Changes(deleted: [[0, 0]])),
      "the 2 rows of section 0, less 1 leaving, plus 0 arriving, are not 2"
    ),
    (
      Changeset(rows: Changes(updated: [.init(from: [0, 0], to: [0, 1])])),
      "the updated row [0, 0] does not end up at [0, 1]"
    ),
    (
      Changeset(sections: Changes(deleted: [0], inserted: [0]), rows: Changes(deleted: [[0, 0]])),
      "row [0, 0] is listed, though its section's edit implies it"
    ),
  ])
  func refusesWhatDoesNotFit(changeset: Changeset, reason: String) {
    let counts = RowCounts(old: [2, 1], new: [2, 1])
    let forms: [() throws -> Any] = [
      { try changeset.stagedBatches(rowCounts: counts) },
      { try changeset.singleBatch(rowCounts: counts) }, { try changeset.steps(rowCounts: counts) },
    ]
    for form in forms {
      #expect {
        try form()
      } throws: {
        ($0 as? ChangesetError)?.description == "The changes do not fit the list: \(reason)."
      }
    }
  }

  @Test func aRefusedApplyLeavesTheArrayAlone() {
    var list = [1, 2]
    #expect(throws: ChangesetError.self) { try list.apply(Changes(deleted: [5]), from: [1]) }
    #expect(list == [1, 2])
  }
}
