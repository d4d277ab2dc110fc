import Foundation
import Rowan

/// The best of several runs, in milliseconds. What `work` returns is released off the clock.
func milliseconds<Result>(runs: Int = 9, _ work: () -> Result) -> Double {
  (0..<runs).map { _ in
    let start = ContinuousClock.now
    return withExtendedLifetime(work()) { (ContinuousClock.now - start) / .milliseconds(1) }
  }.min() ?? 0
}

/// The mean time of one step, in the best of several runs of many.
func milliseconds(steps: Int, _ step: (Int) -> Void) -> Double {
  var next = 0
  let total = milliseconds(runs: 5) {
    for _ in 0..<steps {
      step(next)
      next += 1
    }
  }
  return total / Double(steps)
}

/// One figure over many seeds.
struct Spread {
  let best: Double
  let median: Double
  let worst: Double

  init(_ times: [Double]) {
    let sorted = times.sorted()
    best = sorted[0]
    median = sorted[sorted.count / 2]
    worst = sorted[sorted.count - 1]
  }
}

/// Does the work once for each seed, and gives the spread of each figure that it returns.
func spreads(seeds: UInt64 = 7, _ work: (inout RandomSource) -> [Double]) -> [Spread] {
  let figures = (1...seeds).map { seed in
    var random = RandomSource(seed: seed)
    return work(&random)
  }
  return figures[0].indices.map { index in Spread(figures.map { $0[index] }) }
}

/// A row of a table that sets a long list beside a short one.
func printRow(_ label: String, short: Spread, long: Spread) {
  printRow(
    label, figure(short.median), figure(long.median), figure(long.worst),
    figure(long.median / short.median), figure(long.median / standardJoin))
}

func printHeading(_ title: String, short: String, long: String) {
  printRow("\n" + title, "\(short) (ms)", long, "worst", "ratio", "joins")
}

/// The yardstick: the least that a differ does if it hashes every id.
@inline(never)
func join<Key>(_ old: [Item<Key>], _ new: [Item<Key>]) -> Int {
  var positions = [Key: Int](minimumCapacity: old.count)
  for index in old.indices { positions[old[index].id] = index }
  return new.reduce(0) { $0 &+ (positions[$1.id] ?? 0) }
}

/// The join of 100,000 `Int` ids, in milliseconds.
///
/// It takes many runs, since a slow yardstick would flatter every ratio.
let standardJoin: Double = {
  let items = (0..<100_000).map { Item(id: $0) }
  return milliseconds(runs: 300) { join(items, items) }
}()

func figure(_ value: Double) -> String {
  String(
    format: value >= 100 ? "%.0f" : value >= 1 ? "%.2f" : value >= 0.01 ? "%.3f" : "%.4f", value)
}

func printRow(_ label: String, _ cells: String...) {
  let padded = cells.map { String(repeating: " ", count: max(1, 13 - $0.count)) + $0 }
  print(label.padding(toLength: 44, withPad: " ", startingAt: 0) + padded.joined())
}
