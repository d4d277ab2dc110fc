import RowanStorage

/// How one render of a `LazySections` gives its index titles.
enum TitleSource {
  /// Every title, as the render has read them.
  case read(SectionTitles)
  /// A title is stored in its element, and so need be read only when that changes.
  case stored(AnyKeyPath, (Int) -> String?)

  var keyPath: AnyKeyPath? { if case .stored(let keyPath, _) = self { keyPath } else { nil } }
}

/// The index titles of the sections of a `LazySections`, as runs of equal ones.
@MainActor
struct SectionTitles {
  private struct Title: RunValue {
    let text: String?
  }

  private var titles: RunList<Title>

  /// - Complexity: O(*s*) for *s* sections.
  init(count: Int, title: (Int) -> String?) {
    var runs: [ValueRun<Title>] = []
    for index in 0..<count { runs.append(Title(text: title(index)), count: 1) }
    titles = RunList(runs)
  }

  /// The first section of each run that has a title.
  ///
  /// - Complexity: O(1) for each run.
  var entries: [IndexEntry] {
    var entries: [IndexEntry] = []
    var cursor = RunList.Cursor(titles)
    var index = 0
    while index < titles.count {
      let run = cursor.advance(to: index)
      if let title = run.value.text { entries.append(IndexEntry(title: title, section: index)) }
      index = run.end
    }
    return entries
  }

  /// - Complexity: O(log *s*) for each edit.
  mutating func apply(_ changes: Changes<Int>, title: (Int) -> String?) {
    if changes.isStructural {
      let arriving = changes.arriving.map { Arrival(Title(text: title($0)), at: $0) }
      titles.splice(removing: changes.leaving, inserting: arriving)
    }
    for update in changes.updated { titles.set(Title(text: title(update.to)), at: update.to) }
  }
}
