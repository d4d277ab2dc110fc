import Foundation
import RowanTesting
import SampleScreens
import TestSupport

/// usage: stress [edits | explore | shapes | tiles | bugs] [COUNT [FIRST_SEED]]
@main @MainActor
struct Stress {
  static func main() async {
    let words = CommandLine.arguments.dropFirst()
    let numbers = words.compactMap { Int($0) }
    let count = numbers.first ?? 1_000_000
    let firstSeed = numbers.dropFirst().first ?? 0
    do {
      if words.first == "edits" {
        try runEdits(count, from: firstSeed)
      } else if words.first == "explore" {
        try await explore(count, seed: firstSeed)
      } else if words.first == "shapes" {
        let updates = try (firstSeed..<firstSeed + count).reduce(0) { try $0 + runShapes(seed: $1) }
        print("stress: \(updates) updates of lazy sections and outlines, no fault")
      } else if words.first == "tiles" {
        let steps = try (firstSeed..<firstSeed + count).reduce(0) { try $0 + runTiles(seed: $1) }
        print("stress: \(steps) steps through walls of tiles, no fault")
      } else if words.first == "bugs" {
        await findPlantedBugs(seeds: firstSeed..<firstSeed + count)
      } else {
        try await runUpdates(count, from: firstSeed)
      }
    } catch {
      print("stress: \(error)")
      exit(1)
    }
  }

  private static func runUpdates(_ wanted: Int, from firstSeed: Int) async throws {
    var (updates, longUpdates, seed) = (0, 0, firstSeed)
    while updates + longUpdates < wanted {
      let size = seed.isMultiple(of: 100) ? 30 : 5
      updates += try Scenario(seed: seed, steps: 100, size: size, auditInterval: 10).run()
      if seed.isMultiple(of: 10) {
        var twins = TwinLists(seed: seed)
        var reader = Reader(seed: seed)
        var worker = Worker(seed: seed)
        var viewer = Viewer(seed: seed, size: 60)
        updates += try twins.run(steps: 100) + reader.run(steps: 200) + viewer.run(steps: 300)
        updates += try await worker.run(steps: 200)
        updates += try runShapes(seed: seed) + runTiles(seed: seed / 10)
      }
      if seed.isMultiple(of: 200) {
        var viewer = Viewer(seed: seed, size: 100_000)
        longUpdates += try viewer.run(steps: 300)
      }
      seed += 1
      // Lets the drivers' scheduled turns run, so that they do not pile up.
      await Task.yield()
    }
    print(
      "stress: \(updates + longUpdates) updates, \(longUpdates) of them among 100,000 rows,",
      "from seeds \(firstSeed) to \(seed - 1), no fault")
  }

  /// Lazy sections, outlines and sources.
  private static func runShapes(seed: Int) throws -> Int {
    var sections = TwinSections(
      seed: seed, days: seed.isMultiple(of: 200) ? 1_200 : [3, 20, 90][seed % 3])
    var outlines = TwinOutlines(seed: seed)
    var sources = SourceCheck(seed: seed)
    try sources.run(steps: 100)
    return try sections.run(steps: 80) + outlines.run(steps: 60)
  }

  private static func runTiles(seed: Int) throws -> Int {
    let kinds = TileWall.Kind.allCases
    var walk = TileWalk(kinds[seed % kinds.count], seed: seed / kinds.count)
    try walk.readFromTop()
    try walk.run(steps: 200)
    return 200
  }

  /// Half of the steps go to the mixed screen, and the others to the samples.
  private static func explore(_ steps: Int, seed: Int) async throws {
    let start = ContinuousClock.now
    var peaks: [Int] = []
    for quarter in 0..<4 {
      let seed = 4 * seed + quarter
      try await TestList.explore(steps: steps / 8, seed: seed) {
        MixedScreen()
      } checking: { list in
        list.snapshot[[0, 0]]?.texts != ["FAULT"]
      }
      let samples = [
        AnyComponent(Board()), AnyComponent(Conversation()), AnyComponent(Inbox()),
        AnyComponent(Ledger()), AnyComponent(PhotoLibrary(dayCount: 500)), AnyComponent(SignUp()),
        AnyComponent(ContactList()), AnyComponent(Checkout()), AnyComponent(Shed()),
        AnyComponent(StoreFront()), AnyComponent(Garden(photoCount: 5_000)),
      ]
      for sample in samples {
        try await TestList.explore(steps: steps / 8 / samples.count, seed: seed) { sample }
      }
      var usage = rusage()
      getrusage(0, &usage)
      peaks.append(usage.ru_maxrss)
    }
    let rate = Double(steps) / ((ContinuousClock.now - start) / .seconds(1))
    let growth = peaks.map { String(format: "%.2f", Double($0) / Double(peaks[0])) }
    print(
      "stress: \(steps) steps explored, \(Int(rate)) a second, no fault;",
      "peak memory after each quarter, against the first: \(growth.joined(separator: ", "))")
  }

  /// Says for how many seeds each planted bug is found, and how far its scripts are from the shortest.
  private static func findPlantedBugs(seeds: Range<Int>) async {
    for bug in PlantedBug.allCases {
      var lengths: [Int] = []
      for seed in seeds {
        if let script = await bug.script(seed: seed) { lengths.append(script.count) }
      }
      print(
        "\(bug): found for \(lengths.count) of \(seeds.count) seeds, in scripts of",
        "\(lengths.min() ?? 0) to \(lengths.max() ?? 0) steps, where the least is \(bug.leastSteps)"
      )
    }
  }

  private static func runEdits(_ wanted: Int, from firstSeed: Int) throws {
    var (edits, seed) = (0, firstSeed)
    while edits < wanted {
      let size = seed.isMultiple(of: 200) ? 3_000 : [8, 30, 100, 300][seed & 3]
      var list = RandomEdits(seed: seed, size: size)
      edits += try list.run(rounds: 50)
      seed += 1
    }
    print("stress: \(edits) edits from seeds \(firstSeed) to \(seed - 1), no fault")
  }
}
