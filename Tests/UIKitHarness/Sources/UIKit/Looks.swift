// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

public final class CGColor: Sendable {}

open class UIColor: NSObject, @unchecked Sendable {
  /// Its name or its components, in each appearance.
  private let describe: (UITraitCollection) -> String

  private init(_ name: String) { describe = { _ in name } }

  public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init("\([red, green, blue, alpha].map { Int($0 * 255) })")
  }

  /// The only colour among the assets is "Brand".
  public convenience init?(named name: String) {
    guard name == "Brand" else { return nil }
    self.init(name)
  }

  public init(dynamicProvider: @escaping (UITraitCollection) -> UIColor) {
    describe = { dynamicProvider($0).describe($0) }
  }

  public var standInName: String { describe(UITraitCollection()) }
  open var cgColor: CGColor { CGColor() }

  open func withAlphaComponent(_ alpha: CGFloat) -> UIColor {
    UIColor("\(standInName) at \(Int(alpha * 100))%")
  }
  open func resolvedColor(with traitCollection: UITraitCollection) -> UIColor {
    UIColor(describe(traitCollection))
  }

  open class var black: UIColor { UIColor("black") }
  open class var white: UIColor { UIColor("white") }
  open class var label: UIColor { UIColor("label") }
  open class var secondaryLabel: UIColor { UIColor("secondaryLabel") }
  open class var placeholderText: UIColor { UIColor("placeholderText") }
  open class var tintColor: UIColor { UIColor("tintColor") }
  open class var systemRed: UIColor { UIColor("systemRed") }
  open class var systemOrange: UIColor { UIColor("systemOrange") }
  open class var systemYellow: UIColor { UIColor("systemYellow") }
  open class var systemGreen: UIColor { UIColor("systemGreen") }
  open class var systemBlue: UIColor { UIColor("systemBlue") }
  open class var systemPurple: UIColor { UIColor("systemPurple") }
  open class var systemGray: UIColor { UIColor("systemGray") }
  open class var systemBackground: UIColor { UIColor("systemBackground") }
  open class var secondarySystemBackground: UIColor { UIColor("secondarySystemBackground") }
  open class var tertiarySystemFill: UIColor { UIColor("tertiarySystemFill") }
  open class var separator: UIColor { UIColor("separator") }
}

open class UIImage: NSObject, @unchecked Sendable {
  open class SymbolConfiguration: NSObject {
    let side: CGFloat

    public init(font: UIFont) { side = font.pointSize }
  }

  public private(set) var size: CGSize = CGSize(width: 20, height: 20)
  public private(set) var isSymbolImage: Bool = false

  public override init() {}
  public init?(named name: String) { return nil }

  public init?(systemName name: String) {
    guard name == "star" else { return nil }
    isSymbolImage = true
  }

  open func applyingSymbolConfiguration(_ configuration: SymbolConfiguration) -> UIImage? {
    let image = UIImage(systemName: "star")
    image?.size = CGSize(width: configuration.side, height: configuration.side)
    return image
  }
}

open class UIFontDescriptor: NSObject, @unchecked Sendable {
  public struct SymbolicTraits: OptionSet, Sendable {
    public let rawValue: UInt32
    public init(rawValue: UInt32) { self.rawValue = rawValue }
    public static var traitItalic: SymbolicTraits { SymbolicTraits(rawValue: 1) }
    public static var traitBold: SymbolicTraits { SymbolicTraits(rawValue: 2) }
    public static var traitMonoSpace: SymbolicTraits { SymbolicTraits(rawValue: 1 << 10) }
  }

  public struct SystemDesign: Hashable, Sendable {
    let traits: UInt32
    public static let monospaced: SystemDesign = SystemDesign(traits: 1 << 10)
    public static let serif: SystemDesign = SystemDesign(traits: 0)
  }

  public let pointSize: CGFloat
  public let symbolicTraits: SymbolicTraits

