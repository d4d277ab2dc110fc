/// How an element looks, with all that it inherits from the stacks around it.
public struct ElementStyle: Hashable, Sendable {
  /// The part that its text plays.
  public internal(set) var role: TextRole = .body
  /// The weight of its text. Nil is the role's.
  public internal(set) var textWeight: TextWeight?
  /// Whether its text is italic.
  public internal(set) var isItalic: Bool = false
  /// Whether it takes events.
  public internal(set) var isEnabled: Bool = true
  /// The colour of its text or control. Nil is the renderer's own.
  public internal(set) var foreground: Tint?
  /// The colour behind it. This one is not inherited.
  public internal(set) var background: Tint?

  /// The size of its text at the system's usual setting, to be scaled with the user's. Nil is the role's.
  public var textSize: Double? { extras?.value.text.size }
  /// The family of its text. Nil is the system's.
  public var textFamily: TextFamily? { extras?.value.text.family }
  /// The most lines that a label or a text area shows.
  public var lineLimit: Int? { extras?.value.text.lineLimit }
  /// Where a label's lines lie within its width.
  public var lineAlignment: LineAlignment { extras?.value.text.alignment ?? .leading }
  /// What a field expects: the keyboard that it was given, or else the one for its content.
  public var keyboard: KeyboardKind {
    extras?.value.text.keyboard ?? textContent?.keyboard ?? .text
  }
  /// What a field's text means.
  public var textContent: TextContent? { extras?.value.text.content }
  /// What a text input's Return key says. Nil is the system's own.
  public var returnKey: ReturnKey? { extras?.value.text.returnKey }

  /// Whether it has an `onTap`. Send it ``ElementEvent/press`` when its box is tapped. Not inherited.
  public var isTappable: Bool { extras?.value.isTappable ?? false }
  /// Whether its row is dragged by it. Not inherited.
  package var isDragHandle: Bool { extras?.value.isDragHandle ?? false }
  /// How many of the stacks around it speak for their children, as one with an `onTap` or a label does.
  package var speakerDepth: Int { extras?.value.text.speakerDepth ?? 0 }

  /// The radius of the corners of its box. Not inherited.
  public var cornerRadius: Double { extras?.value.cornerRadius ?? 0 }
  /// The colour of the line just inside its box, if there is one. Not inherited.
  public var border: Tint? { extras?.value.border }
  /// The thickness of that line.
  public var borderWidth: Double { extras?.value.borderWidth ?? 0 }
  /// What a screen reader calls it, in place of its text. This one is not inherited.
  public var accessibilityLabel: String? { extras?.value.accessibility.label }
  /// What a screen reader reads after its name. Not inherited.
  public var accessibilityValue: String? { extras?.value.accessibility.value }
  /// What using it does. Not inherited.
  public var accessibilityHint: String? { extras?.value.accessibility.hint }
  /// Its name for tests. Not inherited.
  package var accessibilityID: String? { extras?.value.accessibility.id }
  /// Whether it is kept from screen readers.
  public var isAccessibilityHidden: Bool { extras?.value.accessibility.isHidden ?? false }
  var isHeading: Bool {
    extras?.value.accessibility.isHeading ?? (role == .largeTitle || role == .title)
  }
  /// The name by which a renderer finds your changes to its native control. Not inherited.
  public var nativeTag: String? { extras?.value.nativeTag }

  /// What few elements have. A style is copied for each element, so this is kept out of line.
  struct Extras: Hashable {
    /// The part that is inherited.
    struct Text: Hashable {
      var size: Double?
      var family: TextFamily?
      var lineLimit: Int?
      var alignment: LineAlignment = .leading
      var keyboard: KeyboardKind?
      var content: TextContent?
      var returnKey: ReturnKey?
      var speakerDepth: Int = 0
    }

    var text: Text = Text()
    var cornerRadius: Double = 0
    var border: Tint?
    var borderWidth: Double = 0
    var accessibility: AccessibilityOptions = AccessibilityOptions()
    var nativeTag: String?
    var isTappable: Bool = false
    var isDragHandle: Bool = false
  }

  /// Nil if all of them are as they start, so that equal styles are stored alike.
  private var extras: Boxed<Extras>?

  mutating func changeExtras(_ change: (inout Extras) -> Void) {
    var changed = extras?.value ?? Extras()
    change(&changed)
    extras = changed == Extras() ? nil : Boxed(changed)
  }

  /// Whether a stack or a filler with this style needs a view.
  var needsBox: Bool { background != nil || border != nil || speaksForChildren || isDragHandle }
  var speaksForChildren: Bool { isTappable || extras?.value.accessibility.isDescription == true }

  /// Leaves what a stack passes on to its children.
  mutating func keepWhatIsInherited() {
    background = nil
    guard extras != nil else { return }
    changeExtras { [speaksForChildren] extras in
      if speaksForChildren { extras.text.speakerDepth += 1 }
      extras = Extras(text: extras.text, accessibility: extras.accessibility.inherited)
    }
  }
}
