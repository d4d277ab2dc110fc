import Rowan

/// A control is found by its title, placeholder, accessibility label or accessibility id, or else by the label beside
/// it. Leave the name out where there is only one, and give a row or a section where there are several.
///
/// Without a row, the search is among the bars, the overlays and the rows that are built. Only if none has the control does
/// it build lazy rows, and then the first thousand.
extension TestList {
  /// Presses a button, follows a link, or taps an element that has an `onTap`.
  @discardableResult
  public func press(
    _ title: String, inRow id: (any Hashable)? = nil, inSection section: (any Hashable)? = nil
  ) throws -> Changeset {
    let button = try control("button", title, id, section, where: ControlKind.button.includes)
    return try update { driver.send(button.press, to: button.element.id, in: button.row) }
  }

  /// Replaces the text of a text input or a text area.
  @discardableResult
  public func type(
    _ text: String, into name: String? = nil, inRow id: (any Hashable)? = nil,
    inSection section: (any Hashable)? = nil
  ) throws -> Changeset {
    let field = try control("field", name, id, section) { $0.element.kind.isField }
    return try update { driver.send(.text(text), to: field.element.id, in: field.row) }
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
    try send(to: .toggle, name, id, section) { .toggle(!$0.values.isOn) }
  }

  /// Moves a slider.
  @discardableResult
  public func slide(
    _ name: String? = nil, to value: Double, inRow id: (any Hashable)? = nil,
    inSection section: (any Hashable)? = nil
  ) throws -> Changeset {
    try send(to: .slider, name, id, section) { _ in .number(value) }
  }

  /// Moves a stepper, or a native control that has steps, up by `count` steps, or down if that is negative.
  @discardableResult
  public func step(
    _ name: String? = nil, by count: Int = 1, inRow id: (any Hashable)? = nil,
    inSection section: (any Hashable)? = nil
  ) throws -> Changeset {
    try send(to: .stepper, name, id, section) { element in
      guard let event = element.event(after: count) else {
        throw ListTestError("The control has no value that is \(count) step(s) from its own.")
      }
      return event
    }
  }

  /// Chooses the segment, or the choice in a menu, with this title.
  @discardableResult
  public func pick(
    _ option: String, inRow id: (any Hashable)? = nil, inSection section: (any Hashable)? = nil
  ) throws -> Changeset {
    try send(to: .choice, option, id, section) { element in
      let values = element.values
      guard let index = values.options.firstIndex(of: option) else {
        throw ListTestError(
          "There is no segment \"\(option)\". The segments are \(values.options).")
      }
      return .selection(index)
    }
  }

  /// Changes the value of a native control, as its view would.
  @discardableResult
  public func change<Control: NativeControl>(
    _ type: Control.Type, _ name: String? = nil, to value: Control.Value,
    inRow id: (any Hashable)? = nil, inSection section: (any Hashable)? = nil
  ) throws -> Changeset {
    let found = try control("\(type)", name, id, section) { $0.element.native is Control }
    return try update { driver.send(.value(value), to: found.element.id, in: found.row) }
  }

  /// The native element of a type, as it shows now. Read its properties, or call the actions that it holds.
  ///
  /// - Throws: If there is none, or more than one.
  public func element<Native: NativeElement>(
    _ type: Native.Type, _ name: String? = nil, inRow id: (any Hashable)? = nil,
    inSection section: (any Hashable)? = nil
  ) throws -> Native {
    try find("\(type)", name, id, section) { $0.element.native is Native }.element.native as! Native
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
    event: (ResolvedElement) throws -> ElementEvent
  ) throws -> Changeset {
    let found = try control("\(kind)", name, id, section, where: kind.includes)
    return try update { driver.send(try event(found.element), to: found.element.id, in: found.row) }
  }

  /// The one control that answers to this, which must be enabled.
  func control(
    _ noun: String, _ name: String?, _ id: (any Hashable)?, _ section: (any Hashable)?,
    where isFit: (NamedControl) -> Bool
  ) throws -> NamedControl {
    let control = try find(noun, name, id, section, where: isFit)
    guard control.element.style.isEnabled else {
      throw ListTestError("The \(Self.description(noun, name, id)) is disabled.")
    }
    return control
  }

  private func find(
    _ noun: String, _ name: String?, _ id: (any Hashable)?, _ section: (any Hashable)?,
    where isFit: (NamedControl) -> Bool
  ) throws -> NamedControl {
    var offered: [NamedControl] = []
    func search(_ rows: [SnapshotRow]) -> [NamedControl] {
      offered += rows.flatMap { NamedControl.all(in: $0, withNativeElements: true) }
      return offered.filter(isFit).matching(name)
    }
    let sections = try sections(withID: section)
    let fixed = section == nil ? snapshot.fixedRows : []
    var found = search(
      try id.map { try rows($0, inSection: section) } ?? fixed + sections.flatMap(\.builtItems))
    if id == nil && found.isEmpty { found = search(unbuiltRows(in: sections)) }

    let wanted = Self.description(noun, name, id)
    guard let control = found.first else {
      throw ListTestError(
        "There is no \(wanted). The controls are:\n\(excerpt(offered.map(\.description)))")
    }
    guard found.count == 1 else {
      throw ListTestError(
        "More than one \(wanted) matches. Give a name, a row or a section:\n\(excerpt(found.map(\.description)))"
      )
    }
    return control
  }

  private static func description(_ noun: String, _ name: String?, _ id: (any Hashable)?) -> String
  {
    noun + (name.map { " \"\($0)\"" } ?? "") + (id.map { " in row \($0)" } ?? "")
  }
}
