/// Which built-in element something is. Later releases may add kinds.
public struct ElementKind: Hashable, Sendable, CustomStringConvertible {
  private enum Name {
    case label, picture, spinner, progress, box, native
    case button, textInput, textArea, toggle, slider, stepper, segments, menu
  }
  private let name: Name

  /// A ``TextLabel``.
  public static let label: Self = Self(name: .label)
  /// A ``PushButton``.
  public static let button: Self = Self(name: .button)
  /// A ``TextInput``.
  public static let textInput: Self = Self(name: .textInput)
  /// A ``TextArea``.
  public static let textArea: Self = Self(name: .textArea)
  /// A ``Switch``.
  public static let toggle: Self = Self(name: .toggle)
  /// A ``ValueSlider``.
  public static let slider: Self = Self(name: .slider)
  /// A ``ValueStepper``.
  public static let stepper: Self = Self(name: .stepper)
  /// A ``Segments``.
  public static let segments: Self = Self(name: .segments)
  /// A ``ChoiceMenu``.
  public static let menu: Self = Self(name: .menu)
  /// A ``Picture``.
  public static let picture: Self = Self(name: .picture)
  /// A ``Spinner``.
  public static let spinner: Self = Self(name: .spinner)
  /// A ``ProgressBar``.
  public static let progress: Self = Self(name: .progress)
  /// A ``Stack`` or a ``Filler`` that has a background, a border, an `onTap` or an accessibility label. The others need no view.
  public static let box: Self = Self(name: .box)
  /// A ``NativeElement``.
  public static let native: Self = Self(name: .native)

  /// Whether elements of this kind take events.
  package var isControl: Bool {
    ![.label, .picture, .spinner, .progress, .box, .native].contains(name)
  }

  /// Whether elements of this kind have no width of their own, and take the room that there is.
  package var isElastic: Bool { isField || name == .slider || name == .progress }

  /// Whether elements of this kind take typed text, and the focus.
  package var isField: Bool { name == .textInput || name == .textArea }

  /// The name of the kind, such as `button`.
  public var description: String { "\(name)" }
}

/// What a built-in element shows. Each kind uses only some of these.
public struct ElementValues: Hashable, Sendable {
  /// The text of a label or a field, a button's title, a picture's name, or a native element's plain text.
  /// For a stack that speaks for its children, it is the text of all the labels inside, which is not to be drawn.
  public internal(set) var text: String = ""
  /// What an empty field shows, or a picture that cannot be found.
  public internal(set) var placeholder: String = ""
  /// Whether a text input hides its text.
  public internal(set) var isSecure: Bool = false
  /// Whether a switch is on.
  public internal(set) var isOn: Bool = false
  /// The value of a slider, a stepper or a progress bar.
  public internal(set) var number: Double = 0
  /// The range of a slider or a stepper.
  public internal(set) var range: ClosedRange<Double> = 0...1
  /// How far a stepper moves, or a slider moved by a key.
  public internal(set) var step: Double = 1
  /// The titles of segments, or of a menu's choices.
  public internal(set) var options: [String] = []
  /// The index of the chosen title.
  public internal(set) var selection: Int?
  /// The runs that a label's text is made of. Empty if it is all in one style.
  public internal(set) var runs: [TextRun] = []
  /// What to ask the app's loader for, if a picture is to be loaded.
  public var source: String? { picture?.value.source }

  var picture: Boxed<PictureRequest>?

  /// The value of a progress bar, as in `40%`.
  package var percentage: String { "\(Int((number * 100).rounded()))%" }
}

/// An element's place in its row's code. It is the same from one render to the next.
public struct ElementID: Hashable, Sendable {
  let place: UInt64
  /// Which element it is. An element of another kind in the same place is another element.
  public let kind: ElementKind
}

/// An element as a renderer needs it: expanded, and with its inherited style.
public struct ResolvedElement {
  /// The element's identity within its row. Keep a view for as long as this lasts.
  public let id: ElementID
  /// What it shows.
  public let values: ElementValues
  /// How it looks.
  public let style: ElementStyle
  /// The user's value, for a native element.
  public let native: (any NativeElement)?

  /// Which element it is.
  public var kind: ElementKind { id.kind }

  /// Whether it takes events: it is a built-in control or a ``NativeControl``, or has an `onTap`.
  @MainActor public var isControl: Bool {
    kind.isControl || style.isTappable || nativeControl != nil
  }

  /// Whether it can have the keyboard's focus.
  @MainActor public var takesFocus: Bool { kind.isField || nativeControl?.takesFocus == true }

  var nativeControl: (any NativeControl)? { native.flatMap { $0 as? any NativeControl } }

  /// The event that moves a slider, a stepper or a ``NativeControl`` up by some steps, or down.
  @MainActor
  public func event(after steps: Int) -> ElementEvent? {
    guard kind == .slider || kind == .stepper else { return nativeControl?.event(after: steps) }
    return .number(values.number + Double(steps) * values.step)
  }

  /// Equal for elements that one view can show in turn.
  public var viewKind: ViewKind {
    ViewKind(
      kind: kind, native: native.map { ObjectIdentifier(type(of: $0)) }, tag: style.nativeTag,
      isTappable: style.isTappable)
  }

  /// An element's kind, native type and native tag, and whether it has an `onTap`.
  public struct ViewKind: Hashable, Sendable {
    let kind: ElementKind
    let native: ObjectIdentifier?
    let tag: String?
    let isTappable: Bool
  }
}

extension ElementValues: CustomReflectable {
  /// The values for `print`, `dump` and a failed test, without the text of a secure field.
  public var customMirror: Mirror {
    let children: KeyValuePairs<String, Any> = [
      "text": shownText, "placeholder": placeholder, "isSecure": isSecure, "isOn": isOn,
      "number": number, "range": range, "step": step, "options": options,
      "selection": selection as Any, "runs": runs, "source": source as Any,
    ]
    return Mirror(self, children: children, displayStyle: .struct)
  }

  /// The text as the screen shows it, which in a secure field is a dot for each character.
  package var shownText: String { isSecure ? String(repeating: "•", count: text.count) : text }
}
