import Rowan

/// A list with no screen, for tests.
///
/// ```swift
/// let list = TestList(ChoreList(initial: chores), width: 40)
/// let changeset = try list.press("Done", inRow: 2)
/// ```
///
/// Each action returns the changeset that the view was given or, if there were several, the one from before it to
/// after it. It has replayed every update
/// through a ``ListPresenter``, as an app's view does, and a ``StrictListView``. That makes an action cost O(*n*), where of many lazy rows only
/// those that are built or edited count.
///
/// Whatever reads the list first renders what is pending, so that no assertion sees an old list.
@MainActor
public final class TestList {

  /// How many rows a ``RowSource`` may have for an assertion to know all its ids.
  static let sourceLimit: Int = 1_000

  /// The list's driver, for what the kit does not wrap.
  public let driver: ListDriver
  /// The changeset that the last action returned.
  public private(set) var lastChangeset: Changeset = Changeset()
  /// The list before the last action, and after it.
  private(set) var before: ListSnapshot = ListSnapshot()
  private(set) var after: ListSnapshot = ListSnapshot()
  let view: TestView
  let tasks: TaskTracker = TaskTracker()
  /// How many actions have failed for a fault of the list, and not for a wrong name.
  private(set) var faultCount: Int = 0
  private(set) var measurer: any ElementMeasurer
  private var isActing: Bool = false

  /// Mounts a component, and runs its effects. Sizes are in terminal cells unless you give a measurer.
  ///
  /// - Complexity: O(*n*).
  public convenience init(
    _ root: some Component, width: Double = 80, height: Double = 24,
    measurer: any ElementMeasurer = CellMeasurer()
  ) {
    self.init(width: width, height: height, measurer: measurer) { root }
  }

  /// Makes a component and mounts it. Tasks that its model starts as it is made count as the list's.
  ///
  /// - Complexity: O(*n*).
  public init(
    width: Double = 80, height: Double = 24, measurer: any ElementMeasurer = CellMeasurer(),
    making makeRoot: () -> some Component
  ) {
    self.measurer = measurer
    view = tasks.tracking { TestView(makeRoot(), measurer: measurer) }
    driver = view.presenter.driver
    driver.resize(width: width, height: height)
    drain()
    view.changesets = []
    after = driver.snapshot
    after.readSources(limit: Self.sourceLimit)
  }

  /// Mounts a component on a device, such as `.phone`.
  ///
  /// - Complexity: O(*n*).
  public convenience init(_ root: some Component, device: TestDevice) {
    self.init(device: device) { root }
  }

  /// Makes a component, and mounts it on a device.
  ///
  /// - Complexity: O(*n*).
  public convenience init(device: TestDevice, making makeRoot: () -> some Component) {
    self.init(
      width: device.width, height: device.height, measurer: PhoneMeasurer(), making: makeRoot)
  }

  /// The sections and rows.
  public var snapshot: ListSnapshot { renderedDriver.snapshot }
  /// The frames. Rows far from the viewport are estimates until ``measureAll()``.
  public var layout: ListLayout { renderedDriver.layout }
  /// The part of the content that shows.
  public var viewport: Frame { renderedDriver.viewport }
  /// Where the bars, the overlays, the index and the viewport lie in the view.
  public var screen: ScreenLayout { renderedDriver.screen }
  /// The misuse that has been noticed.
  public var diagnostics: [Diagnostic] { renderedDriver.diagnostics }

  /// Makes a change from outside, such as to an observable model, and applies all that is pending.
  @discardableResult
  public func update(_ change: () throws -> Void = {}) throws -> Changeset {
    _ = renderedDriver
    let wasActing = exchange(&isActing, with: true)
    defer { isActing = wasActing }
    try tasks.tracking(change)
    drain()
    do {
      if let fault = view.fault.take() { throw fault }
      #if DEBUG
        try driver.checkInvariants()
      #endif
    } catch {
      faultCount += 1
      throw error
    }
    before = exchange(&after, with: driver.snapshot)
    after.readSources(limit: Self.sourceLimit)
    let given = exchange(&view.changesets, with: [])
    lastChangeset =
      given.count > 1 ? Changeset(from: before, to: after) : given.first ?? Changeset()
    return lastChangeset
  }

  /// Replaces the root component. One of the same type keeps its state.
  @discardableResult
  public func setRoot(_ root: some Component) throws -> Changeset {
    try update { driver.setRoot(root) }
  }

  /// Changes the size of the view, of which the viewport has what the bars leave.
  @discardableResult
  public func resize(width: Double, height: Double? = nil) throws -> Changeset {
    try update { driver.resize(width: width, height: height ?? screen.size.height) }
  }

  /// Makes text so many times its usual size. A phone goes from about 0.8 to about 3.
  ///
  /// In cells, this changes only the traits and the sizes that are `.scaled`.
  ///
  /// - Throws: If the list has a measurer of your own. Give the driver another one instead.
  @discardableResult
  public func setTextScale(_ scale: Double) throws -> Changeset {
    guard var scaled = measurer as? any ScalableMeasurer else {
      throw ListTestError(
        "\(Swift.type(of: measurer)) decides the text scale. Call the driver's setMeasurer instead."
      )
    }
    guard (0.1...10).contains(scale) else {
      throw ListTestError("A text scale is from 0.1 to 10, and not \(scale).")
    }
    scaled.metrics.textScale = scale
    measurer = scaled
    return try update { driver.setMeasurer(scaled) }
  }

  /// Scrolls down by `distance`, or up if it is negative.
  @discardableResult
  public func scroll(by distance: Double) throws -> Changeset {
    try update { driver.scroll(by: distance) }
  }

  /// Scrolls to a row.
  @discardableResult
  public func scroll(
    to id: some Hashable, inSection section: (any Hashable)? = nil,
    at alignment: ScrollAlignment = .nearest
  ) throws -> Changeset {
    try update { driver.scroll(to: try row(id, inSection: section).path, at: alignment) }
  }

  /// Scrolls to a section, with all that is nested in it.
  ///
  /// - Throws: If there is no such section, or more than one.
  @discardableResult
  public func scroll(toSection id: some Hashable, at alignment: ScrollAlignment = .top) throws
    -> Changeset
  {
    try update { driver.scroll(toSection: try index(ofSection: id), at: alignment) }
  }

  /// Scrolls to the first section that has a title in the index, as a tap on that title does.
  ///
  /// - Throws: If the index has no such title.
  @discardableResult
  public func scroll(toIndexTitle title: String) throws -> Changeset {
    guard indexTitles.contains(title) else {
      throw ListTestError(
        "The index has no title \"\(title)\". Its titles are:\n\(excerpt(indexTitles))")
    }
    return try update { driver.scroll(toIndexTitle: title) }
  }

  /// Scrolls a carousel towards its end, or back if `distance` is negative.
  ///
  /// - Throws: If there is no such section, more than one, or it is in no carousel.
  @discardableResult
  public func scroll(section id: some Hashable, by distance: Double) throws -> Changeset {
    try update { driver.scroll(section: try carousel(id).index, by: distance) }
  }

  /// Measures every row, so that all frames are exact.
  public func measureAll() { driver.measureAll() }

  /// The driver, with nothing pending. Changes that an action makes wait for its end.
  var renderedDriver: ListDriver {
    if !isActing, driver.canFlush { drain() }
    return driver
  }

  /// Whether there has been an update since the last action.
  var hasUnreportedChange: Bool {
    snapshot.hasOtherSources(than: after) || !view.changesets.isEmpty
  }

  func drain() {
    tasks.tracking {
      while driver.canFlush { driver.flush() }
    }

    view.placeItems()
  }
}
