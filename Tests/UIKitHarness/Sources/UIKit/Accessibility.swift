// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

public struct UIAccessibilityTraits: OptionSet, Sendable {
  public let rawValue: UInt64
  public init(rawValue: UInt64) { self.rawValue = rawValue }
  public static var button: UIAccessibilityTraits { UIAccessibilityTraits(rawValue: 1) }
  public static var link: UIAccessibilityTraits { UIAccessibilityTraits(rawValue: 2) }
  public static var selected: UIAccessibilityTraits { UIAccessibilityTraits(rawValue: 8) }
  public static var notEnabled: UIAccessibilityTraits { UIAccessibilityTraits(rawValue: 1 << 8) }
  public static var adjustable: UIAccessibilityTraits { UIAccessibilityTraits(rawValue: 1 << 12) }
  public static var header: UIAccessibilityTraits { UIAccessibilityTraits(rawValue: 1 << 16) }
}

@MainActor open class UIAccessibilityCustomAction: NSObject {
  public typealias Handler = (UIAccessibilityCustomAction) -> Bool

  open var name: String
  open var actionHandler: Handler?

  public init(name: String, actionHandler: @escaping Handler) {
    self.name = name
    self.actionHandler = actionHandler
  }
}

@MainActor open class UIAccessibilityElement: UIResponder {
  open var accessibilityFrameInContainerSpace: CGRect = .null

  public init(accessibilityContainer container: Any) {}
}

@MainActor public struct UIAccessibility {
  public static var standInReducesMotion: Bool = false
  public static var isReduceMotionEnabled: Bool { standInReducesMotion }
}
