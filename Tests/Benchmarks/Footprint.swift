import Foundation
import Rowan
import TestSupport

/// Peak memory, each figure from a process of its own, since a peak never comes down.
@MainActor
enum Footprint {
  static let flag: String = "--footprint"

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
    printRow(
      "LazySections of 100,000, a section", figure(try bytes("sections", rows: 100_000) / 1e5))
  }

  /// One board of about 1,000 rows is edited, scrolled, dragged and typed into. Its peak should level off.
  static func runLong() async throws {
    printRow("\nPeak memory of one list (bytes)", "growth")
    let before = peak()
    var viewer = Viewer(seed: 1, size: 1_000)
    var updates = 0
    for wanted in [1_000, 10_000, 50_000, 100_000, 150_000, 200_000] {
      while updates < wanted {
        updates += try viewer.run(steps: 20)
        await Task.yield()
      }
      printRow("after \(wanted) updates", "\(peak() - before)")
    }
  }

  /// What mounting takes, or else what scrolling past so many rows adds to that.
  private static func lazyGrowth(scrollingPast rows: Int) -> Int {
    func list(_ count: Int) -> some Component {
      LazyRows(count: count) { TextLabel(String(repeating: "line\n", count: $0 % 3) + "end") }
    }
    func scroll(_ driver: ListDriver, past rows: Int) {
      while driver.viewport.y < Double(2 * rows) { driver.scroll(toOffset: driver.viewport.maxY) }
    }
    scroll(mounted(list(10_000)), past: 2_000)
    let before = peak()
    let driver = mounted(list(10_000_000))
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
    guard work != "lazy" else { return print(lazyGrowth(scrollingPast: rows), terminator: "") }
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
