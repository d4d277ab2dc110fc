import Rowan

/// The controls that a test works with the same action.
enum ControlKind: CaseIterable {
  case button, field, toggle, slider, stepper, choice

  /// A native control may be of several kinds, or of none.
  @MainActor
  func includes(_ control: NamedControl) -> Bool {
    let element = control.element
    return switch self {
    case .button: element.isPressable || control.link != nil
    case .field: element.takesFocus
    case .toggle: element.kind == .toggle
    case .slider: element.kind == .slider
    case .stepper: element.kind != .slider && element.event(after: 0) != nil
    case .choice: element.kind == .segments || element.kind == .menu
    }
  }
}

/// A control, a link or a native element, and what a test may call it.
struct NamedControl {
  let row: SnapshotRow
  let element: ResolvedElement
  /// The texts of the labels inside it, or else of those beside it: since the control before, or else up to the
  /// next.
  let labels: [String]
  var link: TextLink?

  /// What a tap on it sends.
  var press: ElementEvent { link.map { .link($0.address) } ?? .press }

  @MainActor
  static func all(in row: SnapshotRow, withNativeElements: Bool = false) -> [NamedControl] {
    let elements = row.elements
    return elements.indices.flatMap { index in
      let element = elements[index]
      let links = element.values.links.map {
        NamedControl(row: row, element: element, labels: [], link: $0)
      }
      guard element.isControl || withNativeElements && element.kind == .native else { return links }
      return [NamedControl(row: row, element: element, labels: labels(of: index, among: elements))]
        + links
    }
  }

  @MainActor
  private static func labels(of index: Int, among elements: [ResolvedElement]) -> [String] {
    func texts(_ elements: some Sequence<ResolvedElement>) -> [String] {
      elements.filter { $0.kind == .label && !$0.isControl }.map(\.values.text)
    }
    let following = elements[(index + 1)...]
    guard elements[index].kind != .box else {
      return texts(following.prefix { $0.style.speakerDepth > elements[index].style.speakerDepth })
    }
    guard !elements[index].style.isTappable else { return [] }
    let before = texts(elements[..<index].reversed().prefix { !$0.isControl })
    return before.isEmpty ? texts(following.prefix { !$0.isControl }) : before.reversed()
  }

  var names: [String] {
    if let link { return [link.text] }
    let values = element.values
    let own: [String] =
      switch element.kind {
      case .textInput, .textArea: [values.placeholder]
      case .button: [values.text]
      case .label, .box, .picture: [values.text, values.placeholder].filter { !$0.isEmpty }
      default: values.options
      }
    let label = [element.style.accessibilityLabel, element.style.accessibilityID].compactMap { $0 }
    return element.style.isTappable ? label + own : own + label
  }

  var description: String {
    let kind = link != nil ? "link" : element.native.map { "\(type(of: $0))" } ?? "\(element.kind)"
    return "\(kind) \(names.isEmpty ? labels : names) in \(row.name)"
  }
}

extension [NamedControl] {
  @MainActor
  func matching(_ kind: ControlKind, named name: String?) -> [NamedControl] {
    filter { kind.includes($0) }.matching(name)
  }

  /// The controls that have this name, or else that have it as a label. A link that a row repeats counts once.
  func matching(_ name: String?) -> [NamedControl] {
    guard let name else { return self }
    var links: Set<[AnyHashable]> = []
    let named = filter { control in
      control.names.contains(name)
        && control.link.map { links.insert([control.row.path, $0.address]).inserted } != false
    }
    return named.isEmpty ? filter { $0.labels.contains(name) } : named
  }
}
