/// A row or a section that the user is dragging. Get one from ``ListDriver/beginDrag(of:)``.
///
/// A row's gap is the row itself: each time that its place changes, the driver makes an update in which it
/// has moved there. A section stays where it is, and a line shows where it will go. The model hears nothing until
/// the drop, and may change all the while. If it removes what is dragged, the drag ends. Once a drag has ended, its
/// methods do nothing.
///
/// Each costs O(log *n*) for each row in view.
@MainActor
public final class ListDrag {
  /// All that decides where a pointer puts the item. While this stays the same, so does the answer.
  private struct Situation: Equatable {
    let x: Double
    let y: Double
    let viewport: Frame
    let revision: Int?
    let itemUnderPointer: Frame?
  }

  let subject: any DragSubject
  private weak var owner: ListDriver?
  private var pointer: DragPointer?
  private var answered: Situation?
  /// Whether the view has yet to be given all that the last answer causes.
  private var awaitsUpdate: Bool = false

  init(_ subject: any DragSubject, in driver: ListDriver) {
    self.subject = subject
    owner = driver
  }

  /// The dragged row, or the header of the dragged section, in the driver's snapshot.
  public var item: ItemPath { subject.item }
  /// Whether the pointer is where the row would not be taken. A drop then cancels.
  public var isRefused: Bool { rowDrag?.isRefused == true }
  /// The item that a drop would put the row into, which shows highlighted.
  public var target: ItemPath? { rowDrag?.target }

  /// The line in the content at which a drop would put a section, or a node of an outline.
  package var insertionLine: Frame? {
    guard let owner, owner.drag === self else { return nil }
    return subject.insertionLine(in: owner.layout)
  }

  /// Nil once the drag has ended. Any move asks the sections what they accept, so this first renders what is pending.
  var driver: ListDriver? {
    owner?.tree.latest.catchUp()
    return owner?.drag === self ? owner : nil
  }
  private var rowDrag: RowDrag? { subject as? RowDrag }

  // MARK: With a pointer

  /// Moves the item to the place for a point, which counts from the top left corner of the viewport.
  public func move(toX x: Double, y: Double) {
    guard let driver, !x.isNaN, !y.isNaN else { return }
    if pointer == nil, var frame = driver.layout.shownItem(at: item, in: driver.viewport)?.frame {
      frame.y -= driver.viewport.y
      pointer = DragPointer(x: x, y: y, item: frame)
    }
    pointer?.move(toX: x, y: y)
    followPointer(in: driver)
  }

  /// Scrolls the list, or the carousel under the pointer, if that is near its edge. Call it at each frame, which also
  /// brings the gap back under the pointer if anything else has moved the content.
  ///
  /// - Parameter seconds: The time since the last call.
  public func scrollNearEdges(for seconds: Double) {
    guard let driver, var moving = pointer else { return }
    if target?.isFixed != true {
      moving.scrollNearEdges(of: driver, section: item.section, for: seconds)
      pointer = moving
    }
    followPointer(in: driver)
  }

  private func followPointer(in driver: ListDriver) {
    guard let pointer, self.driver != nil, answered != situation(of: pointer, in: driver) else {
      return
    }
    subject.move(to: pointer, in: driver)
    answered = situation(of: pointer, in: driver)
    awaitsUpdate = driver.hasChanges
  }

  /// What the last answer has itself led to is no reason for another.
  func noteUpdate(in driver: ListDriver) {
    guard exchange(&awaitsUpdate, with: false), let pointer else { return }
    answered = situation(of: pointer, in: driver)
  }

  private func situation(of pointer: DragPointer, in driver: ListDriver) -> Situation {
    Situation(
      x: pointer.x, y: pointer.y, viewport: driver.viewport,
      revision: driver.history.lastRevision,
      itemUnderPointer: driver.layout.item(atX: pointer.x, y: pointer.contentY(in: driver.scene))?
        .frame)
  }

  // MARK: With keys

  /// Moves the row so that it has this path, or the nearest in that section that a drop could give it.
  ///
  /// - Returns: False if the section would not take the row there.
  @discardableResult
  public func move(to path: RowPath) -> Bool {
    guard let driver, let rowDrag else { return false }
    pointer = nil
    return rowDrag.move(to: path, in: driver)
  }

  /// Holds the row over an item that has an `onDropInto`.
  ///
  /// - Returns: False if that would not take the row.
  @discardableResult
  public func move(into path: ItemPath) -> Bool {
    guard let driver, let rowDrag else { return false }
    pointer = nil
    return rowDrag.move(into: path, in: driver)
  }

  /// Moves a node of an outline some levels deeper within its gap. Returns false if it cannot go that way.
  package func shift(by levels: Int) -> Bool {
    pointer = nil
    return driver != nil && rowDrag?.shift(by: levels) == true
  }

  /// The node of an outline that a drop would put the row inside.
  package var parent: RowID? { rowDrag?.parent }

  /// Moves the section so that it takes the place of a sibling, given by its first flat part.
  ///
  /// - Returns: False if that is not one of the sections that it may be reordered among.
  @discardableResult
  public func move(toPlaceOfSection index: Int) -> Bool {
    guard let driver, let sectionDrag = subject as? SectionDrag else { return false }
    pointer = nil
    return sectionDrag.move(toPlaceOf: index, in: driver)
  }

  /// Moves the item one place on in reading order, or back, and scrolls to it.
  ///
  /// A row stops over each row that would take it in. At the end of a section, it goes to the next that would
  /// take it.
  ///
  /// - Complexity: O(*s*) if there is no such section among the *s* that follow.
  public func step(isForward: Bool) {
    guard let driver else { return }
    pointer = nil
    subject.step(isForward: isForward, in: driver)
  }

  // MARK: Ending

  /// Tells the model where the item shows. The next update starts from the list as it is shown, so a
  /// row stays if the model puts it there, and else goes back.
  public func drop() {
    // The model may have changed since the last update, and must be told only of rows that it has.
    driver?.flush()
    dropWithoutFlushing()
  }

  func dropWithoutFlushing() {
    guard let driver else { return }
    driver.endDrag()
    if subject.isMove { driver.interaction.movedItem = driver.interaction.marks.mark(item) }
    subject.drop(in: driver)
  }

  /// Puts the item back, and tells nobody.
  public func cancel() {
    guard let driver else { return }
    driver.endDrag()
    subject.cancel()
  }
}

/// What differs between dragging a row and dragging a section. Its paths are those of the driver's snapshot.
@MainActor
protocol DragSubject: AnyObject {
  var item: ItemPath { get }
  /// Whether a drop now would give the item another place in the list.
  var isMove: Bool { get }

  func move(to pointer: DragPointer, in driver: ListDriver)
  func step(isForward: Bool, in driver: ListDriver)
  func insertionLine(in layout: ListLayout) -> Frame?
  /// Call this after each update.
  func canGoOn(in snapshot: ListSnapshot) -> Bool
  func drop(in driver: ListDriver)
  func cancel()
}

extension ListLayout {
  /// That of an insertion line: two points, or one cell.
  var lineThickness: Double { isInCells ? 1 : 2 }
}
