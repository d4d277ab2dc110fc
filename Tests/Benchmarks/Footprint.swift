import Foundation
import Rowan
import TestSupport

/// Peak memory, each figure from a process of its own, since a peak never comes down.
@MainActor
enum Footprint {
  static let flag: String = "--footprint"

  private enum Hook: String, CaseIterable {
    case state, rowState
  }

  static func run() throws {
    printRow("\nPeak memory beyond the input (bytes a row)", "100,000", "1,000,000", "total ratio")
    for work in ["join", "shuffled diff", "mount"] {
      let (small, large) = (try bytes(work, rows: 100_000), try bytes(work, rows: 1_000_000))
      printRow(work, figure(small / 1e5), figure(large / 1e6), figure(large / small))
    }
    printRow("diff from ten ids", figure(try bytes("repeats", rows: 100_000) / 1e5))

    printRow("\nLazyRows of 10,000,000 (bytes)", "mounted", "a row passed")
    printRow(
      "rows of one to three lines", figure(try bytes("lazy", rows: 0)),
      figure(try bytes("lazy", rows: 500_000) / 5e5))
    for hook in Hook.allCases {
      printRow(
        "rows with an unset \(hook)", "", figure(try bytes(hook.rawValue, rows: 200_000) / 2e5))
    }
    printRow(
      "LazySections of 100,000, a section", figure(try bytes("sections", rows: 100_000) / 1e5))
  }

  /// One list of 1,000 rows is edited, scrolled and typed into. Its peak should level off.
  static func runLong() async {
    printRow("\nPeak memory of one list (bytes)", "growth")
    let before = peak()
    var random = RandomSource(seed: 1)
    var ids = RowArray(0..<1_000)
    let driver = mounted(Notes(ids: ids))
    for update in 1...200_000 {
      ids.remove(at: random.below(1_000))
      ids.insert(1_000 + update, at: random.below(1_000))
      driver.setRoot(Notes(ids: ids))
      driver.flush()
      driver.scroll(by: Double(random.below(81) - 40))
      if let row = driver.layout.items(in: driver.viewport).first?.row {
        driver.send(.text("note"), to: row.elements[0].id, in: row)
      }
      if update.isMultiple(of: 100) { await Task.yield() }
      if [1_000, 10_000, 100_000, 200_000].contains(update) {
        printRow("after \(update) updates", "\(peak() - before)")
      }
    }
  }

  private struct Notes: Component {
    let ids: RowArray<Int>

    func render(_ hooks: Hooks) -> some Component {
      LazyRows(ids, id: \.self) { _ in
        let draft = hooks.rowState("")
        TextInput("Note", text: draft.value) { draft.value = $0 }
      }
    }
  }

  private struct Paragraphs: Component {
    let count: Int
    let hook: Hook?

    func render(_ hooks: Hooks) -> some Component {
      LazyRows(count: count) { index in
        let note = hook.map { $0 == .state ? hooks.state("end") : hooks.rowState("end") }
        TextLabel(String(repeating: "line\n", count: index % 3) + (note?.value ?? "end"))
      }
    }
  }

  /// What mounting takes, or else what scrolling past so many rows adds to that.
  private static func lazyGrowth(scrollingPast rows: Int, with hook: Hook?) -> Int {
    func scroll(_ driver: ListDriver, past rows: Int) {
      while driver.viewport.y < Double(2 * rows) { driver.scroll(toOffset: driver.viewport.maxY) }
    }
    scroll(mounted(Paragraphs(count: 10_000, hook: hook)), past: 2_000)
    let before = peak()
    let driver = mounted(Paragraphs(count: 10_000_000, hook: hook))
    scroll(driver, past: rows)
    return withExtendedLifetime(driver) { peak() - before }
  }

  /// The days are made one by one, so that no spare memory is left for the list to use unseen.
  private static func sectionGrowth(count: Int) -> Int {
    var random = RandomSource(seed: 1)
    var days = RowArray<Day>()
    for id in 0..<count { days.append(Day(id: id, photos: Day.some(1, using: &random)[0].photos)) }
    _ = mounted(LazyLibrary(days: RowArray(days.prefix(100))))
    let before = peak()
    return withExtendedLifetime(mounted(LazyLibrary(days: days))) { peak() - before }
  }

  static func report(_ work: String, rows: Int) {
    guard work != "sections" else { return print(sectionGrowth(count: rows), terminator: "") }
    if case let hook = Hook(rawValue: work), work == "lazy" || hook != nil {
      return print(lazyGrowth(scrollingPast: rows, with: hook), terminator: "")
    }
    var random = RandomSource(seed: 1)
    let old = (0..<rows).map { Item(id: work == "repeats" ? $0 % 10 : $0) }
    let new = old.shuffled(using: &random)
    _ = mounted(Lines(items: [Item(id: 0)]))
    let before = peak()
    let result: Any =
      switch work {
      case "join": join(old, new)
      case "mount": mounted(Lines(items: old))
      default: Changes(from: old, to: new)
      }
    withExtendedLifetime(result) { print(peak() - before, terminator: "") }
  }

  private static func bytes(_ work: String, rows: Int) throws -> Double {
    #if !os(macOS) && !os(Linux)
      return .nan
    #else
      let (child, output) = (Process(), Pipe())
      child.executableURL = Bundle.main.executableURL
      child.arguments = [flag, work, "\(rows)"]
      child.standardOutput = output
      try child.run()
      return Double(
        String(decoding: output.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)) ?? .nan
    #endif
  }

  private static func peak() -> Int {
    var usage = rusage()
    getrusage(0, &usage)
    #if os(Linux)
      return usage.ru_maxrss * 1_024
    #else
      return usage.ru_maxrss
    #endif
  }
}
