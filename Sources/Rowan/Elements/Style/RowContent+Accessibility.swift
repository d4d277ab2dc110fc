/// On a ``Row``, these describe the row itself. On a ``Stack``, they describe it as one thing, apart from its controls.
extension RowContent {
  /// Says what a screen reader calls it, in place of its texts. A test may use that name too.
  public func accessibilityLabel(_ label: String) -> Styled { describing(.label(label)) }

  /// Says what a screen reader reads after its name, such as "3 likes".
  public func accessibilityValue(_ value: String) -> Styled { describing(.value(value)) }

  /// Says what using it does, such as "Opens the thread".
  public func accessibilityHint(_ hint: String) -> Styled { describing(.hint(hint)) }

  /// Gives it a name for tests, which no user hears.
  public func accessibilityID(_ id: String) -> Styled { describing(.id(id)) }

  /// Says whether it is a heading, here and in all that is inside. A title and a large title are, unless this says not.
  public func accessibilityHeading(_ isHeading: Bool = true) -> Styled {
    describing(.heading(isHeading))
  }

  /// Keeps it from screen readers, with all that is inside.
  public func accessibilityHidden(_ isHidden: Bool = true) -> Styled {
    describing(.hidden(isHidden))
  }

  /// Makes the row one stop for a screen reader. Its buttons, its links and what has an `onTap` become its actions.
  ///
  /// A control that has a value to change, such as a field or a switch, is still a stop of its own.
  public func accessibilityCombined(_ isCombined: Bool = true) -> Row {
    withOptions { $0.look.isCombined = isCombined }
  }

  private func describing(_ setting: AccessibilityOptions.Setting) -> Styled {
    guard Styled.self == Row.self else { return adding(.accessibility(setting)) }
    return withOptions { $0.look.accessibility.apply(setting) } as! Styled
  }
}

/// What the app has said of a row or an element, for screen readers.
struct AccessibilityOptions: Hashable {
  enum Setting: Equatable {
    case label(String)
    case value(String)
    case hint(String)
    case id(String)
    case heading(Bool)
    case hidden(Bool)
  }

  var label: String?
  var value: String?
  var hint: String?
  var id: String?
  /// Nil leaves it to the role of the text.
  var isHeading: Bool?
  var isHidden: Bool = false

  /// What a stack passes on to its children.
  var inherited: AccessibilityOptions {
    AccessibilityOptions(isHeading: isHeading, isHidden: isHidden)
  }
  /// Whether it says anything that a stack does not pass on.
  var isDescription: Bool { label ?? value ?? hint ?? id != nil }

  mutating func apply(_ setting: Setting) {
    switch setting {
    case .label(let text): label = text
    case .value(let text): value = text
    case .hint(let text): hint = text
    case .id(let text): id = text
    case .heading(let isOn): isHeading = isOn
    case .hidden(let isOn): isHidden = isOn
    }
  }
}
