import Foundation
import RowanTesting
import SampleScreens
import TestSupport

/// usage: stress laws | trees | tiles | edits | explore | bugs | rates  COUNT FIRST_SEED
@main @MainActor
struct Stress {
  /// A run goes on after a fault, until it has met so many.
  static let mostFaults: Int = 30
  static func main() async {
    let words = Array(CommandLine.arguments.dropFirst())
    do {
      if words == [LawRun.childFlag] { return try await LawRun.serve() }
      guard words.count == 3, let count = Int(words[1]), let seed = Int(words[2]) else {
        throw Fault(description: "give a kind of run, a count and a first seed")
      }
      try await run(words[0], count: count, from: seed)
    } catch {
      print("stress: \(error)")
      exit(1)
    }
  }

  private static func run(_ kind: String, count: Int, from seed: Int) async throws {
    switch kind {
    case "laws":
      var run = LawRun()
      if try await !run.run(steps: count, from: seed) { exit(1) }
    case "trees": try await repeating("updates of random trees", count, from: seed, runTree)
    case "tiles": try await repeating("steps through walls of tiles", count, from: seed, runTiles)
    case "edits": try await repeating("edits", count, from: seed, runEdits)
    case "explore": try await explore(count, seed: seed)
    case "bugs":
      for bug in PlantedBug.allCases { try await bug.check(seed: seed) }
      print("stress: explore found all \(PlantedBug.allCases.count) planted bugs")
    case "rates": await findPlantedBugs(seeds: seed..<seed + count)
    default: throw Fault(description: "there is no run called \(kind)")
    }
  }

  /// Runs one seed after another, until they have done `wanted` pieces of work in all.
  private static func repeating(
    _ work: String, _ wanted: Int, from firstSeed: Int, _ run: (_ seed: Int) throws -> Int
  ) async throws {
    var (done, seed) = (0, firstSeed)
    var faultCount = 0
    while done < wanted, faultCount < mostFaults {
      do {
        done += try run(seed)
      } catch {
        print("stress: \(error)")
        faultCount += 1
      }
      seed += 1
      // Lets the drivers' scheduled turns run, so that they do not pile up.
      await Task.yield()
    }
    print(
      "stress: \(done) \(work) from seeds \(firstSeed) to \(seed - 1), new faults: \(faultCount)")
    if faultCount > 0 { exit(1) }
  }

  private static func runTree(seed: Int) throws -> Int {
    try Scenario(seed: seed, steps: 100, size: seed.isMultiple(of: 100) ? 30 : 5, auditInterval: 10)
      .run()
  }

  private static func runTiles(seed: Int) throws -> Int {
    let kinds = TileWall.Kind.allCases
    var walk = TileWalk(kinds[seed % kinds.count], seed: seed / kinds.count)
    try walk.readFromTop()
    try walk.run(steps: 200)
    return 200
  }

  private static func explore(_ steps: Int, seed: Int) async throws {
    let start = ContinuousClock.now
    var peaks: [Int] = []
    for quarter in 0..<4 {
      let seed = 4 * seed + quarter
      let samples = [
        AnyComponent(Board()), AnyComponent(Conversation()), AnyComponent(Inbox()),
        AnyComponent(Ledger()), AnyComponent(PhotoLibrary(dayCount: 500)), AnyComponent(SignUp()),
        AnyComponent(ContactList()), AnyComponent(Checkout()), AnyComponent(Shed()),
        AnyComponent(StoreFront()), AnyComponent(Garden(photoCount: 5_000)),
        AnyComponent(Timeline()),
      ]
      for sample in samples {
        try await TestList.explore(steps: steps / 4 / samples.count, seed: seed) { sample }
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

  private static func runEdits(seed: Int) throws -> Int {
    let size = seed.isMultiple(of: 200) ? 3_000 : [8, 30, 100, 300][seed & 3]
    var list = RandomEdits(seed: seed, size: size)
    return try list.run(rounds: 50)
  }
}
