import RowanTesting
import Testing

@MainActor @Suite struct ElementTests {
  func frames(_ row: some RowContent, width: Double = 20, mirrored: Bool = false) throws -> [Frame]
  {
    var measurer = CellMeasurer()
    measurer.metrics.isRightToLeft = mirrored
    return RowLayout(try #require(ListSnapshot(row)[[0, 0]]), width: width, measurer: measurer)
      .elements.map(\.frame)
  }

  @Test func aLongLabelBesideAButtonWraps() throws {
    let row = Row {
      TextLabel("a label that is too long")
      PushButton("Done") {}
    }
    #expect(try frames(row) == [Frame(0, 0, 13, 2), Frame(14, 0, 6, 1)])
    #expect(try frames(row, mirrored: true) == [Frame(7, 0, 13, 2), Frame(0, 0, 6, 1)])
  }

  @Test func modifiersReachFlexbox() throws {
    let stack = Stack(.horizontal, spacing: 0, alignment: .start) {
      TextLabel("a").width(.ratio(0.5), max: 4).margin(Insets(leading: 1))
      Filler()
      TextLabel("b").basis(6).aspectRatio(2)
      TextLabel("c").aligned(.end)
      TextLabel("d").absolute(top: 0, trailing: 0)
    }.padding(1).background(.red)
    #expect(
      try frames(stack) == [
        Frame(0, 0, 20, 5), Frame(2, 1, 4, 1), Frame(12, 1, 6, 3), Frame(18, 3, 1, 1),
        Frame(19, 0, 1, 1),
      ])
  }

  @Test func stylesAreInheritedAndIDsSurviveAnIf() throws {
    func elements(_ flag: Bool) -> [ResolvedElement] {
      let stack = Stack {
        if flag { TextLabel("hint") }
        TextInput("Name", text: "") { _ in }.foreground(.green)
      }
      return ListSnapshot(stack.bold().disabled().foreground(.red))[[0, 0]]?.elements ?? []
    }
    #expect(elements(true).map(\.style.foreground) == [.red, .green])
    #expect(elements(true).allSatisfy { $0.style.textWeight == .bold && !$0.style.isEnabled })
    #expect(elements(true)[1].id == elements(false)[0].id)
  }

  struct Lazy: Element, Equatable {
    let number: Int
    let log: Log

    nonisolated static func == (lhs: Self, rhs: Self) -> Bool { lhs.number == rhs.number }

    var body: some Element {
      let _ = log.lines.append("expanded")
      TextLabel("\(number)")
    }
  }

  @Test func aComposedElementExpandsOnlyNearTheViewport() throws {
    let log = Log()
    func root(_ shift: Int) -> some Component {
      Each(0..<500, id: \.self) { Lazy(number: $0 + shift, log: log) }
    }
    let list = TestList(root(0), height: 8)
    #expect(log.take().count == 10)
    #expect(try list.setRoot(root(1)).rows.updated.count == 500 && log.take().count == 10)
  }

  struct Plain: Element {
    let title: String
    let action: @MainActor () -> Void
    var body: some Element { PushButton(title, action: action) }
  }

  @Test func anEqualElementBringsItsLatestHandler() throws {
    struct Like: Element, @preconcurrency Equatable {
      let count: Int
      let onPress: @MainActor () -> Void

      var body: some Element { PushButton("Like \(count)", action: onPress) }

      static func == (lhs: Like, rhs: Like) -> Bool { lhs.count == rhs.count }
    }
    let log = Log()
    func like(_ count: Int, _ word: String) -> Like {
      Like(count: count) { log.lines.append(word) }
    }
    let list = TestList(like(1, "first"))
    let before = list.snapshot
    #expect(try list.setRoot(like(1, "second")).isEmpty)
    try list.press("Like 1")
    #expect(try list.setRoot(like(2, "third")).rows.updated.count == 1)
    try list.press("Like 2")
    #expect(log.lines == ["second", "third"])
    #expect(before[[0, 0]]?.texts == ["Like 1"])
  }

  @Test func handlersNeverMakeAnUpdate() {
    #expect(
      diff(
        Plain(title: "a") {}.onSelect {}, Plain(title: "a") { print("x") }.onSelect { print("y") })
        == "")
    #expect(diff(Plain(title: "a") {}, Plain(title: "b") {}) == "update row [0, 0] -> [0, 0]")
    #expect(
      diff(TextLabel("a"), TextLabel("a").action("Delete") {}) == "update row [0, 0] -> [0, 0]")
  }

  @Test func fractionalStepsAddUpTidily() throws {
    let amount = Box(0.0)
    let list = TestList(
      Inline { _ in ValueStepper(value: amount.value, step: 0.1) { amount.value = $0 } })
    for _ in 0..<3 { try list.step() }
    #expect(amount.value == 0.3)
  }

  @Test(arguments: [250.0, -3]) func aStepperHasNoRangeUnlessItIsGivenOne(start: Double) throws {
    var value = start
    try TestList(ValueStepper(value: value) { value = $0 }).step(by: -1)
    #expect(value == start - 1)
  }
}

extension ElementTests {
  @Test func aRowsOwnInsetsReplaceTheRenderers() throws {
    let insets = Insets(top: 1, leading: 2, bottom: 3, trailing: 4)
    #expect(try frames(TextLabel("a").rowInsets(insets)) == [Frame(2, 1, 14, 1)])
    #expect(TestList(TextLabel("a").rowInsets(insets)).layout.height == 5)
  }

  @Test func aRowLayoutReportsItsMisuseToTheListToo() throws {
    let list = TestList(TextLabel("a").grow(.nan).rowHeight(1).id(1))
    #expect(list.diagnostics.isEmpty)
    let layout = RowLayout(try list.row(1), width: 10, measurer: CellMeasurer())
    #expect(layout.diagnostics.map(\.kind) == [.badSize] && list.diagnostics == layout.diagnostics)
  }

  @Test(arguments: [Double.nan, .infinity, -.infinity, -1, 1e300])
  func extremeWidthsGiveFiniteSizes(width: Double) throws {
    let row = Row {
      TextLabel("a")
      TextInput("", text: "") { _ in }
      ValueSlider(value: 0) { _ in }
    }
    let snapshotRow = try #require(ListSnapshot(row)[[0, 0]])
    for element in snapshotRow.elements {
      #expect(CellMeasurer().size(of: element, fitting: width).height == 1)
      #expect(CellMeasurer().lines(of: element, width: .min).count == 1)
    }
    #expect(
      RowLayout(snapshotRow, width: width, height: width, measurer: CellMeasurer()).height <= 1)
  }

  @Test func ratiosOfRatiosStayWithinReach() throws {
    var element = AnyElement(TextLabel("x"))
    for _ in 0..<10 { element = AnyElement(Stack { element.width(.ratio(100)) }) }
    #expect(try frames(element).allSatisfy { $0.maxX <= 1e9 })
  }
}
