import Rowan
import SampleCommandLine
import Testing

@testable import SampleRecords

/// The records of a file with this text.
func records(in text: String, named path: String, _ flags: [String]) throws -> [Record] {
  try reading(text, named: path, flags).records
}

func reading(_ text: String, named path: String, _ flags: [String]) throws -> (
  records: [Record], warnings: [String]
) {
  let arguments = try Arguments(
    flags, flags: ReadingOptions.flags.union(["--numeric"]), options: ReadingOptions.options)
  let contents = try FileContents(Array(text.utf8), named: path, options: ReadingOptions(arguments))
  return (contents.entries.records, contents.doubts)
}

/// The message with which reading fails.
func complaint(about text: String, named path: String, _ flags: [String]) -> String {
  do {
    return "It was read, with \(try records(in: text, named: path, flags).count) records."
  } catch {
    return "\(error)"
  }
}

extension Record {
  var cells: [String: String] {
    guard let fields else { return [:] }
    return Dictionary(
      uniqueKeysWithValues: zip(fields.names.map(\.text), fields.members.map(\.text)))
  }
}

@Suite struct TableTests {
  func table(_ text: String, key: String = "id") throws -> [[String: String]] {
    try records(in: text, named: "a.csv", ["--key", key]).map(\.cells)
  }

  @Test(arguments: [
    "id,name\n1,ash\n2,elm", "name,id\r\nash,1\r\nelm,2\r\n", "id;name\r1;ash\r2;elm\r",
    "\"id\";\"name\"\n\"1\";\"ash\"\n2;\"elm\"",
    "Trees \"all\n\n\"Q1\" list\nid,name\n1,ash\n2,elm",
    "\"Open title\nid,name\n1,ash\n2,elm", "sep=;\nid;name\n;\n1;ash\n\n  \n2;elm\n;;;\n",
    ",id, name ,\n,1,ash,\n,2,elm,", "id\tname\n1\tash\n2\telm", "Trees,\nid,name\n1,ash\n2,elm",
    "id,name\n1,ash,\n2,elm,, ", "id, \"name\"\n1, \"ash\"\n2,  \"elm\"",
    "id\nid,name\n1,ash\n2,elm",
    "id\nid;name\n1;ash\n2;elm", "Trees,sorted by,id\nid,name\n1,ash\n2,elm",
    "Sorted by,id\nid;name\n1;ash\n2;elm", "id,\nid,name\n1,ash,\n2,elm,",
  ]) func aTableAsASpreadsheetSavesIt(text: String) throws {
    #expect(try table(text) == [["id": "1", "name": "ash"], ["id": "2", "name": "elm"]])
  }

  @Test func whatCellsMayHold() throws {
    let text = "id,a\n1,\"x,\r\n\"\"y\"\"\"\n2,6\" nail\n3,\"Big\" Ben\n4,a;b\n5,\"\""
    #expect(try table(text).map { $0["a"] } == ["x,\n\"y\"", "6\" nail", "\"Big\" Ben", "a;b", ""])
    #expect(try table(",id\n7,1") == [["column 1": "7", "id": "1"]])
    #expect(try table("") == [] && table("id,a\n") == [])
  }

  @Test(arguments: [
    ("id,a\n1,\"x\ny\"\n2,,z\n", "line 4: the row has 3 cells, but the header on line 1 has 2"),
    ("id,a\nid,x,y", "line 2: the row has 3 cells"),
    ("id\n1,x", "line 2: the row has 2 cells, but the header on line 1 has 1"),
    ("1,x\nid,a,b\n2,y", "line 1: the row is as full as a record"),
    ("T\nid,a\r\n1,2,3", "line 3: the row has 3 cells, but the header on line 2 has 2"),
    ("id,a\n1,x\n2,\"y\n3,z\n", "line 3: a quote opens a cell, and none closes it"),
    ("id,a\n1,\"x\n2,\"y\"\n", "line 2: a quote opens a cell, and none closes it"),
    (
      "1,x\n2,y\nid,a\nk,z",
      "line 1: the row is as full as a record, but stands above the header on line 3"
    ),
    ("Title\n1,,z\nid,a,b\nk,y,z", "line 2: the row is as full as a record"),
    ("1,,\nid,a,b\nk,,", "line 1: the row is as full as a record"),
    ("1,,\nid,a,b", "line 1: the row is as full as a record"),
    ("\nid,a,id\n", "line 2: two columns are named \"id\", so that cannot be the key"),
    ("Trees\nID;name\n1;ash", "has no column \"id\" in its first 100 rows; it has ID, name."),
  ]) func aFaultIsNamedWithItsLine(text: String, message: String) {
    #expect(complaint(about: text, named: "a.csv", ["--key", "id"]).hasPrefix(message))
  }

