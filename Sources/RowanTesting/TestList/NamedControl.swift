import Rowan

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
struct NamedControl {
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

extension [NamedControl] {
  /// The controls of a kind that have this name, or else that have it as a label beside them.
  func matching(_ kind: ControlKind, named name: String?) -> [NamedControl] {
    let ofKind = filter { ControlKind($0.element.kind) == kind }
    guard let name else { return ofKind }
    let named = ofKind.filter { $0.names.contains(name) }
    return named.isEmpty ? ofKind.filter { $0.labels.contains(name) } : named
  }
}
