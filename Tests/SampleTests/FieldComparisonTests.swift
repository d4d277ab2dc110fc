import Foundation
import Testing

@testable import SampleRecords

@Suite struct FieldComparisonTests {
  func value(_ text: String) throws -> Value { try JSONParser.value(at: Cursor(Array(text.utf8))) }

  func changes(_ old: String, _ new: String, by comparison: FieldComparison = FieldComparison())
    throws -> [String]
  {
    comparison.changes(from: try value(old), to: try value(new), limit: 9).map {
      "\($0.path) \($0.old?.json() ?? "-") \($0.new?.json() ?? "-")"
    }
  }

  @Test func aChangeHasItsPath() throws {
    let old = #"{"a": {"b": [1, 2, {"c": 3}, 4], "d": 0}, "e": 1, "f": [7, 8]}"#
    let new = #"{"a": {"b": [0, 1, 2, {"c": 5}, 4]}, "e": [1], "f": [8]}"#
    #expect(
      try changes(old, new) == ["a.b[0] - 0", "a.b[3].c 3 5", "a.d 0 -", "e 1 [1]", "f[0] 7 -"])
  }

  @Test(arguments: [
    (["seen"], ["a.seen", "b[0].seen", "b[1].seen"]), (["a.seen", "b"], ["seen"]),
    (["b.seen", "a"], ["seen"]), (["b.1.seen", "see"], ["a.seen", "b[0].seen", "seen"]),
  ]) func anIgnoredFieldIsLeftOut(ignored: [String], left: [String]) throws {
    let text = #"{"a": {"seen": 1}, "b": [{"seen": 1}, {"seen": 1}], "seen": 1}"#
    let found = try changes(
      text, text.replacing("1", with: "2"), by: FieldComparison(ignoring: ignored))
    #expect(found == left.map { "\($0) 1 2" })
  }

  /// Foundation's `Decimal` is the oracle.
  @Test func shortSpellingsAreEqualJustWhenTheirNumbersAre() throws {
    let spellings = ["", "-"].flatMap { sign in
      ["0", "4", "40", "4.", ".4", "4.0", "0.40", "4.01"].flatMap { digits in
        ["", "e0", "E1", "e-1"].map { sign + digits + $0 }
      }
    }
    let numbers = try spellings.map {
      (value: try value("\"\($0)\""), oracle: try #require(Decimal(string: $0)))
    }
    let comparison = FieldComparison(isNumeric: true)
    for first in numbers {
      #expect(
        numbers.map { comparison.areSame(first.value, $0.value) }
          == numbers.map { first.oracle == $0.oracle })
    }
  }

  @Test(arguments: [
    ("4", #"" 4.0 ""#, true), ("9007199254740993", "9007199254740992", false), (#""""#, "0", false),
    (#""4x""#, #""4.0x""#, false), (#"".""#, "0", false), ("null", "0", false),
    ("[4, 5]", "[4.0, 5.0]", true), (#""01234""#, "1234", false), (#""+4""#, "4", false),
    (#""1e99""#, #""10e98""#, true),
  ]) func onlyNumbersAreComparedAsNumbers(old: String, new: String, isSame: Bool) throws {
    #expect(FieldComparison(isNumeric: true).areSame(try value(old), try value(new)) == isSame)
  }

  @Test func aNumericKeyLosesItsLastZerosAndKeepsItsFirst() async throws {
    let found = try await records(
      in: "id\n4.0\n007\n4.50\n40\n1.2.0", named: "a.csv", ["--numeric"])
    #expect(found.map(\.id.description) == ["4", "007", "4.5", "40", "1.2.0"])
  }
}