  @Test(
    arguments: [
      ("id,a,b\n1\n2,x\n3,y,z", [], ["1||", "2|x|", "3|y|z"], "line 2: 2 rows have too few cells"),
      ("id,a\n# a note\n1,x", [], ["# a note|", "1|x"], "give --comment '#'"),
      ("#id,b\nid,a\n# \"x,y,z\n1,\"x\n# kept\"\n#", ["--comment", "#"], ["1|x\n# kept"], nil),
      ("Sorted by,id\nid,a,b\n1,x,\n2,id,", [], ["1|x|", "2|id|"], nil),
      ("Sorted by,id,\nid,a,b\n1,x,y", [], ["1|x|y"], nil),
      ("id,,\nid,a,b\n1,x,y", [], ["1|x|y"], "line 1 is taken as a title"),
      ("id,a,\nid,x,y\nk,z,", [], ["id|x|y", "k|z|"], "but line 2 has"),
      ("Sorted by,id\nMade,today\nid,a", [], ["Made|today", "id|a"], "but line 3 has"),
      ("Stock, id\nid;v\n1;2,5", [], ["1|2,5"], nil),
      ("id,a\n1, \"x, y\" \n# a\n// b", ["--comment", "#", "--comment", "//"], ["1|x, y"], nil),
      ("a;2,5\nb;3,5;", ["--no-header", "--key", "1"], ["a|2,5", "b|3,5"], "give --separator"),
      (
        "Sorted by,id\nid,a\n1,x", [], ["id|a", "1|x"],
        "line 1 is taken as the header, but line 2 has"
      ),
      ("id,a,\n1,x,y\n2,id,z", [], ["1|x|y", "2|id|z"], nil),
      ("1,ash\n2,elm", ["--key", "1"], ["2|elm"], "If the file has none, give --no-header"),
      ("1,ash,\n2,\"e;m\"", ["--no-header", "--key", "2"], ["1|ash", "2|e;m"], nil),
      ("1;4,5;x\n2;6;y", ["--no-header", "--key", "1"], ["1|4,5|x", "2|6|y"], nil),
      ("1;4,5\n2;6,5", ["--no-header", "--key", "1"], ["1|4,5", "2|6,5"], "give --separator"),
      (
        "1;4,5\n2;6,5", ["--no-header", "--key", "1", "--separator", ","], ["1;4|5", "2;6|5"], nil
      ),
    ] as [(String, [String], [String], String?)])
  func anUntidyTableIsReadAndADoubtIsNamed(
    text: String, flags: [String], rows: [String], warning: String?
  ) throws {
    let read = try reading(text, named: "a.csv", ["--key", "id"] + flags)
    #expect(
      read.records.map { $0.fields?.fieldsInFileOrder.map(\.value.text).joined(separator: "|") }
        == rows)
    #expect(read.warnings.map { $0.contains(warning ?? "?") } == (warning == nil ? [] : [true]))
  }

  @Test func repeatedColumnsAreNumberedPastNamesThatExist() throws {
    #expect(
      try table("id,a,a,a (2),a\n1,w,x,y,z") == [
        ["id": "1", "a": "w", "a (3)": "x", "a (2)": "y", "a (4)": "z"]
      ])
  }

  @Test func aKeyOfSeveralColumnsGivesDistinctIDs() throws {
    let found = try records(in: "a;b\nx,y;z\nx;y,z", named: "a.csv", ["--key", "a,b"])
    #expect(found.map(\.id.description) == ["\"x,y\",z", "x,\"y,z\""])
    #expect(
      try records(in: "a;b;a,b\n1;2;3", named: "a.csv", ["--key", "a,b"]).map(\.id.description) == [
        "3"
      ])
  }

  @Test func randomTablesSurviveTheRoundTrip() throws {
    var random = RandomSource(seed: 16)
    func pick<Choice>(_ choices: [Choice]) -> Choice {
      choices[.random(in: choices.indices, using: &random)]
    }
    for _ in 0..<500 {
      let names = Array(["id", "b", "c d", "é"].prefix(pick([2, 3, 4]))).shuffled(using: &random)
      let rows = (0..<pick([0, 1, 5])).map { row in
        names.map { name in
          name == "id"
            ? "\(row)"
            : (0..<pick([0, 1, 4])).map { _ in pick(["a", ",", ";", "\t", "\"", "\n", " ", "界"]) }
              .joined()
        }
      }
      let (separator, lineEnd) = (pick([",", ";", "\t"]), pick(["\n", "\r\n", "\r"]))
      func written(_ cell: String) -> String {
        let needsQuotes = cell.contains { "\"\n\(separator)".contains($0) } || pick([true, false])
        return needsQuotes
          ? "\"\(cell.replacing("\"", with: "\"\"").replacing("\n", with: lineEnd))\"" : cell
      }
      let lines = ([names] + rows).map {
        $0.map(written).joined(separator: separator) + pick(["", "", lineEnd])
      }
      let text = pick(["", "A title" + lineEnd]) + lines.joined(separator: lineEnd)
      #expect(
        try table(text) == rows.map { Dictionary(uniqueKeysWithValues: zip(names, $0)) },
        "\(text.debugDescription)")
    }
  }

  /// Whatever is read has the header's columns, and whatever is refused has a line or no header.
  @Test func everyShortTextIsReadOrRefused() {
    var texts = [""]
    for _ in 0..<5 {
      texts = texts.flatMap { text in ["a", ",", "\"", "\n", "\r"].map { text + $0 } }
      for text in texts {
        do {
          #expect(try table("id,b\n" + text).allSatisfy { $0.count == 2 })
        } catch {
          #expect("\(error)".hasPrefix("line "), "\(text.debugDescription)")
        }
      }
    }
  }
}
