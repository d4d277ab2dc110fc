import Rowan

/// The controls that a test works with the same action.
enum ControlKind: CaseIterable {
  case button, field, toggle, slider, stepper, choice

  /// A native control may be of several kinds, or of none.
  @MainActor
  func includes(_ element: ResolvedElement) -> Bool {
    switch self {
    case .button: element.kind == .button || element.style.isTappable
    case .field: element.takesFocus
    case .toggle: element.kind == .toggle
    case .slider: element.kind == .slider
    case .stepper: element.kind != .slider && element.event(after: 0) != nil
    case .choice: element.kind == .segments || element.kind == .menu
    }
  }
}

/// A control or a native element, and what a test may call it.
struct NamedControl {
  let row: SnapshotRow
  let element: ResolvedElement
  /// The texts of the labels inside it, or else of those beside it: since the control before, or else up to the
  /// next.
  let labels: [String]

  @MainActor
  static func all(in row: SnapshotRow, withNativeElements: Bool = false) -> [NamedControl] {
    let elements = row.elements
    return elements.indices.compactMap { index in
      let element = elements[index]
      guard element.isControl || withNativeElements && element.kind == .native else { return nil }
      return NamedControl(row: row, element: element, labels: labels(of: index, among: elements))
    }
  }

  @MainActor
  private static func labels(of index: Int, among elements: [ResolvedElement]) -> [String] {
    func texts(_ elements: some Sequence<ResolvedElement>) -> [String] {
      elements.filter { $0.kind == .label && !$0.isControl }.map(\.values.text)
    }
    let following = elements[(index + 1)...]
    guard elements[index].kind != .box else {
      return texts(following.prefix { $0.style.isInTappableStack })
    }
    guard !elements[index].style.isTappable else { return [] }
    let before = texts(elements[..<index].reversed().prefix { !$0.isControl })
    return before.isEmpty ? texts(following.prefix { !$0.isControl }) : before.reversed()
  }

  var names: [String] {
    let values = element.values
    let own: [String] =
      switch element.kind {
      case .textInput, .textArea: [values.placeholder]
      case .button: [values.text]
      case .label, .box, .picture: [values.text, values.placeholder].filter { !$0.isEmpty }
      default: values.options
      }
    let label = element.style.accessibilityLabel.map { [$0] } ?? []
    return element.style.isTappable ? label + own : own + label
  }

  var description: String {
    let kind = element.native.map { "\(type(of: $0))" } ?? "\(element.kind)"
    return "\(kind) \(names.isEmpty ? labels : names) in \(row.name)"
  }
}

extension [NamedControl] {
  @MainActor
  func matching(_ kind: ControlKind, named name: String?) -> [NamedControl] {
    filter { kind.includes($0.element) }.matching(name)
  }

  /// The controls that have this name, or else that have it as a label.
  func matching(_ name: String?) -> [NamedControl] {
    guard let name else { return self }
    let named = filter { $0.names.contains(name) }
    return named.isEmpty ? filter { $0.labels.contains(name) } : named
  }
}
