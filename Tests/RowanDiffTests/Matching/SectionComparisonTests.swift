import RowanDiff
import Testing

@Suite struct SectionComparisonTests {
  struct Room: Identifiable, Equatable {
    let id = 0
    var title: String? = "Study"
    var pinned = [Item(id: 1)]
    var items = [Item(id: 1)]
  }

  struct Plain: Identifiable {
    enum Kind {
      case open, closed
      case other(() -> Void)
    }

    let id = 0
    var kind = Kind.open
    var content = (title: "Study", items: [Item(id: 1)])
    var onSelect = {}
  }

  func changed<Value>(_ value: Value, _ change: (inout Value) -> Void) -> [Value] {
    var value = value
    change(&value)
    return [value]
  }

  @Test(arguments: [false, true], [false, true])
  func aSectionIsUpdatedWhenAnythingButItsRowsChanges(rowsChange: Bool, byID: Bool) {
    func updates(_ change: (inout Room) -> Void) -> Int {
      let new = changed(Room()) { room in
        change(&room)
        if rowsChange { room.items.append(Item(id: 2)) }
      }
      let changeset =
        byID
        ? Changeset(
          from: [Room()], to: new, sectionID: \.id, rows: { $0.items.reversed() }, rowID: \.id)
        : Changeset(from: [Room()], to: new, rows: \.items)
      return changeset.sections.updated.count
    }
    #expect(updates { _ in } == 0)
    #expect(updates { $0.title = "Nursery" } == 1)
    #expect(updates { $0.title = nil } == 1)
    #expect(updates { $0.pinned.append(Item(id: 2)) } == 1)
  }

  @Test func anEditedCopyIsComparedWithoutReflection() {
    struct Counted: Identifiable, CustomReflectable {
      let id = 0
      var rank = 0
      var items = [Item(id: 1)]
      let onReflection: () -> Void

      var customMirror: Mirror {
        onReflection()
        return Mirror(self, children: ["rank": rank, "items": items])
      }
    }
    var reflections = 0
    let old = Counted { reflections += 1 }
    var new = old
    new.items.append(Item(id: 2))
    #expect(Changeset(from: [old], to: [new], rows: \.items).sections.updated.isEmpty)
    #expect(reflections == 0)
    new.rank = 1
    #expect(Changeset(from: [old], to: [new], rows: \.items).sections.updated.count == 1)
  }

  @Test func aSectionNeedNotBeEquatable() {
    func updates(_ change: (inout Plain) -> Void) -> Int {
      Changeset(from: [Plain()], to: changed(Plain(), change), rows: \.content.items)
        .sections.updated.count
    }
    #expect(updates { $0.content.items = [] } == 0)
    #expect(updates { $0.onSelect = { print() } } == 0)
    #expect(updates { $0.content.title = "Nursery" } == 1)
    #expect(updates { $0.kind = .closed } == 1)
    #expect(updates { $0.kind = .other {} } == 1)
  }

  @Test func yourOwnTestHasTheLastWord() {
    let new = changed(Room()) { $0.title = "Nursery" }
    let changeset = Changeset(
      from: [Room()], to: new, rows: \.items, isSectionUnchanged: { _, _ in true })
    #expect(changeset.isEmpty)
  }
}
