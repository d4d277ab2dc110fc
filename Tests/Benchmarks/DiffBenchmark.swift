import Foundation
import RowanDiff

enum DiffBenchmark {
  static func run() {
    printRow(
      "\nDiff (ms; 100,000 rows unless named)", "Rowan", "join", "difference", "join/Rowan",
      "diff./Rowan")
    var ratios: [Double] = []
    for workload in Workload.flat() {
      ratios.append(compare(workload, "UUID") { _ in UUID() })
      ratios.append(compare(workload, "Int") { $0 })
      ratios.append(compare(workload, "String") { "row-\($0)" })
    }
    let mean = exp(ratios.map { log($0) }.reduce(0, +) / Double(ratios.count))
    printRow("geometric mean of \(ratios.count)", "", "", "", figure(mean))
    _ = compare(.repeated(), "Int", runs: 1) { $0 }

    let (old, new) = Workload.sectioned()
    let (oldRows, newRows) = (old.flatMap(\.items), new.flatMap(\.items))
    let (time, yardstick) = (
      milliseconds { Changeset(from: old, to: new, rows: \.items) },
      milliseconds { join(oldRows, newRows) }
    )
    printRow(
      "1,000 sections, 1% edited, Int", figure(time), figure(yardstick), "",
      figure(yardstick / time))
    shortLists()
  }

  /// Returns how many times faster than the join Rowan is.
  @inline(__always)
  private static func compare<Key: Hashable>(
    _ workload: Workload, _ type: String, runs: Int = 9, key: (Int) -> Key
  ) -> Double {
    let (old, new) = workload.keyed(key)
    let time = milliseconds(runs: runs) { Changes(from: old, to: new) }
    let yardstick = milliseconds { join(old, new) }
    let standard =
      workload.suitsStandardLibrary
      ? milliseconds(runs: 3) { new.difference(from: old) { $0.id == $1.id } } : nil
    printRow(
      "\(workload.name), \(type)", figure(time), figure(yardstick), standard.map(figure) ?? "",
      figure(yardstick / time), standard.map { figure($0 / time) } ?? "")
    return yardstick / time
  }

  private static func shortLists() {
    printRow("\nShort lists (difference / Rowan)", "10", "100", "1,000")
    let sizes = [10, 100, 1_000].map { Workload.flat(count: $0).dropFirst() }
    for index in sizes[0].indices {
      let ratios = sizes.map { workloads in
        let (old, new, steps) = (
          workloads[index].old, workloads[index].new, 10_000 / workloads[index].old.count
        )
        var edits = 0
        let time = milliseconds(steps: steps) { _ in
          edits += Changes(from: old, to: new).inserted.count
        }
        let standard = milliseconds(steps: steps) { _ in edits += new.difference(from: old).count }
        return edits < 0 ? "" : figure(standard / time)
      }
      printRow(index == 1 ? "runs" : sizes[0][index].name, ratios[0], ratios[1], ratios[2])
    }
  }
}
