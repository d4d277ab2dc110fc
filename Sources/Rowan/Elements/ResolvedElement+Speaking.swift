extension ResolvedElement {
  /// What a screen reader calls the element. A picture that is only decoration has no name.
  public var spokenName: String {
    let label = style.accessibilityLabel
    switch kind {
    case .progress where style.accessibilityValue == nil:
      return (label.map { "\($0), " } ?? "") + values.percentage
    case .picture: return label ?? (style.isTappable ? values.text : "")
    case .textInput, .textArea: return label ?? values.placeholder
    default: return label ?? values.text
    }
  }

  /// Whether a tap is all that it takes.
  package var isPressable: Bool { kind == .button || style.isTappable }
}

@MainActor
extension [ResolvedElement] {
  /// Those that are read as part of the row, at depth zero, or of a stack that speaks for them.
  func spoken(atDepth depth: Int) -> [ResolvedElement] {
    filter { !$0.isControl && $0.style.speakerDepth == depth && !$0.style.isAccessibilityHidden }
  }

  /// What a screen reader says of them together.
  var spokenText: String { flatMap { [$0.spokenName, $0.style.accessibilityValue] }.spokenList }
}

extension [String?] {
  package var spokenList: String {
    compactMap { $0 }.filter { !$0.isEmpty }.joined(separator: ", ")
  }
}
