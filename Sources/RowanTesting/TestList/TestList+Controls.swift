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
    func matches(among controls: [NamedControl]) -> [NamedControl] {
      let ofKind = controls.filter { ControlKind($0.element.kind) == kind }
      guard let name else { return ofKind }
      let named = ofKind.filter { $0.names.contains(name) }
      return named.isEmpty ? ofKind.filter { $0.labels.contains(name) } : named
    }
    let sections = try sections(withID: section)
    let rows =
      try id.map { try self.rows($0, inSection: section) } ?? sections.flatMap(\.builtItems)
    var offered = rows.flatMap { NamedControl.all(in: $0) }
    if id == nil && matches(among: offered).isEmpty {
      offered += unbuiltRows(in: sections).flatMap { NamedControl.all(in: $0) }
    }
    let found = matches(among: offered)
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

/// The controls that a test works with the same action.
enum ControlKind {
  case button, field, toggle, slider, stepper, choice

  init?(_ kind: ElementKind) {
    switch kind {
    case .button: self = .button
    case .textInput, .textArea: self = .field
    case .toggle: self = .toggle
    case .slider: self = .slider
    case .stepper: self = .stepper
    case .segments, .menu: self = .choice
    default: return nil
    }
  }
}

/// A control, and what a test may call it.
private struct NamedControl {
  let row: SnapshotRow
  let element: ResolvedElement
  /// The texts of the labels beside it: those since the control before, or else those up to the next.
  let labels: [String]

  @MainActor
  static func all(in row: SnapshotRow) -> [NamedControl] {
    let elements = row.elements
    return elements.indices.filter { elements[$0].kind.isControl }.map { index in
      let before = elements[..<index].reversed().prefix { !$0.kind.isControl }.filter {
        $0.kind == .label
      }
      let after = elements[(index + 1)...].prefix { !$0.kind.isControl }.filter {
        $0.kind == .label
      }
      let labels = before.isEmpty ? after : before.reversed()
      return NamedControl(row: row, element: elements[index], labels: labels.map(\.values.text))
    }
  }

  var names: [String] {
    let values = element.values
    let own =
      element.kind == .button
      ? [values.text] : element.kind.isField ? [values.placeholder] : values.options
    return own + (element.style.accessibilityLabel.map { [$0] } ?? [])
  }

  var description: String { "\(element.kind) \(names.isEmpty ? labels : names) in \(row.name)" }
}
