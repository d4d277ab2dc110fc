import RowanTesting
import Testing

@MainActor @Suite struct RowComponentTests {
  final class Log { var lines: [String] = [] }
  let log = Log()

  struct Counter: RowComponent, Equatable {
    var name = "n"
    var log: Log?

    nonisolated static func == (lhs: Counter, rhs: Counter) -> Bool { lhs.name == rhs.name }

    func render(_ hooks: Hooks) -> Row {
      let count = hooks.rowState(0)
      log?.lines.append("render")
      hooks.effect {
      } cleanup: {
        log?.lines.append("end")
      }
      return Row { PushButton("\(name)\(count.value)") { count.value += 1 } }
        .selected().action("Own") { log?.lines.append("own \(count.value)") }.onSelect {
          log?.lines.append("inner")
        }
    }
  }

  struct Framed: RowComponent {
    func render(_ hooks: Hooks) -> Row { Counter().action("Middle") {} }
  }

  struct Endless: RowComponent {
    func render(_ hooks: Hooks) -> Row { Endless().selected() }
  }

  enum Place: CaseIterable { case list, lazy, header, footer, lazyHeader, bar }

  @ComponentBuilder func put(_ row: Row, in place: Place) -> some Component {
    switch place {
    case .list: row
    case .lazy: LazyRows(count: 1) { _ in row }
    case .header: ListSection("s") { TextLabel("row") }.header { row }
    case .footer: ListSection("s") { TextLabel("row") }.footer { row }
    case .lazyHeader:
      LazySections([[1]], id: \.self, rows: \.self, rowID: \.self) { TextLabel("\($0)") }.header {
        _ in row
      }
    case .bar: ListBar(.top) { row }
    }
  }

  @Test(arguments: Place.allCases) func itKeepsItsStateWhereverARowCanBe(place: Place) throws {
    let list = TestList(put(Framed().action("Outer") {}, in: place))
    try list.press("n0")
    try list.setRoot(put(Framed().action("Other") {}, in: place))
    try list.press("n1")
    #expect(
      list.spokenText.contains("selected")
        && list.spokenText.contains("[Own, Middle, Other]\nn2, button"))
    try list.setRoot(put(Row { TextLabel("plain") }, in: place))
    try list.setRoot(put(Framed().action("Other") {}, in: place))
    #expect(list.text.contains("n0") && list.diagnostics.isEmpty)
  }

  @Test(arguments: Place.allCases) func itEndsWithItsRow(place: Place) throws {
    let list = TestList(put(Counter(log: log).selected(), in: place))
    try list.setRoot(TextLabel("gone"))
    #expect(log.lines == ["render", "end"])
  }

  @Test func aModifierFromOutsideWinsEvenWithTheDefaultValue() throws {
    let list = TestList(
      Counter(log: log).selected(false).onSelect { log.lines.append("outer") }.bold().id(1))
    try list.select(row: 1)
    #expect(try !list.row(1).isSelected && list.row(1).elements[0].style.textWeight == .bold)
    #expect(log.lines == ["render", "outer"])
  }

  @Test func anEqualOneTakesNewModifiersWithoutRendering() throws {
    let list = TestList(Counter(log: log).accessory(nil).id(1))
    try list.setRoot(Counter(log: log).accessory(.checkmark).id(1))
    try list.expectEdits("update 1")
    #expect(try list.row(1).accessory == .checkmark && log.lines == ["render"])
  }

  @Test func itsStateOutlastsScrollingAndFollowsItToAnotherSection() throws {
    func sections(moved: Bool) -> some Component {
      Each([true, false], id: \.self) { isFirst in
        ListSection {
          LazyRows((0..<200).filter { ($0 == 0 && moved) == isFirst }, id: \.self) {
            Counter(name: "r\($0):").onSelect {}
          }
        }
      }
    }
    let list = TestList(sections(moved: false), height: 5)
    try list.press("r0:0")
    try list.scroll(by: .infinity)
    try list.scroll(by: -.infinity)
    try list.setRoot(sections(moved: true))
    #expect(try list.texts(inRow: 0) == ["r0:1"])
  }

  @Test func oneThatRendersItselfIsStopped() {
    #expect(TestList(Endless()).diagnostics.map(\.kind) == [.tooDeep])
  }
}
