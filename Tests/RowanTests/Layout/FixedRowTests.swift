import RowanTesting
import TestSupport
import Testing

@MainActor @Suite struct FixedRowTests {
  let log = Log()
  let draft = Box("")
  let hasBanner = Box(false)

  func chat(_ ids: Range<Int>, follows: Bool = false, alignsToBottom: Bool = false)
    -> some Component
  {
    Inline { hooks in
      if follows { hooks.followEnd() }
      if alignsToBottom { hooks.alignToBottom() }
      ListBar(.bottom) {
        TextArea("Message", text: draft.value) { draft.value = $0 }.id("draft")
      }
      LazyRows(ids, id: \.self) { TextLabel("row \($0)") }
      if hasBanner.value { ListBar(.top) { TextLabel("Offline").rowHeight(2).id("banner") } }
    }
  }

  func shown(_ list: TestList) -> ClosedRange<Int>? {
    let ids = list.visibleRows.compactMap { $0.id.value(as: Int.self) }
    return ids.first.map { $0...ids[ids.count - 1] }
  }

  @Test func barsStackInTheOrderOfTheTreeAndAreInNoChangeset() throws {
    func screen(_ names: [String]) -> some Component {
      Inline { _ in
        ListBar(.bottom) { TextLabel("first").id("first") }
        ListSection("rows") {
          Each(names, id: \.self) { name in
            TextLabel("row \(name)")
            ListBar(.top) { Counter(name: name) }
          }
        }
        ListBar(.bottom) { TextLabel("last").id("last") }
      }
    }
    let list = TestList(screen(["a", "b"]), width: 20, height: 10)
    #expect(try list.press("b 0").isEmpty)
    try list.setRoot(screen(["b", "a"]))
    try list.expectText(
      """
      (top bar) [b 1]
      (top bar) [a 0]
      [rows]
        b: row b
        a: row a
      (bottom bar) first
      (bottom bar) last
      """)
    #expect(list.screen.listFrame == Frame(0, 2, 20, 6) && list.viewport.height == 6)
    #expect(try list.frame(ofRow: "first") == Frame(0, 8, 20, 1) && list.diagnostics.isEmpty)
  }

  @Test(arguments: [false, true]) func aBarThatChangesKeepsThePlace(alignsToBottom: Bool) throws {
    let list = TestList(chat(0..<100, alignsToBottom: alignsToBottom), height: 11)
    try list.scroll(to: 40, at: .top)
    #expect(shown(list) == 40...49)
    try list.type("a\nb\nc")
    #expect(shown(list) == (alignsToBottom ? 42...49 : 40...47))
    try list.update { hasBanner.value = true }
    #expect(shown(list) == (alignsToBottom ? 44...49 : 40...45))
    try list.update {
      (hasBanner.value, draft.value) = (false, "")
      list.driver.setRoot(chat(-30..<100, alignsToBottom: alignsToBottom))
    }
    #expect(shown(list) == 40...49 && list.focusedField == "Message")
  }

  @Test func aListThatFollowsItsEndStaysThere() throws {
    let list = TestList(chat(0..<100, follows: true), height: 11)
    try list.type("a\nb\nc")
    #expect(shown(list) == 92...99)
    try list.update {
      draft.value = ""
      list.driver.setRoot(chat(0..<101, follows: true))
    }
    #expect(shown(list) == 91...100)
  }

  @Test func barsThatLeaveNoRoomHideTheListAndGiveItBack() throws {
    let list = TestList(chat(0..<100), height: 5)
    try list.scroll(to: 40, at: .top)
    try list.type(String(repeating: "line\n", count: 9))
    #expect(list.viewport.height == 0)
    try list.type("")
    #expect(shown(list) == 40...43)
  }

  @Test func textThatTheModelTakesSilentlyStillGrowsItsBar() throws {
    let list = TestList(
      Inline { hooks in
        let text = hooks.state("")
        ListBar(.bottom) { TextArea("Note", text: text.value) { text.setWithoutRendering($0) } }
      }, height: 10)
    try list.type("a\nb")
    #expect(list.viewport.height == 8 && list.snapshot.fixedRows.map(\.texts) == [["a\nb"]])
  }

  @Test func aRefusedValueInABarReachesTheView() {
    let view = PlainView(ListBar(.top) { Switch(isOn: false) { _ in } })
    let row = view.presenter.fixedItems[0].row
    view.presenter.driver.send(.toggle(true), to: row.elements[0].id, in: row)
    view.settle()
    #expect(view.changes.map(\.kind) == [.refresh] && view.changes[0].changedItems.isEmpty)
    #expect(view.presenter.fixedItems[0].row.elements[0].values.isOn == false)
  }

