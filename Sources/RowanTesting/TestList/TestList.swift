import Rowan

/// A list with no screen, for tests.
///
/// ```swift
/// let list = TestList(ChoreList(initial: chores), width: 40)
/// let changeset = try list.press("Done", inRow: 2)
/// ```
///
/// Each action returns the changeset from before it to after it, and has replayed every update
/// through a ``ListPresenter``, as an app's view does, and a ``StrictListView``. That makes an action cost O(*n*), where of many lazy rows only
/// those that are built or edited count.
///
/// Whatever reads the list first renders what is pending, so that no assertion sees an old list.
@MainActor
public final class TestList {
  /// How many updates one action may lead to, as when each row that appears loads another.
  private static let updateLimit: Int = 1_000

  /// The list's driver, for what the kit does not wrap.
  public let driver: ListDriver
  /// The changeset that the last action returned.
  public private(set) var lastChangeset: Changeset = Changeset()
  /// The list before the last action, and after it.
  private(set) var before: ListSnapshot = ListSnapshot()
  private var after: ListSnapshot = ListSnapshot()
  let view: TestView
  private var isActing: Bool = false
  /// Whether reading the list has rendered something since the last action.
  private var hasRenderedForReading: Bool = false

  /// Mounts a component, and runs its effects. Sizes are in terminal cells unless you give a measurer.
  ///
  /// - Complexity: O(*n*).
  public init(
    _ root: some Component, width: Double = 80, height: Double = 24,
    measurer: any ElementMeasurer = CellMeasurer()
  ) {
    view = TestView(root, measurer: measurer)
    driver = view.presenter.driver
    driver.resize(width: width, height: height)
    drain()
    after = driver.snapshot
  }

  /// The sections and rows.
  public var snapshot: ListSnapshot { renderedDriver.snapshot }
  /// The frames. Rows far from the viewport are estimates until ``measureAll()``.
  public var layout: ListLayout { renderedDriver.layout }
  /// The part of the content that shows.
  public var viewport: Frame { renderedDriver.viewport }
  /// The misuse that has been noticed.
  public var diagnostics: [Diagnostic] { renderedDriver.diagnostics }

  /// Makes a change from outside, such as to an observable model, and applies all that is pending.
  @discardableResult
  public func update(_ change: () throws -> Void = {}) throws -> Changeset {
    let wasActing = exchange(&isActing, with: true)
    defer { isActing = wasActing }
    try change()
    drain()
    if let fault = view.fault.take() { throw fault }
    #if DEBUG
      try driver.checkInvariants()
    #endif
    hasRenderedForReading = false
    before = after
    after = driver.snapshot
    lastChangeset = Changeset(from: before, to: after)
    return lastChangeset
  }

  /// Replaces the root component. One of the same type keeps its state.
  @discardableResult
  public func setRoot(_ root: some Component) throws -> Changeset {
    try update { driver.setRoot(root) }
  }

  /// Changes the size of the viewport.
  @discardableResult
  public func resize(width: Double, height: Double? = nil) throws -> Changeset {
    try update { driver.resize(width: width, height: height ?? viewport.height) }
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

  /// Scrolls a carousel towards its end, or back if `distance` is negative.
  ///
  /// - Throws: If there is no such section, more than one, or it is in no carousel.
  @discardableResult
  public func scroll(section id: some Hashable, by distance: Double) throws -> Changeset {
    try update { driver.scroll(section: try carousel(id).index, by: distance) }
  }

  /// Measures every row, so that all frames are exact.
  public func measureAll() { driver.measureAll() }

  /// Waits until the tasks of the components and of their programs have finished.
  ///
  /// - Throws: If some are still running after `timeout`.
  @discardableResult
  public func settle(timeout: Duration = .seconds(30)) async throws -> Changeset {
    try await wait(timeout: timeout, until: { driver.runningTaskCount == 0 }) {
      "\(driver.runningTaskCount) task(s) still ran after \(timeout). For work that never ends, use wait(until:)."
    }
  }

  /// Applies updates as they come, until `condition` holds.
  ///
  /// - Throws: If it still does not after `timeout`.
  @discardableResult
  public func wait(timeout: Duration = .seconds(30), until condition: () throws -> Bool)
    async throws
    -> Changeset
  {
    try await wait(timeout: timeout, until: condition) {
      "The condition did not hold within \(timeout). The list is:\n\(openingLines)"
    }
  }

  private func wait(timeout: Duration, until condition: () throws -> Bool, failure: () -> String)
    async throws -> Changeset
  {
    // Counting the naps, and not the clock, keeps a busy machine from failing a test.
    var waited = Duration.zero
    drain()
    while try !condition() {
      guard waited < timeout else { throw ListTestError(failure()) }
      try await Task.sleep(for: .milliseconds(1))
      waited += .milliseconds(1)
      drain()
    }
    return try update()
  }

  private var openingLines: String {
    guard snapshot.lazyRowCount > Self.searchLimit else {
      return excerpt(text.split(separator: "\n"))
    }
    return excerpt(visibleRows.map { "\($0.name): \($0.line)" }, of: snapshot.rowCount)
  }

  /// The driver, with nothing pending. Changes that an action makes wait for its end.
  var renderedDriver: ListDriver {
    if !isActing, driver.canFlush {
      hasRenderedForReading = true
      drain()
    }
    return driver
  }

  func checkNothingIsUnreported() throws {
    let now = snapshot
    guard hasRenderedForReading else { return }
    let changeset = Changeset(from: after, to: now)
    guard !changeset.isEmpty else { return }
    let lines = excerpt(changeset.description.split(separator: "\n"))
    throw ListTestError(
      "The list has changed since the last action. Make that change inside update { }:\n\(lines)")
  }

  private func drain() {
    for _ in 0..<Self.updateLimit where driver.hasChanges { driver.flush() }
    if driver.hasChanges {
      view.fault = ListTestError(
        "The list was still changing after \(Self.updateLimit) updates. Check onAppear and onNearEnd."
      )
    }
    view.placeItems()
  }
}
