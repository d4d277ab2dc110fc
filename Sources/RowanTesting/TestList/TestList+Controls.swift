import Rowan

/// A control is found by its title, placeholder or accessibility label, or else by the label beside
/// it. Leave the name out where there is only one, and give a row or a section where there are several.
///
/// Without a row, the search is among the rows that are built. Only if none has the control does
/// it build lazy rows, and then the first thousand.
extension TestList {
  /// Presses a button.
  @discardableResult
  public func press(
    _ title: String, inRow id: (any Hashable)? = nil, inSection section: (any Hashable)? = nil
  ) throws -> Changeset {
    try send(to: .button, title, id, section) { _ in .press }
  }

  /// Replaces the text of a text input or a text area.
  @discardableResult
  public func type(
    _ text: String, into name: String? = nil, inRow id: (any Hashable)? = nil,
    inSection section: (any Hashable)? = nil
  ) throws -> Changeset {
    try send(to: .field, name, id, section) { _ in .text(text) }
  }

  /// Presses return in a text input.
  @discardableResult
  public func submit(
    _ name: String? = nil, inRow id: (any Hashable)? = nil, inSection section: (any Hashable)? = nil
  ) throws -> Changeset {
    try send(to: .field, name, id, section) { _ in .submit }
  }

  /// Flips a switch.
  @discardableResult
  public func toggle(
    _ name: String? = nil, inRow id: (any Hashable)? = nil, inSection section: (any Hashable)? = nil
  ) throws -> Changeset {
    try send(to: .toggle, name, id, section) { .toggle(!$0.isOn) }
  }

  /// Moves a slider.
  @discardableResult
  public func slide(
    _ name: String? = nil, to value: Double, inRow id: (any Hashable)? = nil,
    inSection section: (any Hashable)? = nil
  ) throws -> Changeset {
    try send(to: .slider, name, id, section) { _ in .number(value) }
  }

  /// Moves a stepper up by `count` steps, or down if that is negative.
  @discardableResult
  public func step(
    _ name: String? = nil, by count: Int = 1, inRow id: (any Hashable)? = nil,
    inSection section: (any Hashable)? = nil
  ) throws -> Changeset {
    try send(to: .stepper, name, id, section) { .number($0.number + Double(count) * $0.step) }
  }

  /// Chooses the segment, or the choice in a menu, with this title.
  @discardableResult
  public func pick(
    _ option: String, inRow id: (any Hashable)? = nil, inSection section: (any Hashable)? = nil
  ) throws -> Changeset {
    try send(to: .choice, option, id, section) { values in
      guard let index = values.options.firstIndex(of: option) else {
        throw ListTestError(
          "There is no segment \"\(option)\". The segments are \(values.options).")
      }
      return .selection(index)
    }
  }

  /// Sends an event to a control that no name tells from the others of its row.
  ///
  /// - Parameters:
  ///   - event: What the user did.
  ///   - index: Which of the row's controls it is, from zero.
  ///   - id: The row's id.
  ///   - section: The id of its section, if that is needed.
  @discardableResult
  public func send(
    _ event: ElementEvent, toControl index: Int, inRow id: some Hashable,
    inSection section: (any Hashable)? = nil
  ) throws -> Changeset {
    let controls = try rows(id, inSection: section).flatMap { NamedControl.all(in: $0) }
    guard controls.indices.contains(index) else {
      throw ListTestError(
        "Row \(id) has no control \(index). Its controls are:\n\(excerpt(controls.map(\.description)))"
      )
    }
    let control = controls[index]
    guard control.element.style.isEnabled else {
      throw ListTestError("Control \(index) of row \(id) is disabled.")
    }
    return try update { driver.send(event, to: control.element.id, in: control.row) }
  }

  private func send(
    to kind: ControlKind, _ name: String?, _ id: (any Hashable)?, _ section: (any Hashable)?,
    event: (ElementValues) throws -> ElementEvent
  ) throws -> Changeset {
    let (row, element) = try control(kind, name, id, section)
    return try update { driver.send(try event(element.values), to: element.id, in: row) }
  }

  /// The one enabled control that answers to this.
  func control(
    _ kind: ControlKind, _ name: String?, _ id: (any Hashable)?, _ section: (any Hashable)?
  ) throws
    -> (SnapshotRow, ResolvedElement)
  {
    let sections = try sections(withID: section)
    let rows =
      try id.map { try self.rows($0, inSection: section) } ?? sections.flatMap(\.builtItems)
    var offered = rows.flatMap { NamedControl.all(in: $0) }
    if id == nil && offered.matching(kind, named: name).isEmpty {
      offered += unbuiltRows(in: sections).flatMap { NamedControl.all(in: $0) }
    }
    let found = offered.matching(kind, named: name)
    let wanted = "\(kind)" + (name.map { " \"\($0)\"" } ?? "") + (id.map { " in row \($0)" } ?? "")
    guard let control = found.first else {
      throw ListTestError(
        "There is no \(wanted). The controls are:\n\(excerpt(offered.map(\.description)))")
    }
    guard found.count == 1 else {
      throw ListTestError(
        "More than one \(wanted) matches. Give a name, a row or a section:\n\(excerpt(found.map(\.description)))"
      )
    }
    guard control.element.style.isEnabled else { throw ListTestError("The \(wanted) is disabled.") }
    return (control.row, control.element)
  }
}