  @Test func aBarThatGoesEndsItsFocusAndItsAppearance() throws {
    func screen(hasBar: Bool) -> some Component {
      Inline { _ in
        if hasBar {
          ListBar(.top) {
            TextInput("Search", text: "") { log.lines.append("typed \($0)") }
              .onFocusChange { log.lines.append("focus \($0)") }
              .onAppear { log.lines.append("appear") }.onDisappear { log.lines.append("disappear") }
          }
        }
      }
    }
    let list = TestList(screen(hasBar: true))
    let old = list.snapshot.fixedRows[0]
    try list.focus()
    try list.setRoot(screen(hasBar: false))
    #expect(log.take() == ["appear", "focus true", "focus false", "disappear"])
    try list.setRoot(screen(hasBar: true))
    try list.update { list.driver.send(.text("late"), to: old.elements[0].id, in: old) }
    #expect(log.take() == ["appear"] && list.diagnostics.map(\.kind) == [.missingRow])
  }

  @Test(arguments: [false, true]) func overlaysLieInWhatTheBarsLeave(isMirrored: Bool) throws {
    var measurer = CellMeasurer()
    measurer.metrics.isRightToLeft = isMirrored
    let screen = Inline { _ in
      ListOverlay(.bottomTrailing) { TextLabel("pill").id("pill") }
      ListOverlay(.center) { TextLabel("empty!").id("empty") }
      ListOverlay(.top) { TextLabel("toast").rowWidth(.fill).id("toast") }
      ListOverlay(.bottomTrailing) { TextLabel("up").id("up") }
      ListBar(.bottom) { TextLabel("bar") }
    }
    let list = TestList(screen, width: 20, height: 10, measurer: measurer)
    #expect(
      try ["pill", "up", "empty", "toast"].map { try list.frame(ofRow: $0) } == [
        Frame(isMirrored ? 0 : 16, 7, 4, 1), Frame(isMirrored ? 0 : 18, 8, 2, 1),
        Frame(7, 4, 6, 1), Frame(0, 0, 20, 1),
      ])
    #expect(list.viewport.height == 9)
  }

  @Test func aPageIsAsTallAsWhatTheBarsLeave() throws {
    let list = TestList(
      Inline { _ in
        if hasBanner.value { ListBar(.top) { TextLabel("bar").rowHeight(3) } }
        LazyRows(count: 9) { TextLabel("\($0)").rowHeight(.fill) }
      }, height: 10)
    try list.scroll(to: 4, at: .top)
    try list.update { hasBanner.value = true }
    #expect(try list.frame(ofRow: 4).height == 7 && shown(list) == 4...4)
  }

  @Test func whatCannotBeInABarOrAroundOneIsReported() {
    let lazy = TestList(
      ListBar(.top) { Inline { _ in LazyRows(count: 10_000_000) { TextLabel("\($0)") } } })
    let inLazyRow = TestList(
      LazyRows(count: 3) { index in
        Inline { _ in
          TextLabel("\(index)")
          ListOverlay(.top) { TextLabel("hidden") }
        }
      })
    for list in [lazy, inLazyRow] {
      #expect(list.diagnostics.map(\.kind) == [.misplaced] && list.snapshot.fixedRows.isEmpty)
    }
  }

  /// Counts what it measures.
  struct CountingMeasurer: ElementMeasurer {
    let log: Log
    let metrics = LayoutMetrics()

    func size(of element: ResolvedElement, fitting width: Double) -> Dimensions {
      log.lines.append("measure")
      return CellMeasurer().size(of: element, fitting: width)
    }
  }

  @Test func typingInABarCostsTheSameOverAnyList() throws {
    let work = try [0, 10_000_000].map { count in
      let screen = Inline { _ in
        LazyRows(count: count) { index in
          let _ = log.lines.append("build")
          TextLabel("\(index)")
        }
        ListBar(.bottom) {
          Inline { _ in TextArea("Message", text: draft.value) { draft.value = $0 } }
        }
      }
      let list = TestList(screen, measurer: CountingMeasurer(log: log))
      try list.scroll(by: 5_000_000)
      try list.type("a")
      _ = log.take()
      try list.type("ab")
      return log.take()
    }
    #expect(work[0] == work[1] && !work[0].isEmpty)
  }
}
