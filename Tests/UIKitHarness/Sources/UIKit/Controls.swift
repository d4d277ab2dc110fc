// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

/// Every character is half as wide as the font is high.
func textSize(_ text: String?, font: UIFont?, fitting limit: CGFloat = .infinity) -> CGSize {
  let height = font?.pointSize ?? 20
  let width = CGFloat(text?.count ?? 0) * height / 2
  let room = limit > 0 ? max(limit, height / 2) : .infinity
  return CGSize(width: min(width, room), height: height * max(1, (width / room).rounded(.up)))
}

@MainActor open class UILabel: UIView {
  open override var isUserInteractionEnabled: Bool {
    get { false }
    set {}
  }
  open var text: String?
  open var font: UIFont!
  open var textColor: UIColor!
  open var numberOfLines: Int = 1
  open var isEnabled: Bool = true
  open var textAlignment: NSTextAlignment = .natural
  open var lineBreakMode: NSLineBreakMode = .byTruncatingTail
  open var lineBreakStrategy: NSParagraphStyle.LineBreakStrategy = .standard
  open var attributedText: NSAttributedString? {
    didSet { text = attributedText?.string }
  }

  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    var own = textSize(text, font: font, fitting: numberOfLines == 1 ? .infinity : size.width)
    if numberOfLines > 0 {
      own.height = min(own.height, CGFloat(numberOfLines) * (font?.lineHeight ?? 20))
    }
    return own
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
    public static var editingDidBegin: Event { Event(rawValue: 1 << 16) }
    public static var editingDidEnd: Event { Event(rawValue: 1 << 18) }
    public static var editingChanged: Event { Event(rawValue: 1 << 17) }
    public static var editingDidEndOnExit: Event { Event(rawValue: 1 << 19) }
  }

  public struct State: OptionSet, Sendable {
    public let rawValue: UInt
    public init(rawValue: UInt) { self.rawValue = rawValue }
    public static var normal: State { [] }
  }

  open var isEnabled: Bool = true
  open var isHighlighted: Bool = false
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

  public struct Configuration {
    public enum Size { case mini, small, medium, large }

    public var title: String?
    public var image: UIImage?
    public var imagePlacement: NSDirectionalRectEdge = .leading
    public var titleLineBreakMode: NSLineBreakMode = .byWordWrapping
    public var baseForegroundColor: UIColor?
    public var contentInsets: NSDirectionalEdgeInsets = .zero
    public var buttonSize: Size = .medium

    public static func plain() -> Configuration { Configuration() }
  }

  open var menu: UIMenu?
  open var showsMenuAsPrimaryAction: Bool = false
  /// Whether an old title would be seen to fade, as it is unless the button is laid out with no animation.
  public private(set) var standInFlashes: Bool = false
  public let titleLabel: UILabel? = UILabel(frame: .zero)
  open var currentTitle: String? { titleLabel?.text }

  public convenience init(type buttonType: ButtonType) { self.init(frame: .zero) }

  public convenience init(configuration: Configuration, primaryAction: UIAction? = nil) {
    self.init(frame: .zero)
    titleLabel?.text = configuration.title
  }

  open func title(for state: UIControl.State) -> String? { titleLabel?.text }

  open func setTitle(_ title: String?, for state: UIControl.State) {
    standInFlashes = standInFlashes || currentTitle != nil && currentTitle != title
    titleLabel?.text = title
  }

  open override func layoutIfNeeded() {
    super.layoutIfNeeded()
    if !UIView.areAnimationsEnabled { standInFlashes = false }
  }

  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    textSize(currentTitle, font: titleLabel?.font)
  }
}

public struct NSDirectionalRectEdge: OptionSet, Sendable {
  public let rawValue: UInt
  public init(rawValue: UInt) { self.rawValue = rawValue }
  public static var top: NSDirectionalRectEdge { NSDirectionalRectEdge(rawValue: 1) }
  public static var leading: NSDirectionalRectEdge { NSDirectionalRectEdge(rawValue: 2) }
  public static var all: NSDirectionalRectEdge { NSDirectionalRectEdge(rawValue: 15) }
}

@MainActor open class UIProgressView: UIView {
  public enum Style: Int, Sendable { case `default` }

  public private(set) var progress: Float = 0

  public convenience init(progressViewStyle style: Style) { self.init(frame: .zero) }

  open func setProgress(_ progress: Float, animated: Bool) { self.progress = progress }
  open override func sizeThatFits(_ size: CGSize) -> CGSize { CGSize(width: 0, height: 4) }
}

@MainActor open class UIDatePicker: UIControl {
  public enum Mode: Int, Sendable { case time, date, dateAndTime }

  open var date: Date = Date()
  open var minimumDate: Date?
  open var maximumDate: Date?
  open var datePickerMode: Mode = .dateAndTime
  open var preferredDatePickerStyle: UIDatePickerStyle = .automatic
}

public enum UIDatePickerStyle: Int, Sendable { case automatic, wheels, compact, inline }

@MainActor open class UIActivityIndicatorView: UIView {
  public enum Style: Int, Sendable { case medium = 100 }

  public private(set) var isAnimating: Bool = false

  public convenience init(style: Style) {
    self.init(frame: CGRect(x: 0, y: 0, width: 20, height: 20))
  }

  open func startAnimating() { isAnimating = true }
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

  open override func didMoveToWindow() {
    precondition(traitCollection.userInterfaceIdiom != .mac, "The Mac idiom has no stepper.")
  }
}

@MainActor open class UISegmentedControl: UIControl {
  open class var noSegment: Int { -1 }
  open var isMomentary: Bool = false
  open var selectedSegmentIndex: Int = -1
  open var numberOfSegments: Int { titles.count }
  private var titles: [String?] = []

  open func titleForSegment(at segment: Int) -> String? { titles[segment] }
  open func removeAllSegments() { titles = [] }
  open func insertSegment(withTitle title: String?, at segment: Int, animated: Bool) {
    titles.insert(title, at: segment)
  }
}
