import Dispatch
import Rowan

/// A store, the view that shows it, and the ways in which a user and an app work them.
@MainActor
final class App {
  let store: Store
  let view: any ListHost
  /// Nil if the view is a toolkit's.
  let ownView: View?
  private var updateCount: Int = 0
  private var metrics: LayoutMetrics
  private(set) var pictures: ListPictures<String>?

  private(set) var shownVersion: Int = 0

  var presenter: ListPresenter { view.presenter }
  var driver: ListDriver { presenter.driver }
  var look: Look { view.ownLayout.map { Look(view, placedBy: $0) } ?? Look(presenter) }
  var isLate: Bool { ownView?.wantsAnimatedChanges == true }
  private var changeCount: Int { ownView?.changeCount ?? updateCount }

  init(_ store: Store, isEager: Bool = false, isLate: Bool = false, host: HostMaker? = nil) {
    self.store = store
    view =
      host?(AnyComponent(Root(store: store, isEager: false)), store.content.screen.measurer)
      ?? View(store, isEager: isEager, isLate: isLate)
    ownView = view as? View
    metrics = store.content.screen.measurer.metrics
    driver.onDiagnostic = { store.check(false, .nothingIsReported, "\($0)") }
    driver.observeUpdates { [weak self] _ in self?.updateCount += 1 }
    pictures = ListPictures(driver) { source in
      await store.request()
      if store.isOffline { throw CancellationError() }
      return source
    }
    place()
  }

  func end() {
    store.scroller = nil
    store.focus = nil
    store.disconnect()
  }

  func place() {
    for fault in view.place() { store.check(false, .batchesAreAccepted, fault) }
  }

  // MARK: Time

  /// Shows the pending change, and returns whether more may follow from that.
  func showChange() -> Bool {
    let count = changeCount + store.version
    ownView?.completeChange()
    let measurer = store.content.screen.measurer
    if measurer.metrics != metrics { driver.setMeasurer(measurer) }
    metrics = measurer.metrics
    shownVersion = store.version
    driver.flush()
    place()
    return count != changeCount + store.version
  }

  func showChanges() {
    while showChange() {}
  }

  /// Leaves a late view in the middle of a batch.
  func keepBusy() {
    guard isLate else { return }
    store.pulse.count += 1
    driver.flush()
  }

  func advance() { presenter.advance(by: 0.1) }

  /// Lets the tasks that are ready run, and those that they start.
  static func runTasks() async {
    for _ in 0..<3 {
      await withCheckedContinuation { turn in DispatchQueue.main.async { turn.resume() } }
    }
  }

  // MARK: The user

  func cell(of id: Int) -> SnapshotRow? { view.cells.values.first { $0.row.postID == id }?.row }

  func header(ofTopic id: Int) -> SnapshotRow? {
    view.cells.values.first { $0.row.path.isHeader && $0.row.section.value() == id }?.row
  }

  func send(_ event: ElementEvent, to kind: ElementKind, in row: SnapshotRow?) {
    guard let row, let element = row.elements.first(where: { $0.kind == kind }) else { return }
    driver.send(event, to: element.id, in: row)
  }

  /// Moves the view by `step` at a time. It goes no further than the content's height, which is partly an estimate.
  func scroll(by distance: Double, step: Double = 3) {
    for done in stride(from: 0, to: abs(distance), by: step) {
      let end = max(
        0,
        view.ownLayout.map { $0.height - view.area.height } ?? presenter.layout.height
          - presenter.viewport.height)
      let move = min(step, abs(distance) - done) * (distance < 0 ? -1 : 1)
      view.area.y = max(0, min(view.area.y + move, end))
      place()
    }
    presenter.endScrolling()
    place()
  }

  func flick(from point: (x: Double, y: Double), by distance: Double) {
    guard presenter.begin(.sideways, atX: point.x, y: point.y) else { return }
    presenter.move(toX: point.x + distance, y: point.y)
    presenter.endGesture(speed: 4 * distance)
    place()
  }

  func resize(width: Double, height: Double) {
    view.area.width = width
    view.area.height = height
    place()
  }

  /// It counts from the corner of the viewport, even if the row is out of view.
  func frame(ofRow id: Int) -> Frame? {
    guard let path = driver.snapshot.path(of: id) else { return nil }
    return view.ownLayout?.frame(.row(path)).relative(to: view.area)
      ?? driver.layout.frame(of: path)?.relative(to: driver.viewport)
  }

  var topicsOfUnturnedCarousels: [Int] {
    carousels.filter { driver.layout.offset(ofSection: $0) == 0 }.compactMap {
      driver.snapshot.sections[$0].id.value()
    }
  }

  /// The carousels on screen, each by its flat section.
  var carousels: [Int] {
    driver.snapshot.sections.indices.filter { index in
      driver.layout.offset(ofSection: index) != nil
        && driver.layout.frame(ofSection: index, includingNested: true)?.overlaps(driver.viewport)
          == true
    }
  }
}
