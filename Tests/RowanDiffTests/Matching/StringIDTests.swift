import RowanDiff
import Testing

@Suite struct StringIDTests {
  struct Item: Identifiable, Equatable {
    let id: String
  }

  /// Reversing a long list makes the differ hash every id.
  func matchesAll(_ old: [String], _ new: [String]) -> Bool {
    let filler = (0..<300).map { "filler \($0)" }
    let changes = Changes(
      from: (old + filler).map(Item.init), to: (new + filler).reversed().map(Item.init))
    return changes.deleted.isEmpty && changes.inserted.isEmpty
  }

  @Test func aStringInAnotherUnicodeFormIsTheSameID() {
    let prefixes = (0...17).map { String(repeating: "x", count: $0) }
    #expect(matchesAll(prefixes.map { $0 + "caf\u{E9}" }, prefixes.map { $0 + "cafe\u{301}" }))
    #expect(matchesAll(prefixes.map { "\u{212A}" + $0 }, prefixes.map { "K" + $0 }))
  }

  @Test func everyScalarThatEqualsASCIIMatchesThat() {
    let ascii = Set((0..<128).map { String(Unicode.Scalar($0)) })
    let pairs = (0x80...0x10_FFFF).compactMap(Unicode.Scalar.init).filter(
      \.properties.isFullCompositionExclusion
    )
    .compactMap { scalar in ascii.firstIndex(of: String(scalar)).map { (String(scalar), ascii[$0]) }
    }
    #expect(!pairs.isEmpty && matchesAll(pairs.map(\.0), pairs.map(\.1)))
  }
}
