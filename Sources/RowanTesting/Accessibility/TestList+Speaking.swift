import Rowan

extension TestList {
  /// What a screen reader says of the whole list: a line for each stop, in its order.
  ///
  /// A line has a name, a value, a kind and a hint, as far as those are there, and then any actions in brackets:
  ///
  /// ```text
  /// Home, heading
  /// Ada, Thanks, 3 likes, button, Opens the thread [@ada, Like]
  /// ```
  ///
  /// - Complexity: O(*n*). It builds every lazy row.
  public var spokenText: String {
    var lines = snapshot.items(after: nil).flatMap { row in
      [driver.accessibility(of: row).line].compactMap { $0 } + row.spokenControls.map(\.line)
    }
    if let title = driver.currentIndexTitle { lines.append("Index, \(title), adjustable") }
    return lines.map { CellText.visible(String($0.map { $0.isNewline ? " " : $0 })) }.joined(
      separator: "\n")
  }
}

extension RowAccessibility {
  fileprivate var line: String? {
    guard isStop else { return nil }
    let words = [
      label, value, isSelected ? "selected" : nil, isExpanded.map { $0 ? "expanded" : "collapsed" },
      isHeader ? "heading" : nil, isButton ? "button" : nil, hint,
    ]
    return words.spokenList
      + (actions.isEmpty ? "" : " [\(actions.map(\.title).joined(separator: ", "))]")
  }
}

extension RowControl {
  @MainActor fileprivate var line: String {
    guard link == nil else { return [name, "link"].spokenList }
    let style = element.style
    return [
      name, style.accessibilityValue ?? ownValue, style.isEnabled ? nil : "dimmed", noun,
      style.accessibilityHint,
    ].spokenList
  }

  private var ownValue: String? {
    let values = element.values
    switch element.kind {
    case .textInput, .textArea: return values.shownText
    case .toggle: return values.isOn ? "on" : "off"
    case .slider, .stepper: return SwiftLiteral.number(values.number)
    case .segments, .menu: return values.selection.map { values.options[$0] }
    case .native: return name == values.text ? nil : values.text
    default: return nil
    }
  }

  var noun: String {
    let nouns: [ElementKind: String] = [
      .textInput: "text field", .textArea: "text field", .toggle: "switch", .slider: "slider",
      .stepper: "stepper",
      .segments: "segments", .menu: "menu",
    ]
    return element.isPressable ? "button" : nouns[element.kind] ?? "control"
  }
}
