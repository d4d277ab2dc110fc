import Rowan

/// Works a board of lazy rows with a pointer, through a presenter, while its model changes underneath.
///
/// The view must end each step with the model's rows and texts, though it hears only of the changes. The
/// oracle's arrays make a step cost little, so the board can be long.
@MainActor
package struct Viewer {
  private let board: Workboard = Workboard()
  private let view: ReplayingView
  private let seed: Int
  /// About how many cards the board keeps.
  private let size: Int
  private var random: SeededGenerator
  private var lastID: Int = 0

  private var presenter: ListPresenter { view.presenter }

  package init(seed: Int, size: Int) {
    self.seed = seed
    self.size = size
    random = SeededGenerator(seed: seed)
    var measurer = Words()
    measurer.metrics.minimumRowHeight = 30
    measurer.metrics.estimatedRowHeight = 44
    measurer.metrics.isRightToLeft = random.oneIn(5)
    view = ReplayingView(WorkboardView(board: board), measurer: measurer)
    for id in 1...3 {
      let cards = RowArray(newCards(size / 3))
      board.columns.append(.init(id: -id, cards: cards, style: randomStyle(), isLazy: true))
    }
  }

  /// Returns how many changes the view was given.
  package mutating func run(steps: Int) throws -> Int {
    let earlier = view.changeCount
    var log: [String] = []
    do {
      for _ in 0..<steps {
        view.settle()
        log = log.suffix(5) + [act()]
        presenter.driver.flush()
        // This one comes during the animation, and so must wait.
        if random.oneIn(4) { log.append(edit()) }
        view.settle()
        try check()
      }
    } catch {
      throw Fault(description: "viewer, seed \(seed), size \(size): \(error), after \(log)")
    }
    return view.changeCount - earlier
  }

  private func check() throws {
    let dragged = presenter.driver.drag.map { view.rows[$0.path.section][$0.path.row] }
    let sections = presenter.snapshot.sections.indices.filter {
      presenter.snapshot.sections[$0].depth == 2
    }
    for (section, column) in zip(sections, board.columns) {
      let (shown, model) = (view.rows[section], column.cards.map(\.id))
      let isSame =
        dragged == nil
        ? shown == model : shown.filter { $0 != dragged } == model.filter { $0 != dragged }
      try require(isSame, "the view's column \(column.id) is not the model's")
    }
    for row in view.visibleRows {
      let id = ReplayingView.id(of: row)
      let cell = row.path.rowPath.map { view.rows[$0.section][$0.row] }
      try require(cell == id, "the cell at \(row.path) is not that of card \(id)")
      try require(view.cells[id] == row.texts.first, "the cell of card \(id) was not bound again")
    }
    try require(view.area.y == presenter.driver.viewport.y, "the view is at \(view.area.y)")
    try require(presenter.driver.diagnostics.isEmpty, "\(presenter.driver.diagnostics)")
    try presenter.driver.checkInvariants()
    board.drops = []
    board.focusNews = []
  }

  // MARK: Actions

  private mutating func act() -> String {
    let (x, y) = (Double(random.below(400)), Double(random.below(300)))
    switch random.below(16) {
    case 0, 1:
      presenter.begin(random.pick([.lift, .sideways]), atX: x, y: y)
      return "begin a gesture"
    case 2, 3:
      presenter.move(toX: x, y: y)
      presenter.advance(by: 0.1)
      return "move the pointer"
    case 4:
      presenter.endGesture(speed: Double(random.below(2_000) - 1_000))
      return "end the gesture"
    case 5:
      let end = max(0, presenter.layout.height - view.area.height)
      let offset = random.oneIn(4) ? Double(random.below(Int(end) + 1)) : view.area.y + y - 150
      view.area.y = min(max(0, offset), end)
      return "scroll"
    case 6 where random.oneIn(3):
      (view.area.width, view.area.height) = (200 + x, 100 + y)
      return "resize"
    case 7 where !view.visibleRows.isEmpty:
      let row = random.pick(view.visibleRows)
      for field in row.elements where field.kind.isField {
        presenter.driver.send(random.pick([.focus(true), .text("note")]), to: field.id, in: row)
      }
      return "type"
    default:
      return edit()
    }
  }

  /// Half of the edits are on screen.
  private mutating func edit() -> String {
    var index = random.below(board.columns.count)
    var position = random.below(board.columns[index].cards.count + 1)
    if random.oneIn(2), let path = view.visibleRows.randomElement(using: &random)?.path.rowPath {
      index = presenter.snapshot.sections[..<path.section].count { $0.depth == 2 }
      position = min(path.row, board.columns[index].cards.count)
    }
    let count = board.columns[index].cards.count
    let length = random.oneIn(100) ? 600 : random.pick([1, 1, 20])
    let kind = random.below(20)
    switch kind {
    case 0..<8 where count < size / 3:
      board.columns[index].cards.insert(contentsOf: newCards(length), at: position)
    case 0..<8: board.columns[index].cards.removeSubrange(position..<min(count, position + length))
    case 8..<14 where position < count: board.columns[index].cards[position].words += 1
    case 14..<19 where position < count:
      let card = board.columns[index].cards.remove(at: position)
      let target = random.below(board.columns.count)
      let place = random.below(board.columns[target].cards.count + 1)
      board.columns[target].cards.insert(card, at: place)
    default: board.columns[index].style = randomStyle()
    }
    return "edit \(kind) of \(length) at \(position) in column \(index)"
  }

  private mutating func randomStyle() -> PlainLayout.Style {
    PlainLayout.Style(
      random.pick([
        .stack, .stack, .flow, .columns(2), .masonry(columns: 3), .carousel(.ratio(0.4)),
      ]),
      spacing: Double(random.below(2)))
  }

  private mutating func newCards(_ count: Int) -> [Workboard.Card] {
    lastID += count
    return (lastID - count..<lastID).map { Workboard.Card(id: $0, words: random.below(40)) }
  }
}
