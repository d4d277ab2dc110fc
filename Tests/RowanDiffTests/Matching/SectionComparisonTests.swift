import RowanDiff
import Testing

@Suite struct SectionComparisonTests {
  struct Room: Identifiable, Equatable {
    let id = 0
    var title: String? = "Study"
    var pinned = [Item(id: 1)]
    var items = [Item(id: 1)]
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
        ? Changeset(from: [Room()], to: new, sectionID: \.id, rows: \.items, rowID: \.id)
        : Changeset(from: [Room()], to: new, rows: \.items)
      return changeset.sections.updated.count
    }
    #expect(updates { _ in } == 0)
    #expect(updates { $0.title = "Nursery" } == 1)
    #expect(updates { $0.title = nil } == 1)
    #expect(updates { $0.pinned.append(Item(id: 2)) } == 1)
  }

  @Test func onlyItsOwnEqualityDecides() {
    struct Listed: Identifiable, Equatable, RandomAccessCollection, CustomReflectable {
      let id = 0
      var title = "Study"
      var visits = 0
      var items: [Item] = []
      var startIndex: Int { 0 }
      var endIndex: Int { items.count }
      var customMirror: Mirror { Mirror(self, children: [:]) }
      subscript(index: Int) -> Item { items[index] }
      static func == (lhs: Self, rhs: Self) -> Bool {
        lhs.title == rhs.title && lhs.items == rhs.items
      }
    }
    func updates(to new: Listed) -> Int {
      Changeset(from: [Listed()], to: [new], rows: \.items).sections.updated.count
    }
    #expect(updates(to: Listed(title: "Nursery", items: [Item(id: 1)])) == 1)
    #expect(updates(to: Listed(visits: 1, items: [Item(id: 1)])) == 0)
  }

  @Test func anObjectIsNeverWrittenTo() {
    final class Folder: Identifiable, Equatable {
      let id = 0
      var items: [Item]
      init(_ items: [Item]) { self.items = items }
      static func == (lhs: Folder, rhs: Folder) -> Bool { lhs.items == rhs.items }
    }
    let old = Folder([])
    let changeset = Changeset(from: [old], to: [Folder([Item(id: 1)])], rows: \.items)
    #expect(
      old.items.isEmpty && changeset.description == "update section 0 -> 0\ninsert row [0, 0]")
  }

  @Test func yourOwnTestHasTheLastWord() {
    let new = changed(Room()) { $0.title = "Nursery" }
    let changeset = Changeset(
      from: [Room()], to: new, rows: \.items, isSectionUnchanged: { _, _ in true })
    #expect(changeset.isEmpty)
  }
}
