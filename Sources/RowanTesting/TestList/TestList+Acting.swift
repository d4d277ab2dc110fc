import Rowan

extension TestList {
  // MARK: Rows and headers

  /// Selects a row.
  @discardableResult
  public func select(row id: some Hashable, inSection section: (any Hashable)? = nil) throws
    -> Changeset
  {
    guard let row = try enabledRows(id, inSection: section).first(where: \.isSelectable) else {
      throw ListTestError("Row \(id) has no onSelect handler.")
    }
    return try update { view.presenter.tap(row.path) }
  }

  /// Selects the header of a section.
  @discardableResult
  public func select(header id: some Hashable) throws -> Changeset {
    guard let header = snapshot.sections[try index(ofSection: id)].header, header.isSelectable
    else {
      throw ListTestError("Section \(id) has no enabled header with an onSelect handler.")
    }
    return try update { view.presenter.tap(header.path) }
  }

  /// Runs a row's action, as a swipe, its menu or a screen reader would.
  @discardableResult
  public func perform(
    _ title: String, inRow id: some Hashable, inSection section: (any Hashable)? = nil
  ) throws -> Changeset {
    let offered = try enabledRows(id, inSection: section).flatMap { row in
      driver.accessibility(of: row).actions.map { (row, $0) }
    }
    guard let (row, action) = offered.first(where: { $1.title == title }) else {
      throw ListTestError(
        "Row \(id) has no action \"\(title)\". Its actions are \(offered.map(\.1.title)).")
    }
    return try update { driver.perform(action, in: row) }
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
    let field = try control("field", name, id, section, where: ControlKind.field.includes)
    return try update { driver.send(.focus(true), to: field.element.id, in: field.row) }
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
    tasks.tracking { driver.refresh() }
    return try await wait(timeout: timeout) { !driver.isRefreshing }
  }
}
