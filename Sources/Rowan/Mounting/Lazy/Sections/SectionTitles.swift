import RowanStorage

/// The index titles of the sections of a `LazySections`, as runs of equal ones.
@MainActor
struct SectionTitles {
  private struct Title: RunValue {
    let text: String?
  }

  private var titles: RunList<Title>
  /// The first section of each run that has a title.
  private(set) var entries: [IndexEntry] = []

  /// - Complexity: O(*s*) for *s* sections.
  init(count: Int, title: (Int) -> String?) {
    var runs: [ValueRun<Title>] = []
    for index in 0..<count { runs.append(Title(text: title(index)), count: 1) }
    titles = RunList(runs)
    entries = Self.entries(at: starts)
  }

  /// - Complexity: O(log *s*) for each edit, and O(1) for each run, unless `title` has changed.
  mutating func apply(_ changes: Changes<Int>, title: (Int) -> String?) {
    if changes.isStructural {
      let arriving = changes.arriving.map { Arrival(Title(text: title($0)), at: $0) }
      titles.splice(removing: changes.leaving, inserting: arriving)
    }
    for update in changes.updated { titles.set(Title(text: title(update.to)), at: update.to) }
    let starts = starts
    let ends = starts.dropFirst().map(\.index) + [titles.count]
    let isSame = zip(starts, ends).allSatisfy { start, end in
      title(start.index) == start.text && title(end - 1) == start.text
    }
    guard isSame else {
      return self = SectionTitles(count: titles.count, title: title)
    }
    entries = Self.entries(at: starts)
  }

  private var starts: [(index: Int, text: String?)] {
    var starts: [(index: Int, text: String?)] = []
    var cursor = RunList.Cursor(titles)
    var index = 0
    while index < titles.count {
      let run = cursor.advance(to: index)
      starts.append((index, run.value.text))
      index = run.end
    }
    return starts
  }

  private static func entries(at starts: [(index: Int, text: String?)]) -> [IndexEntry] {
    starts.compactMap { index, text in text.map { IndexEntry(title: $0, section: index) } }
  }
}
