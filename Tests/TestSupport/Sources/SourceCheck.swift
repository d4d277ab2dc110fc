import RowanTesting

/// Edits two tables at random, and checks what a person would see of their sources: the right rows, each with
/// its own state, and a reader who stays in place.
@MainActor
package struct SourceCheck {
  private struct Screen: Component {
    let tables: [Table]
    let layout: SectionLayout

    func render(_ hooks: Hooks) -> some Component {
      Each(tables.indices, id: \.self) { number in
        let table = tables[number]
        ListSection(header: "Table", layout: number == 0 ? layout : .stack()) {
          LazyRows(source: table.source) { Record(id: table.ids[$0]) }
          TextLabel("End")
        }
        .stickyHeader()
        .onDrop(of: Int.self) { id, next in
          for other in tables { other.ids.removeAll { $0 == id } }
          table.ids.insert(id, at: next.flatMap(table.ids.firstIndex(of:)) ?? table.ids.count)
        }
      }
    }
  }

  private struct Record: Component {
    let id: Int

    func render(_ hooks: Hooks) -> some Component {
      let stars = hooks.rowState(0)
      TextLabel("\(id) \(stars.value)" + String(repeating: "\n.", count: id % 3))
        .onSelect { stars.value += 1 }.reorderable()
    }
  }

  private var random: SeededGenerator
  private let seed: Int
  private let screen: Screen
  private let list: TestList
  private var stars: [Int: Int] = [:]
  private var nextID: Int = 1_000
  private var drag: ListDrag?

  package init(seed: Int) {
    self.seed = seed
    random = SeededGenerator(seed: seed)
    let layouts: [SectionLayout] = [
      .stack(), .stack(), .grid(columns: 3), .masonry(columns: 2), .carousel(itemWidth: 9),
    ]
    screen = Screen(
      tables: [Table(0..<random.pick([3, 400])), Table(500..<520)], layout: random.pick(layouts))
    list = TestList(screen, width: 30, height: 10)
  }

  package mutating func run(steps: Int) throws {
    for step in 0..<steps {
      do {
        try act()
        try checkRows()
      } catch {
        throw Fault(description: "sources, seed \(seed), step \(step): \(error)")
      }
    }
  }

  private var shownRecords: [SnapshotRow] {
    list.visibleRows.filter { $0.isReorderable }
  }

  private mutating func act() throws {
    let row = shownRecords.randomElement(using: &random)
    switch random.below(9) {
    case 0:
      try list.scroll(by: Double(random.below(40) - 18))
    case 1:
      guard let id = random.pick(screen.tables).ids.randomElement(using: &random) else { return }
      try list.update {
        list.driver.scroll(to: list.snapshot.path(of: id).map(ItemPath.row) ?? .header(0))
      }
    case 2 where drag == nil:
      guard let row, let id = row.id.value(as: Int.self) else { return }
      try list.select(row: row.path)
      stars[id, default: 0] += 1
    case 3:
      try moveDrag(startingAt: row)
    default:
      try edit()
    }
  }

  private mutating func moveDrag(startingAt row: SnapshotRow?) throws {
    guard let drag = drag.take() else {
      let target = RowPath(section: random.below(2), row: row?.path.rowPath?.row ?? 0)
      try list.update {
        self.drag = row.flatMap { list.driver.beginDrag(of: $0) }
        self.drag?.move(to: target)
      }
      return
    }
    try list.update {
      drag.drop()
      list.driver.setRoot(screen)
    }
  }

  private mutating func edit() throws {
    let table = random.pick(screen.tables)
    let before = shownRecords.map { ($0.id, list.layout.frame(of: $0.path)!.y - list.viewport.y) }
    let wasInside = list.viewport.y > 0 && list.viewport.maxY < list.layout.height
    let isReordered = (0...random.below(3)).map { _ in edit(table) }.contains(true)
    stars = stars.filter { id, _ in screen.tables.contains { $0.ids.contains(id) } }
    try list.setRoot(screen)

    let isInside = list.viewport.y > 0 && list.viewport.maxY < list.layout.height
    let survivors = before.compactMap { id, y in list.snapshot.path(of: id).map { (path: $0, y: y) }
    }
    guard wasInside, isInside, !isReordered, drag == nil, screen.layout == .stack(),
      survivors.count > 1
    else { return }
    try require(
      survivors.contains { list.layout.frame(of: $0.path)!.y - list.viewport.y == $0.y },
      "every row has moved")
  }

  /// Returns whether the order has changed.
  private mutating func edit(_ table: Table) -> Bool {
    let shown = shownRecords.randomElement(using: &random)?.id.value(as: Int.self)
    let near = random.oneIn(2) ? shown.flatMap { table.ids.firstIndex(of: $0) } : nil
    let position = near ?? random.below(table.ids.count + 1)
    let count = random.pick([1, 1, 3, 150])
    switch random.below(8) {
    case 0, 1, 2:
      table.ids.insert(contentsOf: nextID..<nextID + count, at: position)
      nextID += count
    case 3, 4, 5:
      table.ids.removeSubrange(position..<min(table.ids.count, position + count))
    case 6 where position < table.ids.count:
      let id = table.ids.remove(at: position)
      table.ids.insert(id, at: random.below(table.ids.count + 1))
      return true
    default:
      table.ids = RowArray(
        random.oneIn(2) ? table.ids.reversed() : table.ids.shuffled(using: &random))
      return true
    }
    return false
  }

  private func checkRows() throws {
    try require(list.diagnostics.isEmpty, "\(list.diagnostics)")
    for row in list.visibleRows where row.texts != ["End"] {
      guard let path = row.path.rowPath, let id = row.id.value(as: Int.self) else {
        throw Fault(description: "\(row.path) has no id")
      }
      try require(
        drag != nil || screen.tables[path.section].ids[path.row] == id, "\(path) has the id \(id)")
      try require(row.texts[0].hasPrefix("\(id) \(stars[id] ?? 0)"), "row \(id) shows \(row.texts)")
    }
    guard drag == nil else { return }
    let counts = list.snapshot.sections.map { $0.rows.count - 1 }
    try require(counts == screen.tables.map(\.ids.count), "the counts are \(counts)")
  }
}
