import RowanTesting
import Testing

@MainActor @Suite struct CallbackTests {
  let log = Log()

  @Test(arguments: [false, true]) func aFailedPageIsNotAskedForAgain(isSpinnerListed: Bool) throws {
    let (count, status) = (Box(30), Box<String?>(nil))
    let list = TestList(
      Inline { hooks in
        hooks.onNearEnd { if status.value == nil { log.lines.append("load") } }
        let posts = (0..<count.value).map(String.init)
        let last = isSpinnerListed ? status.value.map { [$0] } ?? [] : []
        Each(posts + last, id: \.self) { TextLabel($0) }
        if !isSpinnerListed, let status = status.value { TextLabel(status) }
      }, height: 10)
    // Just within reach, so that the spinner pushes the end out of it.
    for distance in [10.0, 10] {
      try list.scroll(by: distance)
      for value in ["Loading", nil, "Loading", "Failed", nil] {
        try list.update { status.value = value }
      }
    }
    #expect(log.take() == ["load"])
    try list.update { count.value = 29 }
    #expect(log.take().isEmpty, "a deletion uncovers nothing new")
    try list.update { count.value = 32 }
    #expect(log.take() == ["load"])
  }

  @Test func aListOfHeadersLoadsMoreAtItsEndAlone() throws {
    let count = Box(100)
    let list = TestList(
      Inline { hooks in
        hooks.onNearEnd { count.value += 1 }
        Each(0..<count.value, id: \.self) { ListSection(header: "\($0)") {} }
      }, height: 10)
    #expect(count.value == 100)
    try list.scroll(by: 90)
    #expect(count.value == 113)
  }

  @Test func aWatcherThatComesLaterIsToldOnce() throws {
    let count = Box(1)
    let list = TestList(
      Inline { hooks in
        Each(0..<count.value, id: \.self) { id in hooks.onNearStart { log.lines.append("\(id)") } }
        TextLabel("row")
      })
    for value in [2, 1, 1] { try list.update { count.value = value } }
    #expect(log.lines == ["0", "1"])
  }

  @Test func eachAppearanceEndsWithItsRowOrItsList() throws {
    func rows(_ ids: [Int]) -> some Component {
      Each(ids, id: \.self) { [log] id in
        tall(id, lines: 30).onAppear(showing: 1) { log.lines.append("+\(id)") }
          .onDisappear { log.lines.append("-\(id)") }
      }
    }
    var list: TestList? = TestList(rows([1, 2]), height: 10)
    try list?.setRoot(rows([2]))
    try list?.resize(width: 0, height: 0)
    try list?.resize(width: 80, height: 10)
    list = nil
    #expect(log.lines == ["+1", "-1", "+2", "-2", "+2", "-2"])
  }

  @Test func onScrollRendersNothingAndIsToldOnlyOfChanges() throws {
    let list = TestList(
      Inline { hooks in
        hooks.onScroll {
          log.lines.append(
            "\($0.distanceFromStart) \($0.distanceFromEnd) \($0.visibleIDs(Int.self))")
        }
        numbered(0..<9)
      }, height: 2)
    for distance in [3.0, 0, 99, 99] { try list.scroll(by: distance) }
    #expect(log.lines == ["0.0 7.0 [0, 1]", "3.0 4.0 [3, 4]", "7.0 0.0 [7, 8]"])
    #expect(list.driver.dump()[0].renderCount == 1)
  }

  @Test(arguments: [false, true]) func anEndlessChainOfScrollsEndsInADiagnostic(isDirect: Bool)
    throws
  {
    let driver = Box<ListDriver?>(nil)
    var (depth, deepest) = (0, 0)
    let list = TestList(
      Inline { hooks in
        LazyRows(count: 5_000) { index in
          Filler().onAppear {
            guard index >= 20 else { return }
            depth += 1
            deepest = max(deepest, depth)
            if isDirect {
              driver.value?.scroll(by: 1)
            } else {
              hooks.scroller.scroll(to: index + 1)
            }
            depth -= 1
          }
        }
      }, height: 4)
    driver.value = list.driver
    defer { driver.value = nil }
    try list.scroll(to: 20)
    #expect(deepest == 1 && list.diagnostics.map(\.kind) == [.endlessUpdate])
    #expect((1_000...1_030).contains(list.viewport.y))
  }

  final class PushyMeasurer: ElementMeasurer {
    weak var driver: ListDriver?
    let metrics = LayoutMetrics()

    func size(of element: ResolvedElement, fitting width: Double) -> Dimensions {
      driver.take()?.scroll(by: 30)
      return Dimensions(width: 1, height: 2)
    }
  }

  @Test func aScrollFromAMeasurerWaitsItsTurn() {
    let measurer = PushyMeasurer()
    let driver = ListDriver(numbered(0..<99), measurer: measurer)
    driver.flush()
    measurer.driver = driver
    driver.resize(width: 20, height: 10)
    #expect(driver.layout.items(in: driver.viewport).first?.row.id.value() == 15)
  }
}
