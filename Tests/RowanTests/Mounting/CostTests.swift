import RowanStorage
import RowanTesting
import TestSupport
import Testing

@testable import Rowan

@MainActor @Suite struct CostTests {
  final class Tally: @unchecked Sendable {
    var (renders, comparisons, measurements) = (0, 0, 0)
    var states: [StateRef<Int>] = []
  }

  struct CountedID: Hashable {
    let number: Int
    let tally: Tally

    static func == (lhs: Self, rhs: Self) -> Bool {
      lhs.tally.comparisons += 1
      return lhs.number == rhs.number
    }

    func hash(into hasher: inout Hasher) {
      tally.comparisons += 1
      hasher.combine(number)
    }
  }

  struct Line: Component, Equatable {
    let id: CountedID

    func render(_ hooks: Hooks) -> some Component {
      let extra = hooks.state(0)
      id.tally.renders += 1
      if id.tally.states.count == id.number { id.tally.states.append(extra) }
      return Each(0...extra.value, id: { CountedID(number: id.number * 10 + $0, tally: id.tally) })
      { _ in
        TextLabel("\(extra.value)")
      }
    }
  }

  struct CountingMeasurer: ElementMeasurer {
    let tally: Tally
    let metrics = LayoutMetrics()

    func size(of element: ResolvedElement, fitting width: Double) -> Dimensions {
      tally.measurements += 1
      return Dimensions(width: 1, height: 3)
    }
  }

  let tally = Tally()

  func root(sections: Int) -> some Component {
    let size = 5_000 / sections
    return Each(0..<sections, id: \.self) { section in
      ListSection(CountedID(number: section, tally: tally)) {
        Each(section * size..<(section + 1) * size, id: \.self) {
          Line(id: CountedID(number: $0, tally: tally))
        }
      }
    }
  }

  @Test(arguments: [1, 500]) func workFollowsTheChange(sections: Int) {
    let driver = ListDriver(root(sections: sections), measurer: CountingMeasurer(tally: tally))
    driver.resize(width: 20, height: 30)
    driver.flush()
    #expect(tally.measurements <= 30, "ten rows fill the first screen")

    var changeset = Changeset()
    driver.observeUpdates { changeset = $0.changeset }
    (tally.renders, tally.comparisons, tally.measurements) = (0, 0, 0)
    for row in [2, 4_900] { tally.states[row].value = 1 }
    driver.flush()
    #expect(changeset.rows.inserted.count == 2 && changeset.rows.updated.count == 2)
    #expect(tally.renders == 2 && tally.comparisons <= 20 && tally.measurements == 2)

    driver.setRoot(root(sections: sections))
    driver.flush()
    #expect(tally.renders == 2 && tally.measurements == 2, "equal components are skipped")
  }

  /// Rows that two snapshots share pass for equal by their addresses, which no id can count. So this
  /// counts what the differ is left to walk.
  @Test(arguments: [1, 500]) func snapshotsShareAllButTheChange(sections: Int) {
    let driver = ListDriver(root(sections: sections))
    driver.flush()
    let old = driver.snapshot
    for row in [2, 4_900] { tally.states[row].value = 1 }
    driver.flush()
    var walked = 0
    let (before, after) = (old.records.runs, driver.snapshot.records.runs)
    before.walk(from: 0, alongside: after, from: 0, limit: sections) { _, old, new in
      walked += 1
      let shift = sections == 1 ? 1 : 0
      let (old, new) = (old[0].record, new[0].record)
      old.rows.runs.walk(
        from: 0, alongside: new.rows.runs, from: shift, limit: old.rows.count
      ) { _, _, _ in
        walked += 1
        return true
      }
      return true
    }
    #expect((1..<250).contains(walked))
  }

  @Test func randomUpdatesAgreeWithStartingAfresh() throws {
    var updates = 0
    for seed in 0..<6 { updates += try Scenario(seed: seed, steps: 50, size: 10).run() }
    #expect(updates > 100)
  }
}
