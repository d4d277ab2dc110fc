import RowanTesting
import TestSupport
import Testing

@MainActor @Suite struct PointerTests {
  nonisolated static let layouts: [SectionLayout] = [
    .stack(spacing: 4), .grid(columns: 3, spacing: 8), .flow(spacing: 8),
    .masonry(columns: 3, spacing: 8), .carousel(itemWidth: 90), .carousel(itemWidth: 90, lines: 2),
    .justified(lineHeight: 70, spacing: 4), .custom(Mosaic()),
  ]

  /// Each section's ids.
  let model = Box([Array(0..<14), Array(20..<34)])

  func wall(_ layout: SectionLayout) -> some Component {
    Inline { _ in
      ListBar(.top) { TextLabel("bar").rowHeight(30) }
      Each(0..<2, id: \.self) { section in
        ListSection(layout: layout) {
          LazyRows(model.value[section], id: \.self) { id in
            let row = TextLabel("\(id)").reorderable().rowHeight(Double(40 + id * 37 % 60))
            layout == .flow(spacing: 8) ? row.rowWidth(Double(60 + id * 53 % 120)) : row
          }
        }
        .header { TextLabel("header").rowHeight(50) }.stickyHeader()
        .onDrop(of: Int.self) { id, next in
          model.value = model.value.map { $0.filter { $0 != id } }
          let place = model.value[section].firstIndex { $0 == next }
          model.value[section].insert(id, at: place ?? model.value[section].count)
        }
      }
    }
  }

  func shown(_ view: PlainView) -> [[Int]] {
    view.presenter.snapshot.sections.map { $0.rows.compactMap { $0.id.value() } }
  }

  @Test(arguments: layouts.indices) func aDropLandsWhereTheGapShowed(layout: Int) {
    var random = SeededGenerator(seed: layout)
    let view = PlainView(wall(Self.layouts[layout]))
    view.wantsAnimatedChanges = true
    var nextID = 100
    var drops = 0
    func point() -> (x: Double, y: Double) {
      (.random(in: 0..<400, using: &random), .random(in: -30..<300, using: &random))
    }
    for round in 0..<25 {
      let starts = (0..<30).map { _ in point() }
      guard starts.contains(where: { view.presenter.begin(.lift, atX: $0.x, y: $0.y) }) else {
        continue
      }
      for _ in 0..<8 {
        let section = Int.random(in: 0..<2, using: &random)
        let place = Int.random(in: 0...model.value[section].count, using: &random)
        switch Int.random(in: 0..<6, using: &random) {
        case 0:
          nextID += 1
          model.value[section].insert(nextID, at: place)
        case 1 where place < model.value[section].count: model.value[section].remove(at: place)
        case 2: view.presenter.driver.scroll(by: .random(in: -200...200, using: &random))
        default:
          let next = point()
          view.presenter.move(toX: next.x, y: next.y)
        }
        view.drawFrame()
      }
      let isTaken = view.presenter.driver.drag?.isRefused == false
      let expected = isTaken ? shown(view) : model.value
      view.presenter.endGesture()
      view.settle()
      #expect(model.value == expected && shown(view) == expected, "round \(round)")
      drops += isTaken ? 1 : 0
    }
    #expect(drops > 5)
  }

  @Test(arguments: layouts.indices) func aCreepingPointerNeverSendsTheGapToAndFro(layout: Int)
    throws
  {
    let list = TestList(wall(Self.layouts[layout]), width: 320, height: 900)
    var random = SeededGenerator(seed: layout)
    for _ in 0..<25 {
      let drag = try #require(list.driver.beginDrag(of: list.row(1)))
      let (x, y) = (
        Double.random(in: 0..<310, using: &random), Double.random(in: 50..<300, using: &random)
      )
      var places: [RowPath] = []
      for step in 0..<10 {
        drag.move(toX: x + Double(step), y: y)
        if places.last != drag.path { places.append(drag.path) }
      }
      try list.update { drag.cancel() }
      #expect(Set(places).count == places.count, "from \(x), \(y)")
    }
  }

  @Test func theGapKeepsClearOfAStuckHeaderAndTheListScrollsFromItsEdge() throws {
    model.value[0] = Array(100..<200)
    let list = TestList(wall(.stack()), width: 320, height: 430)
    try list.scroll(to: 140, at: .top)
    let offset = list.viewport.y
    let drag = try #require(list.driver.beginDrag(of: list.row(140)))
    for y in [55.0, 60] {
      drag.move(toX: 9, y: y)
      drag.scrollNearEdges(for: 0.5)
    }
    #expect(list.viewport.y == offset)
    drag.move(toX: 9, y: 300)
    drag.move(toX: 9, y: -20)
    #expect(try list.frame(ofRow: 140).y == offset + 50)
    drag.move(toX: 9, y: 55)
    drag.scrollNearEdges(for: 0.5)
    #expect(list.visibleRows[0].id.value() ?? 140 < 137)
  }

  @Test func theGapComesBackUnderAStillPointer() throws {
    model.value[0] = Array(100..<200)
    let list = TestList(wall(.stack()), width: 320, height: 430)
    let drag = try #require(list.driver.beginDrag(of: list.row(101)))
    drag.move(toX: 9, y: 200)
    try list.scroll(by: 1_000)
    try list.update { drag.scrollNearEdges(for: 0) }
    #expect(abs(try list.frame(ofRow: 101).y - list.viewport.y - 200) < 100)
  }
}
