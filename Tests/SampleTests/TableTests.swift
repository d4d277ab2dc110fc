import Rowan
import SampleCommandLine
import Testing

@testable import SampleRecords

/// The records of a file with this text.
func records(in text: String, named path: String, _ flags: [String]) async throws -> [Record] {
  try await reading([text], named: path, flags).files[0].entries.records
}

func reading(_ texts: [String], named path: String, _ flags: [String]) async throws -> InputLists {
  let arguments = try Arguments(
    flags, flags: ReadingOptions.flags.union(["--numeric"]), options: ReadingOptions.options)
  return try await InputLists(
    texts.map { Array($0.utf8) }, named: texts.map { _ in path }, options: ReadingOptions(arguments)
  )
}

/// The message with which reading fails, without the file's name.
func complaint(about texts: String..., named path: String, _ flags: [String]) async -> String {
  do {
    return
      "It was read, with \(try await reading(texts, named: path, flags).files[0].entries.records.count) records."
  } catch {
    return "\(error)".replacing(path + ": ", with: "")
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
  func table(_ text: String, key: String = "id") async throws -> [[String: String]] {
    try await records(in: text, named: "a.csv", ["--key", key]).map(\.cells)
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
    "id,\nid,name\n1,ash,\n2,elm,",
  ]) func aTableAsASpreadsheetSavesIt(text: String) async throws {
    #expect(try await table(text) == [["id": "1", "name": "ash"], ["id": "2", "name": "elm"]])
  }

  @Test func whatCellsMayHold() async throws {
    let text = "id,a\n1,\"x,\r\n\"\"y\"\"\"\n2,6\" nail\n4,a;b\n5,\"\""
    #expect(try await table(text).map { $0["a"] } == ["x,\n\"y\"", "6\" nail", "a;b", ""])
    #expect(try await table(",id\n7,1") == [["column 1": "7", "id": "1"]])
    #expect(try await table("") + table("id,a\n") == [])
  }

  @Test(arguments: [
    ("id,a\n1,\"x\ny\"\n2,,z\n", "line 4: the row has 3 cells, but the header on line 1 has 2"),
    ("id,a\n1,\"Big\" Ben", "line 2: a quote opens a cell, and none closes it"),
    (
      "Sorted by,id\nid;name\n1;ash",
      "the cells may be separated by \",\" or \";\". Choose one with --separator"
    ),
    ("id\n1,x", "line 2: the row has 2 cells, but the header on line 1 has 1"),

    ("T\nid,a\r\n1,2,3", "line 3: the row has 3 cells, but the header on line 2 has 2"),
    ("id,a\n1,x\n2,\"y\n3,z\n", "line 3: a quote opens a cell, and none closes it"),
    ("id,a\n1,\"x\n2,\"y\"\n", "line 2: a quote opens a cell, and none closes it"),
    ("\nid,a,id\n", "line 2: two columns are named \"id\", so that cannot be the key"),
    ("Trees\nID;name\n1;ash", "has no column \"id\" in its first 100 rows; it has ID, name."),
  ]) func aFaultIsNamedWithItsLine(text: String, message: String) async {
    #expect(await complaint(about: text, named: "a.csv", ["--key", "id"]).hasPrefix(message))
  }

  @Test(
    arguments: [
      ("id,a,b\n1\n2,x\n3,y,z", [], ["1||", "2|x|", "3|y|z"], "line 2: 2 rows have too few cells"),
      ("id,a\n# a note\n1,x", [], ["# a note|", "1|x"], "give --comment '#'"),
      ("#id,b\nid,a\n# \"x,y,z\n1,\"x\n# kept\"\n#", ["--comment", "#"], ["1|x\n# kept"], nil),
      ("Sorted by,id\nid,a,b\n1,x,\n2,id,", [], ["1|x|", "2|id|"], "but line 4 has"),
      ("Sorted by,id,\nid,a,b\n1,x,y", [], ["id|a|b", "1|x|y"], "but line 2 has"),
      ("id,,\nid,a,b\n1,x,y", [], ["1|x|y"], nil),
      ("id,a,\nid,x,y\nk,z,", [], ["id|x|y", "k|z|"], "but line 2 has"),
      ("Sorted by,id\nMade,today\nid,a", [], ["Made|today", "id|a"], "but line 3 has"),
      ("id\ta\n1\t \"x\"\n2\t\"y\" ", [], ["1| \"x\"", "2|y "], nil),
      ("id,a\n1,\"Big\" Ben\n2,\"", ["--no-quotes"], ["1|\"Big\" Ben", "2|\""], nil),
      ("id,a\n1, \"x, y\" \n# a\n// b", ["--comment", "#", "--comment", "//"], ["1|x, y"], nil),
      (
        "a;2,5\nb;3,5;", ["--no-header", "--key", "1", "--separator", ";"], ["a|2,5", "b|3,5"], nil
      ),
      (
        "Sorted by,id\nid,a\n1,x", [], ["id|a", "1|x"],
        "line 1 is taken as the header, but line 2 has"
      ),
      ("id,a,\n1,x,y\n2,id,z", [], ["1|x|y", "2|id|z"], "but line 3 has"),
      ("1,ash\n2,elm", ["--key", "1"], ["2|elm"], "If the file has none, give --no-header"),
      ("1,ash,\n2,\"e;m\"", ["--no-header", "--key", "2"], ["1|ash", "2|e;m"], nil),
      ("1;4,5;x\n2;6;y", ["--no-header", "--key", "1"], ["1|4,5|x", "2|6|y"], nil),

      (
        "1;4,5\n2;6,5", ["--no-header", "--key", "1", "--separator", ","], ["1;4|5", "2;6|5"], nil
      ),
    ] as [(String, [String], [String], String?)])
  func anUntidyTableIsReadAndADoubtIsNamed(
    text: String, flags: [String], rows: [String], warning: String?
  ) async throws {
    let read = try await reading([text], named: "a.csv", ["--key", "id"] + flags)
    #expect(
      read.files[0].entries.records.map {
        $0.fields?.fieldsInFileOrder.map(\.value.text).joined(separator: "|")
      }
        == rows)
    let doubts = read.files[0].doubts
    #expect(doubts.map { $0.contains(warning ?? "?") } == (warning == nil ? [] : [true]))
  }

  @Test(arguments: [
    (["1;4,5\n2;6,5", "1;4,5"], ["--no-header"], "the cells may be separated by \",\" or \";\"."),
    (["1,a", "1;a"], ["--no-header"], "the cells may be separated by"),
    (
      ["1\t\"Old ash\t4", "1\telm, common\t4\n2\tx"], ["--no-header"],
      "the cells may be separated by"
    ),
    (["id,a\n1,x", "id;a\n1;x"], ["--key", "id"], "the files have different separators"),
    (
      ["id,a\n1,x", "id;a\n1;x"], ["--separator", ",", "--separator", ";"],
      "It was read, with 1 records"
    ),
    (
      ["id\n1.1\n1.10", ""], ["--numeric"],
      "line 3: under --numeric, its key and that of line 2 are both 1.1"
    ),
    (["id\n1.1\n1.1", ""], ["--numeric"], "It was read, with 2 records"),
  ]) func twoFilesAreNeverReadByAGuess(texts: [String], flags: [String], message: String) async {
    #expect(await complaint(about: texts[0], texts[1], named: "a.csv", flags).hasPrefix(message))
  }

  @Test func theLinesAboveTheHeaderAreKeptUnlessTheyAreTitles() async throws {
    let text = "Statement,,\nBalance,\"1,200\",\n,,x\n1,,z\nid,a,b\n2,y,w"
    let file = try await reading([text], named: "a.csv", ["--key", "id"]).files[0]
    #expect(
      file.linesAbove.members.map(\.text) == ["Balance,\"1,200\"", "1,,z"]
        && file.columns == ["id", "a", "b"])
  }

  @Test func repeatedColumnsAreNumberedPastNamesThatExist() async throws {
    #expect(
      try await table("id,a,a,a (2),a\n1,w,x,y,z") == [
        ["id": "1", "a": "w", "a (3)": "x", "a (2)": "y", "a (4)": "z"]
      ])
  }

  @Test func aKeyOfSeveralColumnsGivesDistinctIDs() async throws {
    let found = try await records(in: "a;b\nx,y;z\nx;y,z", named: "a.csv", ["--key", "a,b"])
    #expect(found.map(\.id.description) == ["\"x,y\",z", "x,\"y,z\""])
    #expect(
      try await records(in: "a;b;a,b\n1;2;3", named: "a.csv", ["--key", "a,b"]).map(
        \.id.description) == [
          "3"
        ])
  }

  /// Whatever is read has the header's columns, and whatever is refused has a line or no header.
  @Test func everyShortTextIsReadOrRefused() async {
    var texts = [""]
    for _ in 0..<5 {
      texts = texts.flatMap { text in ["a", ",", "\"", "\n", "\r"].map { text + $0 } }
      for text in texts {
        do {
          #expect(try await table("id,b\n" + text).allSatisfy { $0.count == 2 })
        } catch {
          #expect("\(error)".hasPrefix("a.csv: line "), "\(text.debugDescription)")
        }
      }
    }
  }
}
