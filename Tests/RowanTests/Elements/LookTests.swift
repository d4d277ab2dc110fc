import RowanTesting
import Testing

@MainActor @Suite struct LookTests {
  func lines(_ element: some Element, width: Double) -> [String] {
    let list = TestList(element, width: width)
    return CellMeasurer().lines(of: list.visibleRows[0].elements[0], width: Int(width))
  }

  @Test func aLineLimitEndsInAnEllipsis() {
    let text = TextLabel("one two three four")
    #expect(lines(text.lineLimit(1), width: 10) == ["one two t…"])
    #expect(lines(text.lineLimit(2), width: 7) == ["one two", "three …"])
    #expect(lines(text.lineLimit(2), width: 10) == ["one two", "three four"])
    #expect(lines(TextLabel("a\nb").lineLimit(1), width: 10) == ["a…"])
    #expect(lines(TextLabel("花が咲く").lineLimit(1), width: 4) == ["花…"])
    #expect(
      TestList(
        Row {
          text.grow()
          PushButton("b") {}
        }.lineLimit(1), width: 10
      ).layout.height == 1)
  }

  @Test func textStyleIsInheritedAndABoxsIsNot() {
    let row = Row {
      TextLabel("a")
      TextLabel("b").font(size: 9).bold(false).lineLimit(nil)
    }.font(size: 20, weight: .semibold, family: .serif).lineLimit(2).border(.red, width: 2)
      .cornerRadius(4)
    let styles = TestList(row).visibleRows[0].elements.map(\.style)
    #expect(styles.map(\.textSize) == [20, 20, 9])
    #expect(
      styles.map(\.textWeight) == [.semibold, .semibold, nil]
        && styles.map(\.lineLimit) == [2, 2, nil])
    #expect(styles.map(\.borderWidth) == [2, 0, 0] && styles.map(\.cornerRadius) == [4, 0, 0])
    #expect(styles.allSatisfy { $0.textFamily == .serif })
  }

  @Test func aTintKeepsItsNameThroughOpacityAndAppearance() {
    let tint = Tint(light: .red, dark: Tint(red: 1, green: 2, blue: 3)).opacity(0.4)
    let dark = tint.resolved(isDark: true)
    #expect(
      tint.named == .red && tint.alpha == 0.4 && dark.named == nil && dark.blue == 3
        && dark.alpha == 0.4)
    #expect(Tint.accent.opacity(.nan).alpha == 0 && Tint.accent.opacity(7) == .accent)
    #expect([Tint.accent.red, Tint.accent.green, Tint.accent.blue] == [20, 110, 230])
  }

  @Test func eachElementHasItsOwnKind() {
    let row = Row {
      TextLabel([TextRun("a", isBold: true), "b"])
      TextArea("notes", text: "c") { _ in }
      ChoiceMenu(["d", "e"], selection: 1) { _ in }
      Spinner()
      Picture(loading: "f", fallback: "g")
    }.accessory(.checkmark)
    let list = TestList(row)
    #expect(
      list.visibleRows[0].elements.map(\.kind) == [
        .label, .textArea, .menu, .spinner, .picture, .picture,
      ])
    #expect(list.text == "  ab <notes: c> [e ▾] ◌ g ✓")
  }

  @Test func anAccessoryTakesRoomAndLeavesTheElementsTheirIDs() {
    let rows = [nil, RowAccessory.disclosure].map {
      TestList(TextLabel("ab cd").accessory($0), width: 6)
    }
    #expect(rows.map(\.layout.height) == [1, 2])
    #expect(rows[0].visibleRows[0].elements[0].id == rows[1].visibleRows[0].elements[0].id)
  }

  @Test(arguments: [false, true]) func aTextAreaGrowsWithoutMovingTheReader(renders: Bool) throws {
    let list = TestList(
      Inline { hooks in
        let text = hooks.state("")
        numbered(0..<20)
        TextArea("Reply", text: text.value) {
          renders ? text.value = $0 : text.setWithoutRendering($0)
        }
        .lineLimit(3).id("reply")
        numbered(20..<60)
      }, height: 10)
    try list.scroll(by: 15)
    let heights = try ["a\nb", "a\nb\nc\nd", ""].map { text in
      try list.type(text)
      #expect(list.viewport.y == 15)
      return try list.frame(ofRow: "reply").height
    }
    #expect(heights == [2, 3, 1])
  }

  @Test func aHeaderCanBeARowAndSaysWhatItIs() throws {
    let list = TestList(
      Inline { hooks in
        let isOpen = hooks.state(true)
        ListSection("s") {
          if isOpen.value {
            Row {
              TextLabel("a")
              TextLabel("b")
              PushButton("c") {}
            }.selected()
          }
        }
        .header { TextLabel("Title").onSelect { isOpen.value.toggle() }.rowBackground(.card) }
      })
    let header = try #require(list.snapshot[.header(0)])
    #expect(header.accessibility.isHeader && header.accessibility.isButton)
    #expect(header.elements.map(\.style.background) == [.card, nil])
    let row = list.visibleRows[0].accessibility
    #expect(row.label == "a, b" && row.isSelected && !row.isButton && !row.isHeader)
    #expect(try list.select(header: "s").description == "delete row [0, 0]")
  }

  @Test func eachOptionOfARowIsAnUpdate() {
    let label = TextLabel("a")
    let rows = [
      label.selected(false), label.selected(), label.reorderable(), label.accessory(.checkmark),
      label.action("x") {}, label.action("x", edge: .leading) {}, label.action("x", symbol: "y") {},
      label.action("x", tint: .red) {},
    ]
    for (old, new) in zip(rows, rows.dropFirst()) {
      #expect(diff(old, new) == "update row [0, 0] -> [0, 0]")
    }
  }

  @Test func computedSizesCompile() {
    let size = 3.0
    let section = ListSection(0, layout: .carousel(itemWidth: size * 9)) {
      Row {
        Filler().width(size, max: size).height(size).basis(size).margin(size).padding(size / 3)
      }.rowInsets(size)
      Filler().absolute(top: size).rowWidth(size)
    }.width(size)
    let layout = ListLayout(ListSnapshot(section), width: 40)
    #expect(
      layout.frame(of: [0, 0]) == Frame(0, 0, 27, 15) && layout.frame(of: [0, 1])?.width == 3)
  }

  @Test(arguments: [Double.nan, -1, .infinity]) func badNumbersRaiseADiagnostic(bad: Double) {
    let label = TextLabel("a")
    for element in [
      label.font(size: bad), label.cornerRadius(bad), label.border(.red, width: bad),
      label.lineLimit(0),
    ] {
      #expect(TestList(element).diagnostics.map(\.kind) == [.badSize])
    }
  }

  @Test func aControlAnswersToTheLabelBesideItAndANativeElementHasText() throws {
    struct Stars: NativeElement {
      var plainText: String? { "3 stars" }
    }
    let log = Log()
    let list = TestList(
      Inline { _ in
        Row {
          TextLabel("Loud")
          Switch(isOn: false) { _ in log.lines.append("loud") }
          TextLabel("Bright")
          Switch(isOn: false) { _ in log.lines.append("bright") }
        }
        Row {
          Switch(isOn: false) { _ in log.lines.append("after") }
          TextLabel("After")
        }
        Stars().id(1)
      })
    for name in ["Bright", "After", "Loud"] { try list.toggle(name) }
    #expect(log.take() == ["bright", "after", "loud"])
    #expect(try list.texts(inRow: 1) == ["3 stars"] && list.text.hasSuffix("1: 3 stars"))
  }
}
