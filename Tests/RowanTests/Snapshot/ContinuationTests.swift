import RowanTesting
import Testing

@MainActor @Suite struct ContinuationTests {
  /// Letters are nested sections, and digits are rows.
  func page(_ outline: String, isRoot: Bool) -> some Component {
    let content = Each(outline, id: \.self) { character in
      if character.isLetter { ListSection {} } else { TextLabel("\(character)") }
    }
    return isRoot ? AnyComponent(content) : AnyComponent(ListSection("page") { content })
  }

  @Test(arguments: [true, false]) func aPartThatKeepsItsRowsStaysItsSection(isRoot: Bool) throws {
    // Every choice of the sections around and between two parts, with and without a first row.
    var outlines: [String] = []
    for start in ["a", "ab", "b", "c9a"] + (isRoot ? [""] : []) {
      for first in ["12", "012"] {
        for middle in ["x", "y", "xy"] {
          outlines += ["", "z"].map { start + first + middle + "34" + $0 }
        }
      }
    }
    let list = TestList(page(outlines[0], isRoot: isRoot))
    for (index, old) in outlines.enumerated() {
      for new in [1, 5, 7, 13, 29].map({ outlines[(index + $0) % outlines.count] }) {
        try list.setRoot(page(old, isRoot: isRoot))
        let ids = try ["1", "3"].map { try list.row(Character($0)).section }
        let live = try list.setRoot(page(new, isRoot: isRoot))
        let fresh = Changeset(
          from: ListSnapshot(page(old, isRoot: isRoot)), to: ListSnapshot(page(new, isRoot: isRoot))
        )
        #expect(live.rows.moved.isEmpty && fresh == live, "\(old) to \(new)")
        #expect(try ["1", "3"].map { try list.row(Character($0)).section } == ids)
        #expect(Set(list.snapshot.sections.map(\.id)).count == list.snapshot.sections.count)
      }
    }
  }

  @Test func theLargerSideOfASplitOrAJoinStays() throws {
    let list = TestList(page("a12345", isRoot: false))
    for outline in ["a1b2345", "a12345", "a1234b5", "a12345"] {
      #expect(try list.setRoot(page(outline, isRoot: false)).rows.moved.count == 1)
    }
  }

  @Test func aPartIsDescribedByWhereItIsNow() throws {
    let list = TestList(page("a1", isRoot: false))
    try list.setRoot(page("a1b2", isRoot: false))
    #expect(
      list.snapshot.sections.map(\.id.description) == [
        "page", "page/a", "page (before page/b)", "page/b", "page (continued)",
      ])
  }

  @Test func aFieldWithNoIDKeepsItsCellWhenTheSectionAfterItGoes() throws {
    let search = Inline { hooks in
      let query = hooks.state("")
      ListSection("pinned") { TextLabel("Pinned") }
      TextInput("Search", text: query.value) { query.value = $0 }
      Each(["ann", "bob"].filter { $0.hasPrefix(query.value) }, id: \.self) { name in
        ListSection(name) { TextLabel(name) }
      }
    }
    #expect(
      try TestList(search).type("b").description == "delete section 2\nupdate row [1, 0] -> [1, 0]")
  }

  @Test func aFieldBetweenTwoSectionsKeepsItsCellWhenARowComesAboveIt() throws {
    let search = Inline { hooks in
      let query = hooks.state("")
      ListSection("pinned") { TextLabel("Pinned") }
      if !query.value.isEmpty { TextLabel("Searching") }
      TextInput("Search", text: query.value) { query.value = $0 }
      ListSection("results") { TextLabel("Ann") }
    }
    #expect(
      try TestList(search).type("a").description == "insert row [1, 0]\nupdate row [1, 0] -> [1, 1]"
    )
  }
}
