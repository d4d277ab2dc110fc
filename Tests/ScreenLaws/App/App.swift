import Dispatch
import Rowan

/// A store, the view that shows it, and the ways in which a user and an app work them.
@MainActor
final class App {
  let store: Store
  let view: View
  private(set) var pictures: ListPictures<String>?

  private(set) var shownVersion: Int = 0

  var presenter: ListPresenter { view.presenter }
  var driver: ListDriver { presenter.driver }
  var look: Look { Look(presenter) }

  init(_ store: Store, isEager: Bool = false, isLate: Bool = false) {
    self.store = store
    view = View(store, isEager: isEager, isLate: isLate)
    pictures = ListPictures(driver) { source in
      await store.request()
      if store.isOffline { throw CancellationError() }
      return source
    }
    view.place()
  }

  func end() {
    store.scroller = nil
    store.focus = nil
    store.disconnect()
  }

  // MARK: Time

  /// Shows the pending change, and returns whether more may follow from that.
  func showChange() -> Bool {
    let count = view.changeCount + store.version
    view.completeChange()
    view.takeTextScale()
    shownVersion = store.version
    driver.flush()
    view.place()
    return count != view.changeCount + store.version
  }

  func showChanges() {
    while showChange() {}
  }

  /// Leaves a late view in the middle of a batch.
  func keepBusy() {
    guard view.wantsAnimatedChanges else { return }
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
      let end = max(0, presenter.layout.height - presenter.viewport.height)
      let move = min(step, abs(distance) - done) * (distance < 0 ? -1 : 1)
      view.area.y = max(0, min(view.area.y + move, end))
      view.place()
    }
    presenter.endScrolling()
    view.place()
  }

  func flick(from point: (x: Double, y: Double), by distance: Double) {
    guard presenter.begin(.sideways, atX: point.x, y: point.y) else { return }
    presenter.move(toX: point.x + distance, y: point.y)
    presenter.endGesture(speed: 4 * distance)
    view.place()
  }

  func resize(width: Double, height: Double) {
    view.area.width = width
    view.area.height = height
    view.place()
  }

  /// It counts from the corner of the viewport, even if the row is out of view.
  func frame(ofRow id: Int) -> Frame? {
    driver.snapshot.path(of: id).flatMap(driver.layout.frame(of:))?.relative(to: driver.viewport)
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
