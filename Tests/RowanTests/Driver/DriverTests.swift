import RowanTesting
import Testing

@MainActor @Suite struct DriverTests {
  final class SlowRenderer: ListRenderer {
    var updates: [ListUpdate] = []
    var finish: @MainActor () -> Void = {}
    var onApply: () -> Void = {}

    func apply(_ update: ListUpdate, completion: @escaping @MainActor () -> Void) {
      updates.append(update)
      finish = completion
      onApply()
    }
  }

  let ids = Box([1])
  let renderer = SlowRenderer()
  let driver: ListDriver

  init() {
    driver = ListDriver(Inline { [ids] _ in numbered(ids.value) })
    driver.attach(renderer)
    driver.flush()
    renderer.finish()
  }

  @Test func changesInOneTurnAreOneUpdate() async {
    renderer.onApply = { renderer.finish() }
    ids.value.append(2)
    ids.value.append(3)
    #expect(renderer.updates.count == 1)
    await withCheckedContinuation { done in driver.observeUpdates { _ in done.resume() } }
    #expect(renderer.updates.map(\.isInitial) == [true, false])
    #expect(renderer.updates[1].changeset.rows.inserted == [[0, 1], [0, 2]])
  }

  @Test func updatesWaitAndMergeWhileOneIsApplied() {
    renderer.onApply = {
      ids.value.append(ids.value.count + 1)
      driver.flush()
    }
    ids.value = [1, 2]
    driver.flush()
    let finishFirst = renderer.finish
    ids.value.append(9)
    driver.flush()
    #expect(renderer.updates.count == 2)
    finishFirst()
    driver.flush()
    #expect(renderer.updates.last?.changeset.rows.inserted == [[0, 2], [0, 3]])
    finishFirst()
    driver.flush()
    #expect(renderer.updates.count == 3, "a completion counts once")
  }

  @Test func aChangeCanChooseWhetherToAnimate() {
    renderer.onApply = { renderer.finish() }
    withListAnimation(false) { ids.value = [2] }
    driver.flush()
    ids.value = [3]
    driver.flush()
    #expect(renderer.updates.map(\.isAnimated) == [false, false, true])
  }

  @Test func aLaterRendererGetsTheWholeListThoughTheFirstIsBusy() {
    ids.value = [2]
    driver.flush()
    let second = SlowRenderer()
    driver.attach(second)
    driver.flush()
    #expect(second.updates.map(\.changeset.description) == ["insert section 0"])
  }

  @Test func anEventFromAnOldSnapshotReachesTheLatestHandler() throws {
    let log = Log()
    func root(_ ids: [Int], _ word: String) -> some Component {
      Each(ids, id: \.self) { id in PushButton("Go") { log.lines.append("\(word) \(id)") } }
    }
    let list = TestList(root([1], "old"))
    let row = try list.row(1)
    #expect(try list.setRoot(root([1], "new")).isEmpty)
    list.driver.send(.press, to: row.elements[0].id, in: row)
    try list.setRoot(root([0, 1], "newest"))
    list.driver.send(.press, to: row.elements[0].id, in: row)
    try list.setRoot(root([0], "gone"))
    list.driver.send(.press, to: row.elements[0].id, in: row)
    #expect(log.lines == ["new 1", "newest 1"] && list.diagnostics.map(\.kind) == [.missingRow])
  }

  @Test func theDumpShowsPropertiesStateAndRenders() throws {
    let list = TestList(Counter(name: "n"))
    try list.press("n 0")
    #expect(list.driver.dump().map(\.description) == [#"Counter(name: "n") state: [1] renders: 2"#])
  }

  @Test func anObserverCanBeStopped() {
    let (driver, log) = (ListDriver(numbered(0..<1)), Log())
    let first = driver.observeUpdates { _ in log.lines.append("first") }
    driver.observeUpdates { _ in log.lines.append("second") }
    driver.flush()
    first.stop()
    driver.setRoot(numbered(0..<2))
    driver.flush()
    #expect(log.lines == ["first", "second", "second"])
  }
}

extension DriverTests {
  @Test func aChangeAnimatesUnlessItAsksNotTo() {
    renderer.onApply = { renderer.finish() }
    withListAnimation(false) { ids.value = [2] }
    driver.flush()
    ids.value = [3]
    driver.flush()
    #expect(renderer.updates.map { $0.isAnimated } == [false, false, true])
  }

  @Test func eachNewDiagnosticIsAnnouncedOnce() {
    var kinds: [Diagnostic.Kind] = []
    renderer.onApply = { renderer.finish() }
    driver.onDiagnostic = { kinds.append($0.kind) }
    for value in [[1, 1], [1, 1, 2]] {
      ids.value = value
      driver.flush()
      driver.resize(width: .nan, height: 5)
    }
    #expect(kinds == [.repeatedID, .badSize])
  }

  final class NosyMeasurer: ElementMeasurer {
    weak var driver: ListDriver?
    let metrics = LayoutMetrics()

    func size(of element: ResolvedElement, fitting width: Double) -> Dimensions {
      driver?.flush()
      let rows = Double(driver?.snapshot.rowCount ?? 0)
      return Dimensions(width: 1, height: (driver?.viewport.height ?? 0) / rows)
    }
  }

  @Test func aMeasurerMayReadTheDriver() {
    let measurer = NosyMeasurer()
    let driver = ListDriver(numbered(0..<2), measurer: measurer)
    measurer.driver = driver
    driver.resize(width: 10, height: 8)
    driver.flush()
    #expect(driver.layout.height == 8)
    driver.setMeasurer(measurer)
    driver.resize(width: 11, height: 12)
    driver.measureAll()
    #expect(driver.layout.height == 12)
  }
}
