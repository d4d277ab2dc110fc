import RowanTesting
import Testing

struct Room: Identifiable, Equatable {
  let id: String
  var chores: [Chore]
}

final class RoomSource {
  private(set) var rooms: [Room] = []
  private(set) var refreshed: [RowPath] = []
  private var view = StrictListView<String>()

  func performBatch(_ edits: Changeset, swapData: () -> Void) throws {
    swapData()
    try view.apply(edits, after: rooms.map { .init(id: $0.id, rows: $0.chores.map { "\($0.id)" }) })
  }

  func refresh(_ rows: [RowPath]) { refreshed = rows }

  func show(_ new: [Room]) throws {
    let old = rooms
    let changeset = Changeset(from: old, to: new, rows: \.chores)
    let counts = RowCounts(old: old.map(\.chores.count), new: new.map(\.chores.count))
    for batch in try changeset.stagedBatches(rowCounts: counts) {
      try performBatch(batch.changes) {
        rooms = batch.sections.map { section in
          var room = section.newIndex.map { new[$0] } ?? old[section.oldIndex!]
          room.chores = (0..<section.rowCount).map { position in
            section.row(
              at: position, old: { old[$0.section].chores[$0.row] },
              new: { new[$0.section].chores[$0.row] })
          }
          return room
        }
      }
    }
    rooms = new
    refresh(changeset.rows.updated.map(\.to))
  }
}

@MainActor @Suite struct DiffingTests {
  static let versions = [
    [Room(id: "hall", chores: [Chore(id: 1, title: "Sweep"), Chore(id: 2, title: "Mop")])],
    [
      Room(id: "loft", chores: [Chore(id: 3, title: "Dust"), Chore(id: 2, title: "Mop twice")]),
      Room(id: "yard", chores: [Chore(id: 4, title: "Rake")]),
    ],
  ]

  @Test func aDataSourceAppliesBatches() throws {
    let source = RoomSource()
    for version in Self.versions { try source.show(version) }
    #expect(source.rooms == Self.versions[1] && source.refreshed == [[0, 1]])
  }

  @Test func anArrayAppliesSteps() throws {
    var (rooms, new) = (Self.versions[0], Self.versions[1])
    new[0].chores[1].title = "Mop"
    let changeset = Changeset(from: rooms, to: new, rows: \.chores)
    let counts = RowCounts(old: rooms.map(\.chores.count), new: new.map(\.chores.count))
    for step in try changeset.steps(rowCounts: counts) {
      if let edit = step.section {
        var room = edit.source.map { new[$0] } ?? rooms.remove(at: edit.from!)
        if edit.source != nil { room.chores = Array(room.chores.prefix(step.insertedRowCount)) }
        if let to = edit.to { rooms.insert(room, at: to) }
      } else if let edit = step.row {
        let removed = edit.from.map { rooms[$0.section].chores.remove(at: $0.row) }
        let chore = edit.source.map { new[$0.section].chores[$0.row] } ?? removed!
        if let to = edit.to { rooms[to.section].chores.insert(chore, at: to.row) }
      }
    }
    #expect(rooms == new)
  }

  @Test func classModels() {
    final class Note {
      let id = 1
      var title = "First"
    }
    let notes = [Note()]
    struct Shown: Identifiable, Equatable {
      let id: Int
      let title: String
    }
    let before = notes.map { Shown(id: $0.id, title: $0.title) }
    notes[0].title = "Edited"
    let after = notes.map { Shown(id: $0.id, title: $0.title) }
    #expect(Changes(from: before, to: after).description == "update 0 -> 0")
  }

  @Test func editsByID() throws {
    let mop = Chore(id: 2, title: "Mop")
    let old = [Room(id: "hall", chores: [mop]), Room(id: "loft", chores: [])]
    let new = [Room(id: "hall", chores: []), Room(id: "loft", chores: [mop])]
    let changeset = Changeset(from: old, to: new, rows: \.chores)
    try changeset.expectEdits("move 2 from hall to loft", from: old, to: new, rows: \.chores)
  }

  @Test func flatLists() {
    let old = [Chore(id: 1, title: "Sweep"), Chore(id: 2, title: "Mop")]
    let new = [Chore(id: 2, title: "Mop twice"), Chore(id: 1, title: "Sweep")]
    let changes = Changes(from: old, to: new)
    #expect(changes.description == "move 1 -> 0\nupdate 1 -> 0")
    #expect(Changes(from: old, to: new, id: \.title) == Changes(deleted: [1], inserted: [0]))
  }

  @Test func sectionedLists() throws {
    let mop = Chore(id: 2, title: "Mop")
    let (old, new) = ([Room(id: "hall", chores: [mop])], [Room(id: "loft", chores: [mop])])
    let changeset = Changeset(from: old, to: new, rows: \.chores)
    let counts = RowCounts(old: old.map(\.chores.count), new: new.map(\.chores.count))
    let batches = try changeset.stagedBatches(rowCounts: counts)
    #expect(
      batches.map(\.changes.description) == [
        "insert section 0", "move row [1, 0] -> [0, 0]", "delete section 1",
      ])
  }
}
