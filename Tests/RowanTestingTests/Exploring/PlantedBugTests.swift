import TestSupport
import Testing

@MainActor @Suite struct PlantedBugTests {
  @Test(arguments: PlantedBug.allCases) func eachIsFoundAndShrunk(bug: PlantedBug) async throws {
    let script = try #require(await bug.script(seed: 1))
    #expect(script.count >= bug.leastSteps)
    // How far a race between real timers shrinks depends on the clock.
    #expect(script.count <= bug.leastSteps + 2 || bug == .lateReplyInRealTime, "\(script)")
  }

  @Test(arguments: [
    PlantedBug.staleIndex, .negativeTotal, .lateReply, .sentTwice, .scrollToDeletedCard,
  ])
  func noScreenFailsWithoutItsBug(bug: PlantedBug) async {
    #expect(await bug.script(isPlanted: false, steps: 150, seed: 1) == nil)
  }
}