  init(pointSize: CGFloat, traits: SymbolicTraits = []) {
    self.pointSize = pointSize
    symbolicTraits = traits
  }

  open func withSymbolicTraits(_ symbolicTraits: SymbolicTraits) -> UIFontDescriptor? {
    UIFontDescriptor(pointSize: pointSize, traits: symbolicTraits)
  }

  open func withDesign(_ design: SystemDesign) -> UIFontDescriptor? {
    withSymbolicTraits(symbolicTraits.union(SymbolicTraits(rawValue: design.traits)))
  }
}

open class UIFont: NSObject, @unchecked Sendable {
  public struct TextStyle: Hashable, Sendable {
    let size: CGFloat
    public static let largeTitle: TextStyle = TextStyle(size: 34)
    public static let title2: TextStyle = TextStyle(size: 24)
    public static let headline: TextStyle = TextStyle(size: 21)
    public static let body: TextStyle = TextStyle(size: 20)
    public static let subheadline: TextStyle = TextStyle(size: 16)
    public static let caption1: TextStyle = TextStyle(size: 12)
  }

  public struct Weight: Hashable, Sendable {
    public let rawValue: CGFloat
    public static let light: Weight = Weight(rawValue: -0.4)
    public static let regular: Weight = Weight(rawValue: 0)
    public static let medium: Weight = Weight(rawValue: 0.23)
    public static let semibold: Weight = Weight(rawValue: 0.3)
    public static let bold: Weight = Weight(rawValue: 0.4)
  }

  public let fontDescriptor: UIFontDescriptor
  open var pointSize: CGFloat { fontDescriptor.pointSize }
  open var ascender: CGFloat { pointSize * 0.75 }
  open var lineHeight: CGFloat { pointSize }

  public init(descriptor: UIFontDescriptor, size pointSize: CGFloat) { fontDescriptor = descriptor }
  public init?(name fontName: String, size fontSize: CGFloat) { return nil }

  open class func systemFont(ofSize fontSize: CGFloat, weight: Weight) -> UIFont {
    UIFont(
      descriptor: UIFontDescriptor(
        pointSize: fontSize, traits: weight.rawValue >= 0.3 ? .traitBold : []), size: 0)
  }

  open class func preferredFont(
    forTextStyle style: TextStyle, compatibleWith traitCollection: UITraitCollection?
  ) -> UIFont {
    systemFont(
      ofSize: UIFontMetrics(forTextStyle: style).scaledValue(
        for: style.size, compatibleWith: traitCollection),
      weight: traitCollection?.legibilityWeight == .bold ? .bold : .regular)
  }
}

open class UIFontMetrics: NSObject {
  public init(forTextStyle textStyle: UIFont.TextStyle) {}

  open func scaledValue(for value: CGFloat, compatibleWith traitCollection: UITraitCollection?)
    -> CGFloat
  {
    value * (traitCollection?.preferredContentSizeCategory.factor ?? 1)
  }
}

extension NSAttributedString.Key {
  public static var font: NSAttributedString.Key { NSAttributedString.Key("NSFont") }
  public static var foregroundColor: NSAttributedString.Key { NSAttributedString.Key("NSColor") }
  public static var underlineStyle: NSAttributedString.Key { NSAttributedString.Key("NSUnderline") }
  public static var strikethroughStyle: NSAttributedString.Key {
    NSAttributedString.Key("NSStrikethrough")
  }
  public static var paragraphStyle: NSAttributedString.Key {
    NSAttributedString.Key("NSParagraphStyle")
  }
}

public enum NSTextAlignment: Int, Sendable { case left, center, right, justified, natural }

public enum NSLineBreakMode: Int, Sendable {
  case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingTail
}

open class CALayer: NSObject {
  open var cornerRadius: CGFloat = 0
  open var borderWidth: CGFloat = 0
  open var borderColor: CGColor?
  open var shadowOpacity: Float = 0
  open var shadowRadius: CGFloat = 3
  open var zPosition: CGFloat = 0
  open var speed: Float = 1
}
