import Foundation
import Rowan
import Testing

@testable import SampleRecords

@Suite struct JSONTests {
  func value(_ text: String) throws -> Value { try JSONParser.value(at: Cursor(Array(text.utf8))) }

  func ids(_ text: String, _ flags: String..., named path: String = "a.json") async throws
    -> [String]
  {
    try await records(in: text, named: path, flags).map(\.id.description)
  }

  @Test func valuesAreReadExactly() throws {
    let numbers = "[-0, 1.50, 1e3, 0.00001, 18446744073709551615, 1.234567890123456789010,]"
    #expect(
      try value(numbers).json()
        == "[0, 1.5, 1000.0, 1e-05, 18446744073709551615, 1.23456789012345678901]")
    #expect(try value(#""\ud83c\udf33\u00e9\/\n""#).text == "🌳é/\n")
    #expect(
      try value(#"{"b": 2, "a": [null, true]}"#) == value(#"{"a":[null,true],"b":2}"#))
    #expect(try value(#"{"a": 1}"#) != value(#"{"b": 1}"#) && value("1") != value(#""1""#))
  }

  @Test(arguments: [
    ("9.000000000000001", "9.000000000000002"), ("1e-400", "2e-400"), ("1e-400", "0.0"),
    ("0." + String(repeating: "1", count: 50), "0." + String(repeating: "1", count: 49) + "2"),
  ]) func noTwoNumbersBecomeOne(first: String, second: String) throws {
    #expect(try value(first) != value(second))
  }

  /// Foundation is the oracle, on a document with a few bytes changed.
  @Test func damagedDocumentsAreRefusedAsFoundationRefusesThem() {
    var random = RandomSource(seed: 16)
    let document = Array(#"{"a": [10, -2.5e3, true, null], "b\n": {"c": "\u00e9x"}}"#.utf8)
    let marks = Array(#"{}[]":,\-.e01u "#.utf8)
    var refusals = 0
    for _ in 0..<3_000 {
      var bytes = document
      for _ in 0..<Int.random(in: 1...2, using: &random) {
        let place = Int.random(in: bytes.indices, using: &random)
        bytes.replaceSubrange(
          place...place,
          with: marks.shuffled(using: &random).prefix(.random(in: 0...2, using: &random)))
      }
      let isRead = (try? JSONParser.value(at: Cursor(bytes))) != nil
      let isValid = (try? JSONSerialization.jsonObject(with: Data(bytes))) != nil
      #expect(isRead == isValid, "\(String(decoding: bytes, as: UTF8.self))")
      if !isRead { refusals += 1 }
    }
    #expect((1_000..<2_900).contains(refusals))
  }

  @Test(arguments: [
    (
      "[\r\n{\"id\": 1}\r\n{\"id\": 2}]",
      "line 3: is not valid JSON: \"{\" stands where a comma or \"]\" should be"
    ),
    ("[{\"id\": 1},\n7]", "line 2: record 2 is not an object"),
    ("[{\"id\": 1, \"a\": {\"b\": 1,\n\"b\": 1}}]", "line 2: an object has the name \"b\" twice"),
    ("[{\"id\": 1},\n\n{\"b\": 1}]", "line 3: record 2 has no field \"id\"; it has b"),
    (
      "{\"id\": 1}\n{\"id\": 2}",
      "line 2: is not valid JSON: more follows the first value. For JSON Lines"
    ),
    (
      "{\"data\": {\"items\": []}, \"tags\": [[]]}",
      "holds an object. Give --rows with the path of its records, or . if its members are those. Its fields are data, tags"
    ),
  ]) func aFaultIsNamed(text: String, message: String) async {
    #expect(await complaint(about: text, named: "a.json", []).hasPrefix(message))
  }

  @Test func fieldsMayBePaths() async throws {
    let text =
      #"{"d": {"x.y": [{"n": {"c": "a"}, "t": [5]}, {"n.c": "b", "n": {"c": "no"}, "t": [6]}]}}"#
    #expect(try await ids(text, "--rows", "d.x.y", "--key", "n.c") == ["a", "b"])
    #expect(try await ids(text, "--rows", "d.x.y", "--key", "n.c,t.0") == ["a,5", "b,6"])
  }

  @Test func jsonLinesAreRecordsOnlyWhenAFieldIsNamed() async throws {
    let text = "{\"id\": 1}\r\n\r\n{\"id\": 2}\r\n"
    #expect(try await ids(text, "--key", "id", named: "a.NDJSON") == ["1", "2"])
    #expect(try await ids(text, "--input", "jsonl", named: "-") == ["1", "2"])
    #expect(try await ids(text, named: "a.jsonl") == ["{\"id\": 1}", "", "{\"id\": 2}"])
  }

  @Test func anObjectsMembersAreRowsInTheFilesOrder() async throws {
    let text = #"{"oak": {"h": 1}, "": {}, "ash": {"id": 7}}"#
    #expect(try await ids(text, "--rows", ".") == ["oak", "", "ash"])
    #expect(try await ids(#"{"trees": \#(text)}"#, "--rows", "trees") == ["oak", "", "ash"])

    #expect(
      await complaint(about: #"{"a": {}, "b": 1}"#, named: "a.json", ["--rows", "."]).hasPrefix(
        "line 1: \"b\" is not an object"))
  }

  @Test func commentsAreSkippedInEveryFormat() async throws {
    #expect(try await ids("// x\n[\n// y\n{\"id\": \"//\"}]", "--comment", "//") == ["//"])
    let lines = try await records(in: "# x\na\n #b\n#", named: "a.txt", ["--comment", "#"])
    #expect(lines.map { "\($0.line) \($0.id)" } == ["2 a", "3  #b"])
  }

  @Test func aValueTooLongToDeferEqualsItsShortSpelling() throws {
    let long = #"[{"a": [1,\#(String(repeating: " ", count: 70_000)){"b": 2}]}]"#
    #expect(
      try value(long) == value(#"[{"a":[1,{"b":2}]}]"#)
        && value(long) != value(#"[{"a":[1,{"b":3}]}]"#))
  }

  @Test func aLongValueIsCut() throws {
    #expect(try value(#"{"é": {"b": 1}}"#).json(limit: 8) == #"{"é": {"…"#)
  }
}
