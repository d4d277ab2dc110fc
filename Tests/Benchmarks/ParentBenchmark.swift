import Rowan

struct Chore: Identifiable, Equatable {
  let id: Int
  var title: String
  var isDone: Bool = false

  init(id: Int) {
    self.id = id
    title = "Chore \(id)"
  }
}

/// The README's list: the parent owns the data, and each row is written inline.
///
/// It is generic, so the compiler cannot fit Rowan's loops to the elements. That is the slower case.
struct LazyChores<Chores: RandomAccessCollection<Chore>>: Component {
  let chores: Chores

  func render(_ hooks: Hooks) -> some Component {
    let finished = hooks.state(0)
    ListSection("open", header: "Open") {
      LazyRows(chores) { chore in
        Row {
          TextLabel(chore.title).grow()
          PushButton("Done") { finished.value = chore.id }
        }
      }
    }
  }
}

/// The whole update when a parent renders with other data, and 40 rows are in view.
@MainActor
enum ParentBenchmark {
  private struct Tag: Element, Equatable {
    let item: Item<Int>

    var body: some Element { TextLabel("Row \(item.id &+ item.value)") }
  }

  private static let edits: [String] = ["one edit", "one insert", "first to last"]

  static func runLazy() {
    printHeading(
      "LazyRows, array (join: \(figure(standardJoin)) ms)", short: "1,000", long: "100,000")
    let (small, large) = (lazyArray(1_000), lazyArray(100_000))
    let names = ["mount"] + edits + ["the same array"]
    for (index, name) in names.enumerated() {
      printRow(name, short: small[index], long: large[index])
    }

    printHeading("LazyRows, RowArray", short: "1,000", long: "10,000,000")
    let (few, many) = (lazyRowArray(1_000), lazyRowArray(10_000_000))
    for (index, name) in (names + ["Changes alone, one edit", "scroll by a screen"]).enumerated() {
      printRow(name, short: few[index], long: many[index])
    }
    readingInOrder()
  }

  static func runEager() {
    printRow(
      "\nEach of 100,000 (join: \(figure(standardJoin)) ms)", "median (ms)", "worst", "joins")
    let items = (0..<100_000).map { Item(id: $0) }
    // Mounting again for each seed would scatter the nodes over a used heap, as no app does.
    let (components, elements) = (mounted(Lines(items: items)), mounted(tags(items)))
    let updates = spreads { random in
      let versions = versions(of: items, new: Item(id: -1), &random) { $0.value = 1 }
      return versions.map { update(components, from: items, to: $0, steps: 2) { Lines(items: $0) } }
        + [update(elements, from: items, to: versions[0], steps: 2, root: tags)]
        + [milliseconds { components.snapshot.path(of: 99_999) }]
    }
    let times = spreads { _ in [milliseconds(runs: 1) { mounted(Lines(items: items)) }] } + updates
    let names =
      ["mount components"] + edits + ["one edit among elements", "find the last row by id"]
    for (name, time) in zip(names, times) {
      printRow(name, figure(time.median), figure(time.worst), figure(time.median / standardJoin))
    }
  }

  private static func tags(_ items: [Item<Int>]) -> some Component { Each(items) { Tag(item: $0) } }

  /// The data after each of the three edits. The edited row is in view.
  private static func versions<Rows: MutableCollection & RangeReplaceableCollection>(
    of rows: Rows, new: Rows.Element, _ random: inout RandomSource,
    edit: (inout Rows.Element) -> Void
  ) -> [Rows] where Rows.Index == Int {
    var (edited, inserted, rotated) = (rows, rows, rows)
    edit(&edited[.random(in: 0..<39, using: &random)])
    inserted.insert(new, at: .random(in: 1..<39, using: &random))
    rotated.append(rotated.remove(at: 0))
    return [edited, inserted, rotated]
  }

  /// Goes back and forth between two versions, so that editing the data is not timed.
  @inline(__always)
  private static func update<Rows>(
    _ driver: ListDriver? = nil, from old: Rows, to new: Rows, steps: Int = 40,
    root: (Rows) -> some Component
  ) -> Double {
    let driver = driver ?? mounted(root(old))
    return milliseconds(steps: steps) { step in
      driver.setRoot(root(step.isMultiple(of: 2) ? new : old))
      driver.flush()
    }
  }

  private static func lazyArray(_ count: Int) -> [Spread] {
    let chores = (0..<count).map(Chore.init)
    return spreads { random in
      let versions = versions(of: chores, new: Chore(id: -1), &random) { $0.title = "Edited" }
      return [milliseconds(runs: 30) { mounted(LazyChores(chores: chores)) }]
        + (versions + [chores]).map { update(from: chores, to: $0) { LazyChores(chores: $0) } }
    }
  }

  private static func lazyRowArray(_ count: Int) -> [Spread] {
    let chores = RowArray((0..<count).lazy.map(Chore.init))
    return spreads { random in
      let versions = versions(of: chores, new: Chore(id: -1), &random) { $0.title = "Edited" }
      var edits = 0
      let diff = milliseconds(steps: 100) { _ in
        edits += Changes(from: chores, to: versions[0]).updated.count
      }
      let start = Double(Int.random(in: 20..<count - 900, using: &random))
      let scroll = (0..<3).map { _ in
        let driver = mounted(LazyChores(chores: chores))
        driver.scroll(toOffset: start)
        return milliseconds(runs: 1) {
          for _ in 0..<20 { driver.scroll(toOffset: driver.viewport.maxY) }
        } / 20
      }
      return [milliseconds(runs: 30) { mounted(LazyChores(chores: chores)) }]
        + (versions + [chores]).map { update(from: chores, to: $0) { LazyChores(chores: $0) } }
        + [diff, scroll.min() ?? 0]
    }
  }

  /// Off the main actor, where the compiler would check the executor for each element.
  private nonisolated static func readingInOrder() {
    let array = (0..<1_000_000).map(Chore.init)
    let rows = RowArray(array)
    var sums = (plain: 0, chunked: 0)
    let plain = milliseconds { sums.plain &+= array.reduce(0) { $0 &+ $1.id } }
    let chunked = milliseconds { sums.chunked &+= rows.reduce(0) { $0 &+ $1.id } }
    // Using the sums keeps the compiler from dropping the loops.
    precondition(sums.plain == sums.chunked)
    printRow("\nReading 1,000,000 in order", "Array (ms)", "RowArray", "ratio")
    printRow("sum of the ids", figure(plain), figure(chunked), figure(chunked / plain))
  }
}
