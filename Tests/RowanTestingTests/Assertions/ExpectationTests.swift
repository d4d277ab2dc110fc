import RowanTesting
import Testing

@MainActor @Suite struct ExpectationTests {
  struct Shelf: Identifiable {
    let id: String
    var items: [String]
  }

  func shop(open: [String], done: [String] = []) -> some Component {
    Each([Shelf(id: "open", items: open), Shelf(id: "done", items: done)]) { shelf in
      ListSection(header: "Shelf") {
        Each(shelf.items, id: \.self) { TextLabel(shelf.id == "done" ? "\($0) ✓" : $0) }
      }
    }
  }

  /// The text at the end of a failure, as Swift would read it.
  func pasted(from message: String?) -> String {
    let literal = message?.split(separator: "expect this:\n", omittingEmptySubsequences: false).last
    return (literal ?? "").split(separator: "\n").dropFirst().dropLast().joined(separator: "\n")
      .replacing("\\u{20}", with: " ").replacing("\\\"", with: "\"").replacing("\\\\", with: "\\")
  }

  @Test func editsAreNamedByIDInAnyOrder() throws {
    let list = TestList(shop(open: ["eggs", "milk", "tea", "jam"]))
    try list.setRoot(shop(open: ["jam", "tea", "rye"], done: ["milk"]))
    try list.expectEdits(
      """
      update milk
      delete eggs from open
        insert rye into open

      move milk from open to done
      move jam within open
      """)
  }

  @Test func aFailureNamesItsLineAndEndsWithWhatPasses() throws {
    let list = TestList(shop(open: ["eggs", "milk"]))
    try list.setRoot(shop(open: [], done: ["milk"]))
    let (message, line) = (
      failure { try list.expectEdits("delete eggs from open\ndelete milk") }, #line
    )
    #expect(
      message == """
        \(#fileID):\(line): The changeset is not as expected (- expected, + actual):
            delete eggs from open
          - delete milk
          + move milk from open to done
          + update milk  (in done)
        If it is right, expect this:
        \"""
        delete eggs from open
        move milk from open to done
        update milk
        \"""
        """)
    try list.expectEdits(pasted(from: message))
    #expect(failure { try list.expectEdits(pasted(from: message) + "\nupdate milk") } != nil)

    let positions = failure { try list.expectChanges("") }
    #expect(positions?.contains("+ delete row [0, 0]  (id eggs, in open)") == true)
    try list.expectChanges(pasted(from: positions))
    try list.update()
    #expect(failure { try list.expectEdits("update milk") }?.hasSuffix("this:\n\"\"") == true)
  }

  @Test func aDifferenceInTextHasItsSectionAndItsNeighbours() throws {
    let names = (1...9).map { "n\($0)" }
    let list = TestList(shop(open: names.map { $0 == "n6" ? "n6 " : $0 }))
    let expected = TestList(shop(open: names)).text
    let message = try #require(failure { try list.expectText(expected) })
    #expect(
      message.split(separator: "\n")[1...9].joined(separator: "\n") == """
            [open] Shelf
            … 3 lines
              n4: n4
              n5: n5
          -   n6: n6
          +   n6 : n6·
              n7: n7
              n8: n8
            … 2 lines
        """)
    #expect(message.contains("  n6 : n6\\u{20}\n"))
  }

  @Test(arguments: ["a\\(b)", "say \"\"\"", "two\nlines", "\u{1B}[2J", "ends  ", ""])
  func anyTextCanBePasted(text: String) throws {
    let list = TestList(shop(open: []))
    try list.setRoot(shop(open: [text]))
    let messages = [failure { try list.expectText("") }, failure { try list.expectEdits("") }]
    #expect(messages.allSatisfy { $0?.contains("\u{1B}") == false })
    try list.expectText(pasted(from: messages[0]))
    try list.expectEdits(pasted(from: messages[1]))
  }

  @Test func rowsOutsideASectionAndRowsWithNoIDReadAsTheUserSawThem() throws {
    struct Page: Component {
      var ids: [Int] = []
      var isLoading = false
      var hasAdvert = false

      func render(_ hooks: Hooks) -> some Component {
        Each(ids, id: \.self) { TextLabel("\($0)") }
        ListSection("feed") {
          if hasAdvert { ListSection("advert") { TextLabel("Buy") } }
          if isLoading { TextLabel("Loading") }
        }
      }
    }
    let list = TestList(Page())
    try list.setRoot(Page(ids: [1, 2], isLoading: true, hasAdvert: true))
    try list.expectEdits(
      """
      insert section feed/advert
      insert 1
      insert 2
      insert "Loading" into feed
      """)
    try list.setRoot(Page(ids: [2, 1]))
    try list.expectEdits("delete section feed/advert\ndelete \"Loading\" from feed\nmove 2")

    let long = TestList(LazyRows(count: 0) { TextLabel("\($0)") })
    try long.setRoot(LazyRows(count: 50_000) { TextLabel("\($0)") })
    try long.expectEdits("insert 50000 rows")
  }

  @Test func plainArraysTakeTheSameText() throws {
    let old = [Shelf(id: "open", items: ["eggs", "milk"]), Shelf(id: "gone", items: ["tea"])]
    let new = [Shelf(id: "done", items: ["milk"]), Shelf(id: "open", items: [])]
    let changeset = Changeset(
      from: old, to: new, sectionID: \.id, rows: \.items, rowID: \.self,
      isSectionUnchanged: { _, _ in true })
    func check(_ text: String, to new: [Shelf]) throws {
      try changeset.expectEdits(
        text, from: old, to: new, sectionID: \.id, rows: \.items, rowID: \.self)
    }
    try check(
      """
      delete section gone
      insert section done
      delete eggs from open
      move milk from open to done
      """, to: new)
    #expect(failure { try check("", to: []) }?.contains("do not fit the list") == true)
    try Changes(from: [1, 2, 3], to: [3, 1, 4])
      .expectEdits("delete 2\ninsert 4\nmove 3", from: [1, 2, 3], to: [3, 1, 4])
  }
}
