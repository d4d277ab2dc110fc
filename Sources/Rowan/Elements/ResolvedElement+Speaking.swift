extension ResolvedElement {
  /// What a screen reader calls the element. A picture that is only decoration has no name.
  public var spokenName: String {
    let label = style.accessibilityLabel
    switch kind {
    case .progress: return (label.map { "\($0), " } ?? "") + values.percentage
    case .picture: return label ?? (style.isTappable ? values.text : "")
    case .textInput, .textArea: return label ?? values.placeholder
    default: return label ?? values.text
    }
  }

  /// What a screen reader says of some elements together.
  static func spokenText(of elements: [ResolvedElement]) -> String {
    elements.map(\.spokenName).filter { !$0.isEmpty }.joined(separator: ", ")
  }
}
