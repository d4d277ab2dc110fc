import Foundation
import RowanDiff
import Testing

@Suite struct ChangesTests {
  let old = [Item(id: 1), Item(id: 2), Item(id: 3), Item(id: 4)]
  let new = [Item(id: 4, value: 1), Item(id: 1), Item(id: 3), Item(id: 5)]

  @Test func describesOneEditALine() {
    #expect(
      Changes(from: old, to: new).description == "delete 1\ninsert 3\nmove 3 -> 0\nupdate 3 -> 0")
    #expect(Changes(from: old, to: old).description == "")
  }

  @Test func withoutMovesLeavesTheClassicScript() {
    #expect(
      Changes(from: old, to: new, options: .withoutMoves)
        == Changes(deleted: [3, 1], inserted: [0, 3]))
  }

  @Test func slicesCountFromZero() {
    #expect(Changes(from: old[2...], to: [Item(id: 4)]) == Changes(deleted: [0]))
    #expect(Changes(from: 5..<8, to: [5, 7]) == Changes(deleted: [1]))
  }

  @Test func takesAnIDAndAComparison() {
    #expect(Changes(from: ["ant"], to: ["asp"], id: \.first).updated == [.init(from: 0, to: 0)])
    #expect(Changes(from: ["a"], to: ["A"], id: \.count, isUnchanged: { _, _ in true }).isEmpty)
  }

  @Test func repeatedIDsHavePinnedTies() {
    #expect(Changes(from: [1, 1], to: [1]).description == "delete 1")
    #expect(Changes(from: [1], to: [1, 1]).description == "insert 1")
    #expect(Changes(from: [1, 2, 1], to: [2, 1, 2]).description == "delete 2\ninsert 0")
  }

  @Test func sectionsUpdateOnlyByTheGivenTest() {
    var renamed = Shelf(0, [2])
    renamed.title = "Tools"
    let changeset = Changeset(
      from: [Shelf(0, [1, 2])], to: [Shelf(7, [1]), renamed], sectionID: \.id, rows: \.items,
      rowID: \.id, isSectionUnchanged: { $0.title == $1.title })
    #expect(
      changeset.description == """
        insert section 0
        update section 0 -> 1
        move row [0, 0] -> [0, 0]
        """)
  }

  /// Users store this form, so it must decode in every later release.
  @Test func formatOneOfTheJSON() throws {
    let json = """
      {"rows":{"deleted":[[0,3]],"inserted":[],"moved":[{"from":[0,1],"to":[1,2]}],"updated":[]},\
      "sections":{"deleted":[],"inserted":[1],"moved":[],"updated":[{"from":0,"to":0}]}}
      """
    let changeset = Changeset(
      sections: Changes(inserted: [1], updated: [.init(from: 0, to: 0)]),
      rows: Changes(deleted: [[0, 3]], moved: [.init(from: [0, 1], to: [1, 2])]))
    let encoder = JSONEncoder()
    encoder.outputFormatting = .sortedKeys
    #expect(String(decoding: try encoder.encode(changeset), as: UTF8.self) == json)
    #expect(try JSONDecoder().decode(Changeset.self, from: Data(json.utf8)) == changeset)
  }

  @Test func decodingSortsAndKeepsTheFlag() throws {
    let json = #"{"deleted":[2,1],"inserted":[],"moved":[],"updated":[],"isShortest":false}"#
    let changes = try JSONDecoder().decode(Changes<Int>.self, from: Data(json.utf8))
    #expect(changes.deleted == [1, 2] && !changes.isShortest)
    #expect(
      try JSONDecoder().decode(Changes<Int>.self, from: JSONEncoder().encode(changes)) == changes)
    #expect(throws: DecodingError.self) {
      try JSONDecoder().decode(RowPath.self, from: Data("[1]".utf8))
    }
  }
}
