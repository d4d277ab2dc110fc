import Rowan

/// A one-label row.
struct Line: Component, Equatable {
  let item: Item<Int>

  func render(_ hooks: Hooks) -> some Component { TextLabel("Row \(item.id &+ item.value)") }
}

struct Lines: Component {
  let items: [Item<Int>]

  func render(_ hooks: Hooks) -> some Component {
    ListSection("all") { Each(items) { Line(item: $0) } }
  }
}

@MainActor
func mounted(_ root: some Component) -> ListDriver {
  let driver = ListDriver(root)
  driver.resize(width: 80, height: 40)
  driver.flush()
  return driver
}

/// The whole update: render, flatten, diff and layout.
@MainActor
enum LiveBenchmark {
  private struct Mood {
    var edits: Int = 0
    var hasDetail: Bool = false
  }

  private final class Remote {
    var states: [StateRef<Mood>] = []
  }

  private struct StatefulLine: Component, Equatable {
    let id: Int
    let remote: Remote

    nonisolated static func == (lhs: Self, rhs: Self) -> Bool { lhs.id == rhs.id }

    func render(_ hooks: Hooks) -> some Component {
      let mood = hooks.state(Mood())
      let _ = remote.states.count == id ? remote.states.append(mood) : ()
      TextLabel("Row \(id &+ mood.value.edits)")
      if mood.value.hasDetail { TextLabel("Detail") }
    }
  }

  static func runStateChanges() {
    printHeading(
      "One row's state (join: \(figure(standardJoin)) ms)", short: "1,000", long: "1,000,000")
    for sectionSize in [nil, 100] {
      let (small, large) = (stateChanges(1_000, sectionSize), stateChanges(1_000_000, sectionSize))
      for (name, (small, large)) in zip(["text", "add or remove a row"], zip(small, large)) {
        printRow(
          name + (sectionSize == nil ? "" : ", in sections of 100"), short: small, long: large)
      }
    }
    printHeading("From a change to a view's batch, by sections", short: "100", long: "10,000")
    printRow(
      "add or remove a row", short: batchEdits(sections: 100), long: batchEdits(sections: 10_000))
  }

  /// Each change is to a random row, so that little is in the cache.
  private static func stateChanges(_ count: Int, _ sectionSize: Int?) -> [Spread] {
    let (remote, size) = (Remote(), sectionSize ?? count)
    let driver = mounted(
      Each(0..<count / size, id: \.self) { section in
        ListSection(section) {
          Each(section * size..<(section + 1) * size, id: \.self) {
            StatefulLine(id: $0, remote: remote)
          }
        }
      })
    return spreads { random in
      @MainActor func time(_ change: (inout Mood) -> Void) -> Double {
        milliseconds(steps: 300) { _ in
          change(&remote.states[.random(in: 0..<count, using: &random)].value)
          driver.flush()
        }
      }
      return [time { $0.edits += 1 }, time { $0.hasDetail.toggle() }]
    }
  }

  /// From a change to the edits that a view is sent, for one row that comes or goes.
  private static func batchEdits(sections: Int) -> Spread {
    let remote = Remote()
    let driver = mounted(
      Each(0..<sections, id: \.self) { id in ListSection { StatefulLine(id: id, remote: remote) } })
    var edits = 0
    driver.observeUpdates { edits += $0.changeset.withoutConflicts.rows.inserted.count }
    return spreads { random in
      let time = milliseconds(steps: 300) { _ in
        remote.states[.random(in: 0..<sections, using: &random)].value.hasDetail.toggle()
        driver.flush()
      }
      return [time]
    }[0]
  }
}
