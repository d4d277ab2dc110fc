import RowanStorage

/// The lazy rows that are far away and have state, each at the position of its element.
@MainActor
struct SleepingRows {
  private struct Slot: RunValue {
    var row: LazyRowNode?

    static func == (lhs: Slot, rhs: Slot) -> Bool { lhs.row === rhs.row }
  }

  /// One for each element, or none at all until a row sleeps.
  private var slots: RunList<Slot> = RunList()

  var all: [LazyRowNode] {
    var rows: [LazyRowNode] = []
    slots.search(in: slots.indices) { slot, _, _ in
      if let row = slot.row { rows.append(row) }
      return true
    }
    return rows
  }

  mutating func add(_ row: LazyRowNode, among count: Int) {
    if slots.isEmpty { slots = RunList([ValueRun(Slot(), count: count)]) }
    slots.set(Slot(row: row), at: Int(row.index))
  }

  mutating func take(at index: Int) -> LazyRowNode? {
    guard !slots.isEmpty, let row = slots[index].row else { return nil }
    slots.set(Slot(), at: index)
    return row
  }

  /// Moves the rows with their elements, and returns those whose elements have gone.
  mutating func apply(_ changes: Changes<Int>) -> [LazyRowNode] {
    guard !slots.isEmpty else { return [] }
    let gone = changes.deleted.compactMap { slots[$0].row }
    var arriving = changes.inserted.map { (position: $0, element: Slot()) }
    arriving += changes.moved.map { (position: $0.to, element: slots[$0.from]) }
    arriving.sort { $0.position < $1.position }
    slots.splice(removing: changes.leaving, inserting: arriving)
    return gone
  }
}
