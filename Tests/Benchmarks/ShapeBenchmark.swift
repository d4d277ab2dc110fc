import Rowan

/// The whole update for data that is not one flat array, with 40 lines in view.
///
/// Each seed has other data and another edit.
@MainActor
enum ShapeBenchmark {
  static func run() {
    printRow("\nData of any shape (joins)", "median", "worst", "target")
    lazySections()
    eagerSections()
    outline()
    source()
    sourceWithState()
    filter()
    sort()
    measured("grid", .grid(columns: 4))
    measured("masonry", .masonry(columns: 4))
    measured("carousel of 3 lines", .carousel(itemWidth: 10, lines: 3))
  }

  /// `work` gives a time for each of the names.
  private static func report(
    _ rows: KeyValuePairs<String, Double?>, _ work: (inout RandomSource) -> [Double]
  ) {
    for ((name, target), time) in zip(rows, spreads(work)) {
      printRow(
        name, figure(time.median / standardJoin), figure(time.worst / standardJoin),
        target.map { "\($0)" } ?? "")
    }
  }

  /// Goes back and forth between two roots, and gives the time of each way.
  private static func updates(
    from old: some Component, to new: some Component, in driver: ListDriver? = nil
  )
    -> (there: Double, back: Double)
  {
    let driver = driver ?? mounted(old)
    func time(_ root: some Component) -> Double {
      milliseconds(runs: 1) {
        driver.setRoot(root)
        driver.flush()
      }
    }
    let times = (0..<7).map { _ in (time(new), time(old)) }
    return (times.map(\.0).min() ?? 0, times.map(\.1).min() ?? 0)
  }

  // MARK: Sections

  private static func lazySections() {
    report([
      "LazySections of 100,000: first screen": 3, "  delete a row, in a RowArray": 0.1,
      "  change the columns": 1,
      "  add a section": nil, "  scroll to the last row by its id": nil,
    ]) { random in
      let library = LazyLibrary(days: RowArray(Day.some(100_000, using: &random)))
      var (deleting, regridding, adding) = (library, library, library)
      deleting.days[.random(in: 0..<2, using: &random)].photos.remove(
        at: .random(in: 0..<20, using: &random))
      regridding.columns = 5
      adding.days.insert(
        Day(id: -1, photos: [Item(id: -1)]), at: .random(in: 0..<100_000, using: &random))
      let snapshot = mounted(library).snapshot
      return [milliseconds(runs: 5) { mounted(library) }]
        + [deleting, regridding, adding].map { updates(from: library, to: $0).there }
        + [milliseconds(runs: 3) { snapshot.path(of: library.days[99_999].photos[0].id) }]
    }
  }

  private static func eagerSections() {
    report(["3,000 sections by Each: delete a row": 1, "  change the columns": 3]) { random in
      let library = EagerLibrary(days: Day.some(3_000, using: &random))
      var (deleting, regridding) = (library, library)
      deleting.days[.random(in: 0..<2, using: &random)].photos.remove(
        at: .random(in: 0..<20, using: &random))
      regridding.columns = 5
      return [deleting, regridding].map { updates(from: library, to: $0).there }
    }
  }

  // MARK: Trees

  private struct File: Identifiable {
    let id: Int
    var children: [File] = []
  }

  private struct Tree: Component {
    let files: [File]
    var open: Set<Int>

    func render(_ hooks: Hooks) -> some Component {
      LazyOutline(files, children: \.children, expanded: open) { node in
        TextLabel("File \(node.element.id)").rowInsets(
          Insets(horizontal: Double(node.depth) * 2, vertical: 0))
      }
    }
  }

  /// A hundred folders of a hundred of a hundred, of which nine are unfolded.
  private static func outline() {
    func folder(_ id: Int, depth: Int) -> File {
      File(
        id: id,
        children: depth == 0 ? [] : (1...100).map { folder(id * 101 + $0, depth: depth - 1) })
    }
    let files = folder(0, depth: 3).children
    report([
      "LazyOutline of 1,000,000: first screen": 0.2, "  unfold a node of 100": 0.2,
      "  fold it": 0.2,
    ]) { random in
      let folded = Tree(files: files, open: Set((21...100).shuffled(using: &random).prefix(9)))
      var unfolded = folded
      unfolded.open.insert(.random(in: 1...20, using: &random))
      let times = updates(from: folded, to: unfolded)
      return [milliseconds { mounted(folded) }, times.there, times.back]
    }
  }

