import TestSupport
import Testing

@MainActor @Suite struct ReaderTests {
  @Test(arguments: 0..<12) func theReaderKeepsTheirPlaceAtEveryStep(seed: Int) throws {
    var reader = Reader(seed: seed)
    _ = try reader.run(steps: 70)
  }
}
