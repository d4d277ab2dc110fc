// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

/// Every character is half as wide as the font is high.
private func textSize(_ text: String?, font: UIFont?, fitting limit: CGFloat = .infinity) -> CGSize
{
  let height = font?.pointSize ?? 20
  let width = CGFloat(text?.count ?? 0) * height / 2
  let room = limit > 0 ? max(limit, height / 2) : .infinity
  return CGSize(width: min(width, room), height: height * max(1, (width / room).rounded(.up)))
}

@MainActor open class UILabel: UIView {
  open var text: String?
  open var font: UIFont!
  open var textColor: UIColor!
  open var numberOfLines: Int = 1
  open var isEnabled: Bool = true

  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    textSize(text, font: font, fitting: numberOfLines == 1 ? .infinity : size.width)
  }
}

@MainActor open class UIImageView: UIView {
  open var image: UIImage?
}

@MainActor open class UIControl: UIView {
  public struct Event: OptionSet, Sendable {
    public let rawValue: UInt
    public init(rawValue: UInt) { self.rawValue = rawValue }
    public static var valueChanged: Event { Event(rawValue: 1 << 12) }
    public static var primaryActionTriggered: Event { Event(rawValue: 1 << 13) }
    public static var editingChanged: Event { Event(rawValue: 1 << 17) }
    public static var editingDidEndOnExit: Event { Event(rawValue: 1 << 19) }
  }

  public struct State: OptionSet, Sendable {
    public let rawValue: UInt
    public init(rawValue: UInt) { self.rawValue = rawValue }
    public static var normal: State { [] }
  }

  open var isEnabled: Bool = true
  open var isTracking: Bool { false }
  private var actions: [(action: UIAction, events: Event)] = []

  open func addAction(_ action: UIAction, for controlEvents: Event) {
    actions.append((action, controlEvents))
  }

  open func sendActions(for controlEvents: Event) {
    for (action, events) in actions where !events.isDisjoint(with: controlEvents) {
      action.standInRun()
    }
  }

  open override func sizeThatFits(_ size: CGSize) -> CGSize { CGSize(width: 50, height: 30) }
}

@MainActor open class UIButton: UIControl {
  public enum ButtonType: Int, Sendable { case custom, system }

  public let titleLabel: UILabel? = UILabel(frame: .zero)
  open var currentTitle: String? { titleLabel?.text }

  public convenience init(type buttonType: ButtonType) { self.init(frame: .zero) }

  open func setTitle(_ title: String?, for state: UIControl.State) { titleLabel?.text = title }

  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    textSize(currentTitle, font: titleLabel?.font)
  }
}

public enum UIKeyboardType: Int, Sendable {
  case `default` = 0
  case emailAddress = 7
}

@MainActor open class UITextField: UIControl {
  public enum BorderStyle: Int, Sendable { case none, line, bezel, roundedRect }

  /// How often the text was set, each of which would move the cursor.
  public private(set) var standInTextSets: Int = 0
  open var text: String? = "" {
    didSet { standInTextSets += 1 }
  }
  open var placeholder: String?
  open var font: UIFont?
  open var textColor: UIColor?
  open var borderStyle: BorderStyle = .none
  open var isSecureTextEntry: Bool = false
  open var keyboardType: UIKeyboardType = .default
}

@MainActor open class UISwitch: UIControl {
  open var isOn: Bool = false
}

@MainActor open class UISlider: UIControl {
  open var value: Float = 0
  open var minimumValue: Float = 0
  open var maximumValue: Float = 1
}

@MainActor open class UIStepper: UIControl {
  open var value: Double = 0
  open var minimumValue: Double = 0 {
    didSet { precondition(minimumValue < maximumValue, "The minimum is too high.") }
  }
  open var maximumValue: Double = 100 {
    didSet { precondition(minimumValue < maximumValue, "The maximum is too low.") }
  }
  open var stepValue: Double = 1
}

@MainActor open class UISegmentedControl: UIControl {
  open class var noSegment: Int { -1 }
  open var selectedSegmentIndex: Int = -1
  open var numberOfSegments: Int { titles.count }
  private var titles: [String?] = []

  open func titleForSegment(at segment: Int) -> String? { titles[segment] }
  open func removeAllSegments() { titles = [] }
  open func insertSegment(withTitle title: String?, at segment: Int, animated: Bool) {
    titles.insert(title, at: segment)
  }
}