  // MARK: Sources

  private struct Window: RowSource, Component {
    let ids: Range<Int>

    var count: Int { ids.count }
    var version: Int { ids.hashValue }
    func id(at index: Int) -> Int { ids.lowerBound + index }
    func index(of id: Int) -> Int? { ids.contains(id) ? id - ids.lowerBound : nil }

    func render(_ hooks: Hooks) -> some Component {
      LazyRows(source: self) { TextLabel("Row \(id(at: $0))") }
    }
  }

  private static func source() {
    report(["RowSource of 10,000,000: first screen": nil, "  add rows at both ends": nil]) {
      random in
      let old = Window(ids: 0..<10_000_000)
      let growth = Int.random(in: 1...100, using: &random)
      let driver = mounted(old)
      driver.scroll(to: .row([0, .random(in: 0..<9_000_000, using: &random)]))
      let new = Window(ids: -growth..<10_000_000 + growth)
      return [milliseconds { mounted(old) }, updates(from: old, to: new, in: driver).there]
    }
  }

  private struct Starred: Component {
    let window: Window

    func render(_ hooks: Hooks) -> some Component {
      LazyRows(source: window) { _ in
        let isStarred = hooks.state(false)
        TextLabel(isStarred.value ? "Starred" : "Plain")
      }
    }
  }

  private static func sourceWithState() {
    let old = Starred(window: Window(ids: 0..<10_000_000))
    let driver = mounted(old)
    while driver.viewport.y < 100_000 { driver.scroll(toOffset: driver.viewport.maxY) }
    report(["  the same, past 100,000 rows with state": nil]) { random in
      let growth = Int.random(in: 1...100, using: &random)
      let new = Starred(window: Window(ids: -growth..<10_000_000 + growth))
      return [updates(from: old, to: new, in: driver).there]
    }
  }

  // MARK: Flat rows

  private static func sort() {
    let all = (0..<20_000).map(Chore.init)
    let figures = spreads { random in
      [all.shuffled(using: &random), all.reversed()].flatMap { sorted in
        let update = updates(from: FilteredChores(chores: all), to: FilteredChores(chores: sorted))
          .there
        return [update / standardJoin, update / milliseconds { Changes(from: all, to: sorted) }]
      }
    }
    let names = [
      "Sort 20,000 lazy rows", "  in times the diff alone", "Reverse them",
      "  in times the diff alone",
    ]
    for (index, spread) in figures.enumerated() {
      printRow(
        names[index], figure(spread.median), figure(spread.worst),
        index.isMultiple(of: 2) ? "" : "4.0")
    }
  }

  private static func filter() {
    let all = (0..<50_000).map(Chore.init)
    report(["Filter 50,000 lazy rows to 500": 1.5, "  and back": 1.5]) { random in
      let few = all.indices.shuffled(using: &random).prefix(500).sorted().map { all[$0] }
      let times = updates(from: FilteredChores(chores: all), to: FilteredChores(chores: few))
      return [times.there, times.back]
    }
  }

  private struct FilteredChores: Component {
    let chores: [Chore]

    func render(_ hooks: Hooks) -> some Component {
      ListSection("open", header: "Open") {
        LazyRows(chores) { chore in
          Row {
            TextLabel(chore.title).grow()
            PushButton("Done") {}
          }
        }
      }
    }
  }

  private struct Tiles: Component {
    let layout: SectionLayout
    var tiles: RowArray<Item<Int>>

    func render(_ hooks: Hooks) -> some Component {
      ListSection(layout: layout) {
        LazyRows(tiles) { TextLabel("Tile").height(.fixed(Double(1 + $0.value))) }
      }
    }
  }

  private static func measured(_ name: String, _ layout: SectionLayout) {
    report(["Insert in 100,000 measured: \(name)": 1]) { random in
      let old = Tiles(
        layout: layout,
        tiles: RowArray(
          (0..<100_000).map { Item(id: $0, value: .random(in: 0..<5, using: &random)) }))
      var new = old
      new.tiles.insert(Item(id: -1), at: 50_000)
      let driver = mounted(old)
      driver.measureAll()
      return [updates(from: old, to: new, in: driver).there]
    }
  }
}
