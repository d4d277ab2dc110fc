import Rowan

extension TestList {
  // MARK: Rows and headers

  /// Selects a row.
  @discardableResult
  public func select(row id: some Hashable, inSection section: (any Hashable)? = nil) throws
    -> Changeset
  {
    guard let row = try rows(id, inSection: section).first(where: \.isSelectable) else {
      throw ListTestError("Row \(id) has no onSelect handler.")
    }
    return try update { view.presenter.tap(row.path) }
  }

  /// Selects the header of a section.
  @discardableResult
  public func select(header id: some Hashable) throws -> Changeset {
    guard let header = snapshot.sections[try index(ofSection: id)].header, header.isSelectable
    else {
      throw ListTestError("Section \(id) has no header with an onSelect handler.")
    }
    return try update { view.presenter.tap(header.path) }
  }

  /// Runs a row's action, as a swipe or a screen reader would.
  @discardableResult
  public func perform(
    _ title: String, inRow id: some Hashable, inSection section: (any Hashable)? = nil
  ) throws -> Changeset {
    let offered = try rows(id, inSection: section).flatMap { row in
      row.accessibility.actions.map { (row, $0) }
    }
    guard let (row, action) = offered.first(where: { $1.title == title }) else {
      throw ListTestError(
        "Row \(id) has no action \"\(title)\". Its actions are \(offered.map(\.1.title)).")
    }
    return try update { driver.perform(action, in: row) }
  }

  /// Drags a row to a section, and drops it before another row there, or else at the end.
  ///
  /// To stop on the way, use the driver's `beginDrag(of:)` inside ``update(_:)``.
  ///
  /// - Throws: If the row is not `reorderable`, or the section would not take it.
  @discardableResult
  public func drag(
    row id: some Hashable, inSection source: (any Hashable)? = nil, toSection target: some Hashable,
    before next: (any Hashable)? = nil
  ) throws -> Changeset {
    guard let row = try rows(id, inSection: source).first(where: \.isReorderable) else {
      throw ListTestError("Row \(id) is not reorderable.")
    }
    guard driver.drag == nil else { throw ListTestError("Another drag is under way.") }
    let place = try place(before: next, inSection: target, for: row)
    var isTaken = false
    let changeset = try update {
      let drag = driver.beginDrag(of: row)
      isTaken = drag?.move(to: place) == true
      drag?.drop()
    }
    guard isTaken else {
      throw ListTestError(
        "Section \(target) did not take row \(id). It needs an onDrop(of: \(Swift.type(of: id)).self), "
          + "with from: if it does not list that row's model itself."
      )
    }
    return changeset
  }

  private func place(
    before next: (any Hashable)?, inSection id: some Hashable, for row: SnapshotRow
  ) throws -> RowPath {
    if let next, let path = try rows(next, inSection: id)[0].path.rowPath {
      let isBelow = path.section == row.path.section && row.path < .row(path)
      return RowPath(section: path.section, row: path.row - (isBelow ? 1 : 0))
    }
    let first = try index(ofSection: id)
    let last = try sections(withID: id).last.flatMap { snapshot.index(ofSection: $0.id) }
    return RowPath(section: last ?? first, row: .max)
  }

  // MARK: The focus

  /// The row whose field has the keyboard's focus. Typing into a field gives it that.
  public var focusedRow: RowID? { renderedDriver.focus.flatMap { snapshot[$0.path]?.id } }

  /// The name of the field that has the focus: its placeholder, or else its accessibility label or the label
  /// beside it.
  public var focusedField: String? {
    guard let focus = renderedDriver.focus, let row = snapshot[focus.path] else { return nil }
    let field = NamedControl.all(in: row).first { $0.element.id == focus.element }
    return field.flatMap { ($0.names + $0.labels).first { !$0.isEmpty } }
  }

  /// Puts the focus in a field, as a tap would.
  @discardableResult
  public func focus(
    _ name: String? = nil, inRow id: (any Hashable)? = nil, inSection section: (any Hashable)? = nil
  ) throws -> Changeset {
    let (row, field) = try control("field", name, id, section) { $0.takesFocus }
    return try update { driver.send(.focus(true), to: field.id, in: row) }
  }

  /// Takes the focus from whatever field has it, as putting away the keyboard would.
  @discardableResult
  public func clearFocus() throws -> Changeset {
    try update {
      guard let focus = driver.focus, let row = snapshot[focus.path] else { return }
      driver.send(.focus(false), to: focus.element, in: row)
    }
  }

  // MARK: Refreshing

  /// Pulls the list to refresh it, and waits until that has ended.
  ///
  /// To look at the list meanwhile, call the driver's `refresh()` inside ``update(_:)``.
  ///
  /// - Throws: If no component has an `onRefresh`, or its work still runs after `timeout`.
  @discardableResult
  public func refresh(timeout: Duration = .seconds(30)) async throws -> Changeset {
    guard driver.canRefresh else { throw ListTestError("No component has an onRefresh.") }
    driver.refresh()
    return try await wait(timeout: timeout) { !driver.isRefreshing }
  }
}
