import RowanTesting
import Testing

@MainActor @Suite struct IdentityTests {
  struct Cat: Identifiable { let id: Int }
  struct Dog: Identifiable { let id: Int }
  struct Map: NativeElement { var zoom = 0 }

  @Test func idsOfDifferentModelsNeverMatch() {
    #expect(
      diff(
        Each([Cat(id: 1)]) { _ in TextLabel("pet") }, Each([Dog(id: 1)]) { _ in TextLabel("pet") })
        == "delete row [0, 0]\ninsert row [0, 0]")
  }

  @Test(arguments: [false, true]) func amongRepeatedIDsStateStaysWithTheEqualElement(isLazy: Bool)
    throws
  {
    @ComponentBuilder func drafts(_ names: [String]) -> some Component {
      if isLazy {
        LazyRows(names, id: { _ in 0 }) { Counter(name: $0) }
      } else {
        Each(names, id: { _ in 0 }) { Counter(name: $0) }
      }
    }
    let list = TestList(drafts(["a", "b", "c"]))
    try list.press("b 0")
    #expect(try list.setRoot(drafts(["b", "c"])).description == "delete row [0, 0]")
    #expect(list.visibleRows.flatMap(\.texts) == ["b 1", "c 0"])
  }

  @Test func anIfAboveDisturbsNoRow() {
    func list(_ flag: Bool) -> some Component {
      ListSection("s") {
        if flag { TextLabel("banner") }
        TextLabel("body")
        Each([Cat(id: 1)]) { _ in
          if flag { TextLabel("note") }
          TextLabel("cat")
        }
      }
    }
    #expect(diff(list(false), list(true)) == "insert row [0, 0]\ninsert row [0, 2]")
  }

  @Test func branchesAreOneRowOnlyUnderAnID() {
    @ComponentBuilder func row(_ flag: Bool) -> some Component {
      if flag { TextLabel("on") } else { Row { TextLabel("off") } }
    }
    #expect(diff(row(true), row(false)) == "delete row [0, 0]\ninsert row [0, 0]")
    #expect(diff(row(true).id(1), row(false).id(1)) == "update row [0, 0] -> [0, 0]")
  }

  @Test func aRowWithoutAnIDNeverCrossesSections() {
    #expect(
      diff(ListSection("a") { TextLabel("x") }, ListSection("b") { TextLabel("x") })
        == "delete section 0\ninsert section 0")
  }

  @Test func aChangeOfCellKindReplacesTheRow() {
    #expect(diff(Map().id(1), Map(zoom: 2).id(1)) == "update row [0, 0] -> [0, 0]")
    #expect(diff(Map().id(1), TextLabel("").id(1)) == "delete row [0, 0]\ninsert row [0, 0]")
  }

  func nested(_ names: [String]) -> some Component {
    ListSection("outer", header: "Outer", footer: "End") {
      TextLabel("a").id("a")
      Each(names, id: \.self) { name in ListSection(name) { TextLabel(name) } }
      TextLabel("c").id("c")
    }
  }

  @Test func nestedSectionsFlattenInReadingOrder() throws {
    let list = TestList(nested(["b"]))
    try list.expectText(
      """
      [outer] Outer
        a: a
      [outer/b]
        b: b
      [outer (continued)]
        c: c
        -- End
      """)
    #expect(list.snapshot.path(of: "c") == [2, 0] && list.snapshot.index(ofSection: "b") == 1)
    #expect(list.snapshot[[2, 0]]?.id.value() == "c" && list.snapshot[[3, 0]] == nil)
    #expect(try list.setRoot(nested(["b", "d"])).description == "insert section 2")
  }

  @Test func repeatedIDsWorkAndAreNamed() throws {
    let list = TestList(numbered([1, 2]))
    #expect(try list.setRoot(numbered([2, 1])).rows.moved.count == 1 && list.diagnostics.isEmpty)
    #expect(try list.setRoot(numbered([2, 1, 2])).description == "insert row [0, 2]")
    #expect(
      list.diagnostics.map(\.description) == [
        "Rows [0, 0] and [0, 2] have the same id, \"2\", so they are told apart only by their order. "
          + "Give each an id of its own."
      ])
  }

  @Test func repeatsAreFoundAcrossEachesButNotAcrossSections() {
    func kinds(@ComponentBuilder _ content: () -> some Component) -> [Diagnostic.Kind] {
      ListSnapshot(content()).diagnostics.map(\.kind)
    }
    #expect(
      kinds {
        numbered([1])
        numbered([1])
      } == [.repeatedID])
    #expect(
      kinds {
        ListSection(1) {}
        ListSection(1) {}
      } == [.repeatedID])
    #expect(
      kinds {
        ListSection(1) { numbered([1]) }
        ListSection(2) { numbered([1]) }
      } == [])
  }

  @Test func stateFollowsItsIDAndEndsWithIt() throws {
    func counters(_ names: [String]) -> some Component {
      Each(names, id: \.self) { Counter(name: $0) }
    }
    let list = TestList(counters(["a", "b"]))
    try list.press("a 0")
    try list.setRoot(counters(["b", "a"]))
    #expect(try list.texts(inRow: "a") == ["a 1"])
    try list.setRoot(counters(["b"]))
    try list.setRoot(counters(["a", "b"]))
    #expect(try list.texts(inRow: "a") == ["a 0"])
  }
}

extension IdentityTests {
  @Test(arguments: [Int.min, 0, 1, 2, 3]) func aSearchStopsAtItsLimit(limit: Int) {
    let paths = ListSnapshot(numbered([7, 7])).paths(of: 7, limit: limit)
    #expect(paths.count == min(max(0, limit), 2))
  }

  @Test(arguments: [false, true]) func aStatementThatRendersNothingChangesNoID(isOn: Bool) {
    let plain = Each([1], id: \.self) { _ in TextLabel("note") }
    let withHooks = Each([1], id: \.self) { _ in
      Inline { hooks in
        hooks.effect {}
        if isOn { hooks.followStart() } else { hooks.alignToBottom() }
        if isOn { hooks.followEnd() }
        TextLabel("note")
      }
    }
    #expect(diff(plain, withHooks) == Changeset().description)
  }
}
