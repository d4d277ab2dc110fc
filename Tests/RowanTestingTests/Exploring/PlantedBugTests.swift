import TestSupport
import Testing

/// The stress run looks for every planted bug.
@MainActor @Suite struct PlantedBugTests {
  @Test func aBugIsFoundAndShrunk() async throws {
    try await PlantedBug.staleIndex.check(seed: 1)
  }
}
