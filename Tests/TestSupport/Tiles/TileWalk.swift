import RowanTesting

/// Jumps, scrolls, resizes and edits a wall of tiles at random, and checks what a person would see.
@MainActor
package struct TileWalk {
  private typealias Screen = [Int: Frame]

  private var random: SeededGenerator
  private let seed: Int
  private var wall: TileWall
  private let list: TestList
  private var nextID: Int
  private var steps: [String] = []

  package init(_ kind: TileWall.Kind, seed: Int) {
    var random = SeededGenerator(seed: seed)
    let count = [700, 40, 2_000][seed / 2 % 3]
    let tiles = (0..<count).map { Tile(id: $0, using: &random) }
    wall = TileWall(kind: kind, isLazy: seed.isMultiple(of: 2), tiles: tiles)
    list = TestList(wall, width: 63, height: 24)
    nextID = count
    self.seed = seed
    self.random = random
  }

  /// Reads the wall from its top, and compares every frame with the plain one.
  package mutating func readFromTop() throws {
    let expected = plainFrames
    try check(
      frames(of: ListLayout(ListSnapshot(wall), width: 63)) == expected, "a fresh layout differs")
    for _ in 0..<30 {
      try scroll(by: Double(random.below(60) - 12))
      try checkScreen(against: expected)
    }
  }

  package mutating func run(steps count: Int) throws {
    for _ in 0..<count {
      let before = screen
      switch random.below(12) {
      case 0, 1: try jump()
      case 2: try resize()
      case 3, 4: try edit()
      case 5, 6: try scroll(by: Double(random.below(30)))
      default: try scroll(by: -Double(random.below(random.oneIn(6) ? 200 : 30)))
      }
      try checkForOverlapsAndHoles(after: before)
      if wall.kind == .declaredMosaic { try checkScreen(against: plainFrames) }
      try check(list.diagnostics.isEmpty, "\(list.diagnostics)")
    }
    list.measureAll()
    try check(frames(of: list.layout) == plainFrames, "measuring all leaves other frames")
  }

  // MARK: Steps

  private mutating func jump() throws {
    let id = random.pick(wall.tiles).id
    steps.append("jump to \(id)")
    if random.oneIn(5) {
      try list.scroll(by: random.pick([.infinity, -.infinity, 900, -900]))
    } else {
      try list.scroll(to: id, at: random.pick([.top, .center, .bottom]))
      try check(screen[id] != nil, "the target does not show")
      if showsTop { try checkScreen(against: plainFrames) }
    }
  }

  private mutating func resize() throws {
    steps.append("resize")
    try list.resize(width: random.pick([63, 75, 87]), height: random.pick([9, 24, 40]))
  }

  private mutating func scroll(by distance: Double) throws {
    steps.append("scroll by \(distance)")
    let before = screen
    try list.scroll(by: distance)
    if distance > 0 { try checkLinesAreFull(after: before) }
    // The manual has a longer scroll jump, and a jump lays the screen out afresh.
    guard abs(distance) <= 20 * list.viewport.height else { return }
    let moves = screen.compactMap { id, frame in
      before[id].map { [frame.x - $0.x, frame.y - $0.y] }
    }
    try check(
      Set(moves).count <= 1 && moves.allSatisfy { $0[0] == 0 },
      "the screen is rearranged" + change(from: before))
  }

  private mutating func edit() throws {
    let before = screen
    let firstShown = wall.tiles.firstIndex { before[$0.id] != nil } ?? 0
    let index = max(
      0, min(wall.tiles.count - 1, firstShown + random.pick([-500, -30, -9, -1, 0, 1, 2, 7, 90])))
    steps.append("edit at \(index), with \(firstShown) first")
    let isAbove = try isAboveScreen(wall.tiles[index].id)
    switch random.below(3) {
    case 0: wall.tiles[index] = Tile(id: wall.tiles[index].id, using: &random)
    case 1 where wall.tiles.count > 20: wall.tiles.remove(at: index)
    default:
      let ids = nextID..<nextID + random.pick([1, 2, 20])
      wall.tiles.insert(contentsOf: ids.map { Tile(id: $0, using: &random) }, at: index)
      nextID = ids.upperBound
    }
    if random.oneIn(3), wall.tiles.count > firstShown + 300 { wall.tiles.removeLast() }
    try list.setRoot(wall)

    let keepsScreen = [.masonry, .justified, .mosaic, .chips].contains(wall.kind)
    guard keepsScreen, isAbove, !showsTop else { return }
    try check(
      before.allSatisfy { screen[$0] == $1 },
      "an edit above has moved the screen" + change(from: before))
  }

  // MARK: Looking

  private var plainFrames: [Frame] {
    PlainTiles(tiles: wall.tiles, width: list.layout.width).frames(in: wall.kind)
  }

  /// A line shows if any of its tiles does.
  private func isAboveScreen(_ id: Int) throws -> Bool {
    let firstTop = wall.kind == .masonry ? 0 : min(0, screen.values.map(\.y).min() ?? 0)
    return try list.frame(ofRow: id).maxY <= list.viewport.y + firstTop
  }

  private var showsTop: Bool { list.viewport.y <= 1 }
  private var shown: [PlacedItem] { list.layout.items(in: list.viewport) }

  /// The tiles that show, from the viewport's corner.
  private var screen: Screen {
    var frames: Screen = [:]
    for item in shown where item.row.path.rowPath != nil {
      var frame = item.frame
      frame.y -= list.viewport.y
      frames[item.row.id.value() ?? -1] = frame
    }
    return frames
  }

  private func change(from before: Screen) -> String {
    [before, screen].map {
      "\n  " + $0.sorted { $0.key < $1.key }.map { "\($0) \($1)" }.joined(separator: ", ")
    }.joined()
  }

  private func frames(of layout: ListLayout) -> [Frame] {
    wall.tiles.indices.compactMap { layout.frame(of: [0, $0]) }
  }

  private func checkScreen(against expected: [Frame]) throws {
    let viewport = list.viewport
    let wanted = expected.enumerated().filter { $1.y < viewport.maxY && $1.maxY > viewport.y }
    let rows = shown.filter { $0.row.path.rowPath != nil }
    try check(
      rows.map(\.row.path.rowPath?.row) == wanted.map(\.offset)
        && rows.map(\.frame) == wanted.map(\.element), "the screen is not that of a plain layout")
  }

  private func checkForOverlapsAndHoles(after before: Screen) throws {
    let frames = shown.map(\.frame)
    for (index, frame) in frames.enumerated() {
      let overlaps = frames[..<index].contains {
        $0.x < frame.maxX && frame.x < $0.maxX && $0.y < frame.maxY && frame.y < $0.maxY
      }
      try check(!overlaps && frame.maxX <= list.layout.width, "\(frame) overlaps or sticks out")
    }
    let bottom = min(list.viewport.maxY, list.layout.height)
    for y in stride(from: list.viewport.y, to: bottom - 1, by: 1) {
      try check(
        frames.contains { $0.y < y + 2 && $0.maxY > y },
        "nothing shows at \(y - list.viewport.y)" + change(from: before))
    }

  }

  /// A seam is removed once it is below the screen, so no line that comes in from there has room for the next tile.
  private func checkLinesAreFull(after before: Screen) throws {
    guard wall.kind != .masonry, let last = wall.tiles.lastIndex(where: { before[$0.id] != nil })
    else { return }
    let rows = shown.compactMap { $0.row.path.rowPath?.row }
    for row in rows where row > last && row + 1 < wall.tiles.count {
      let frames = [row, row + 1].compactMap { list.layout.frame(of: [0, $0]) }
      guard frames[1].x == 0, frames[0].y - list.viewport.y >= 0 else { continue }
      let room = list.layout.width - frames[0].maxX
      let isFull =
        [.justified, .mosaic, .declaredMosaic].contains(wall.kind)
        ? room == 0 : room <= plainFrames[row + 1].width
      try check(
        isFull, "the line that ends with tile \(wall.tiles[row].id) is short" + change(from: before)
      )
    }
  }

  private func check(_ holds: Bool, _ message: @autoclosure () -> String) throws {
    guard !holds else { return }
    throw Fault(
      description:
        "\(wall.kind), seed \(seed), step \(steps.count), after \(steps.suffix(4)): \(message())")
  }
}
