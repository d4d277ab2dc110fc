import Foundation
import ScreenLaws

/// Checks the laws on generated screens. The trials run in a child process, so a trap or a hang is a fault like any other.
@MainActor
struct LawRun {
  static let childFlag: String = "--trials"
  private static let stepsInTrial: Int = 60

  private var stepCount: Int = 0
  private var pairs: Set<String> = []
  private var knownIssues: [String: Int] = [:]

  /// Prints each fault as a test, and returns whether there was none.
  mutating func run(steps: Int, from firstSeed: Int) async throws -> Bool {
    var seed = firstSeed
    var faultCount = 0
    while stepCount < steps, faultCount < Stress.mostFaults {
      let trials = (seed..<seed + 20).map { Trial(seed: $0, steps: Self.stepsInTrial) }
      for (trial, outcome) in zip(trials, try Self.outcomes(of: trials)) {
        if let fault = outcome.fault {
          await Self.report(fault, in: trial, seed: seed)
          faultCount += 1
        }
        count(outcome)
        seed += 1
      }
    }
    print(
      "stress: \(stepCount) steps on the screens of seeds \(firstSeed) to \(seed - 1), new faults: \(faultCount)"
    )
    for (name, count) in knownIssues.sorted(by: >) {
      print("  known issue, on \(count) screens: \(name)")
    }
    let missed = Coverage.allPairs.subtracting(pairs).sorted()
    print("  \(missed.count) of \(Coverage.allPairs.count) pairs of features never met")
    for pair in missed { print("    \(pair)") }
    return faultCount == 0
  }

  private mutating func count(_ outcome: Trial.Outcome) {
    stepCount += outcome.stepCount
    pairs.formUnion(outcome.coverage.pairs)
    for name in outcome.knownIssues { knownIssues[name, default: 0] += 1 }
  }

  private static func report(_ fault: Fault, in trial: Trial, seed: Int) async {
    func faultOf(_ trial: Trial) -> Fault? { try? outcomes(of: [trial])[0].fault }
    let shrunk = await trial.shrunk { faultOf($0)?.check == fault.check }
    print("stress: seed \(seed): \(faultOf(shrunk) ?? fault)\n\n\(shrunk.source)")
  }

  // MARK: The child

  /// If the child dies, the last outcome is that of the trial that killed it.
  private static func outcomes(of trials: [Trial]) throws -> [Trial.Outcome] {
    let (child, input, output) = (Process(), Pipe(), Pipe())
    child.executableURL = Bundle.main.executableURL
    child.arguments = [childFlag]
    child.environment = ProcessInfo.processInfo.environment.merging(["SWIFT_BACKTRACE": "enable=no"]
    ) { $1 }
    child.standardInput = input
    child.standardOutput = output
    try child.run()
    try input.fileHandleForWriting.write(contentsOf: JSONEncoder().encode(trials))
    try input.fileHandleForWriting.close()
    let lines = output.fileHandleForReading.readDataToEndOfFile().split(
      separator: UInt8(ascii: "\n"))
    child.waitUntilExit()
    let outcomes = try lines.map { try JSONDecoder().decode(Trial.Outcome.self, from: $0) }
    guard outcomes.count < trials.count else { return outcomes }
    return outcomes + [
      Trial.Outcome(fault: Fault(.nothingTraps, "signal \(child.terminationStatus)"))
    ]
  }

  static func serve() async throws {
    let input = FileHandle.standardInput.readDataToEndOfFile()
    for trial in try JSONDecoder().decode([Trial].self, from: input) {
      alarm(60)
      let outcome = await trial.run()
      try FileHandle.standardOutput.write(
        contentsOf: JSONEncoder().encode(outcome) + [UInt8(ascii: "\n")])
    }
  }
}
