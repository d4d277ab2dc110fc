import Foundation
import Rowan

/// The differ alone. Each seed has other edits.
enum DiffBenchmark {
  static func run() {
    longLists()
    smoothness()
    shortLists()
  }

  private static func longLists() {
    printRow(
      "\nDiff (100,000 rows unless named)", "median (ms)", "worst", "join/Rowan", "diff./Rowan")
    let seeded = (1...7).map { seed in
      var random = RandomSource(seed: seed)
      return Workload.flat(&random)
    }
    var ratios: [Double] = []
    for index in seeded[0].indices {
      let workloads = seeded.map { $0[index] }
      ratios.append(compare(workloads, "UUID") { _ in UUID() })
      ratios.append(compare(workloads, "Int") { $0 })
      ratios.append(compare(workloads, "String") { "row-\($0)" })
    }
    let mean = exp(ratios.map { log($0) }.reduce(0, +) / Double(ratios.count))
    printRow("geometric mean of \(ratios.count)", "", "", figure(mean))

    let others = spreads { random in
      let (old, new) = Workload.sectioned(&random)
      let repeated = Workload.repeated(&random)
      return [
        milliseconds { Changeset(from: old, to: new, rows: \.items) },
        milliseconds(runs: 1) { Changes(from: repeated.old, to: repeated.new) },
      ]
    }
    for (name, time) in zip(["1,000 sections, 1% edited, Int", "from ten ids, Int"], others) {
      printRow(name, figure(time.median), figure(time.worst), figure(standardJoin / time.median))
    }
  }

  /// Takes one workload as each seed has made it. Returns how many times faster than the join Rowan is.
  @inline(__always)
  private static func compare<Key: Hashable>(
    _ workloads: [Workload], _ type: String, key: (Int) -> Key
  ) -> Double {
    var times: [Double] = []
    var joins: [Double] = []
    for workload in workloads {
      let (old, new) = workload.keyed(key)
      times.append(milliseconds { Changes(from: old, to: new) })
      joins.append(milliseconds(runs: 3) { join(old, new) })
    }
    let time = Spread(times)
    let ratio = Spread(joins).median / time.median
    var againstStandard = ""
    if workloads[0].suitsStandardLibrary {
      let (old, new) = workloads[0].keyed(key)
      let standard = milliseconds(runs: 3) { new.difference(from: old) { $0.id == $1.id } }
      againstStandard = figure(standard / times[0])
    }
    printRow(
      "\(workloads[0].name), \(type)", figure(time.median), figure(time.worst), figure(ratio),
      againstStandard)
    return ratio
  }

  /// The cost should depend on how many edits there are, and little on where they fall.
  private static func smoothness() {
    printRow("\nDiff of 100,000 over 60 seeds", "median (ms)", "worst", "worst/median")
    let times = spreads(seeds: 60) { random in
      [Workload.scattered(&random), .moves(10, &random), .moves(100, &random)].map { workload in
        milliseconds { Changes(from: workload.old, to: workload.new) }
      }
    }
    for (name, time) in zip(["1% scattered", "10 moves", "100 moves"], times) {
      printRow(name, figure(time.median), figure(time.worst), figure(time.worst / time.median))
    }
    printRow("100 moves against 10", figure(times[2].median / times[1].median))
  }

  private static func shortLists() {
    for count in [20, 100, 1_000] {
      printRow("\nLists of \(count) (difference / Rowan)", "median", "worst")
      var names: [String] = []
      let ratios = spreads { random in
        let workloads = Workload.flat(count: count, &random).dropFirst()
        names = workloads.map(\.name)
        return workloads.map(timeAgainstStandardLibrary)
      }
      for (name, ratio) in zip(names, ratios) {
        printRow(name, figure(1 / ratio.median), figure(1 / ratio.worst))
      }
    }
  }

  private static func timeAgainstStandardLibrary(_ workload: Workload) -> Double {
    let (old, new) = (workload.old, workload.new)
    let steps = 10_000 / old.count
    var edits = 0
    let time = milliseconds(steps: steps) { _ in edits += Changes(from: old, to: new).inserted.count
    }
    let standard = milliseconds(steps: steps) { _ in edits += new.difference(from: old).count }
    // Using the count keeps the compiler from dropping the loops.
    precondition(edits >= 0)
    return time / standard
  }
}
