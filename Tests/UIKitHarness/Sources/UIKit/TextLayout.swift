// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

public struct NSUnderlineStyle: OptionSet, Sendable {
  public let rawValue: Int
  public init(rawValue: Int) { self.rawValue = rawValue }
  public static var single: NSUnderlineStyle { NSUnderlineStyle(rawValue: 1) }
}

open class NSParagraphStyle: NSObject {
  public struct LineBreakStrategy: OptionSet, Sendable {
    public let rawValue: UInt
    public init(rawValue: UInt) { self.rawValue = rawValue }
    public static var standard: LineBreakStrategy { LineBreakStrategy(rawValue: 0xFFFF) }
  }
}

open class NSMutableParagraphStyle: NSParagraphStyle {
  open var alignment: NSTextAlignment = .natural
}

open class NSTextContainer: NSObject {
  open var size: CGSize
  open var lineFragmentPadding: CGFloat = 5
  open var maximumNumberOfLines: Int = 0
  open var lineBreakMode: NSLineBreakMode = .byWordWrapping

  public init(size: CGSize) { self.size = size }
}

/// Apple's is a mutable attributed string.
open class NSTextStorage: NSObject {
  fileprivate let text: NSAttributedString

  public init(attributedString: NSAttributedString) { text = attributedString }

  open func addLayoutManager(_ aLayoutManager: NSLayoutManager) { aLayoutManager.storage = self }
}

/// It breaks lines at any character, as the stand-in's label does. Like Apple's, it does not keep its storage alive.
open class NSLayoutManager: NSObject {
  fileprivate weak var storage: NSTextStorage?

  private var height: CGFloat {
    (storage?.text.attribute(.font, at: 0, effectiveRange: nil) as? UIFont)?.pointSize ?? 20
  }

  open func addTextContainer(_ container: NSTextContainer) {}
  open func ensureLayout(for container: NSTextContainer) {}

  open func glyphRange(
    forCharacterRange charRange: NSRange, actualCharacterRange actualCharRange: NSRangePointer?
  ) -> NSRange {
    charRange
  }

  open func usedRect(for container: NSTextContainer) -> CGRect {
    frames(of: NSRange(location: 0, length: storage?.text.length ?? 0), in: container).reduce(.zero)
    { $0.union($1) }
  }

  open func enumerateEnclosingRects(
    forGlyphRange glyphRange: NSRange, withinSelectedGlyphRange selectedRange: NSRange,
    in textContainer: NSTextContainer,
    using block: @escaping (CGRect, UnsafeMutablePointer<ObjCBool>) -> Void
  ) {
    var stops = ObjCBool(false)
    for frame in frames(of: glyphRange, in: textContainer) { block(frame, &stops) }
  }

  private func frames(of range: NSRange, in container: NSTextContainer) -> [CGRect] {
    guard storage != nil else { return [] }
    let (width, padding) = (height / 2, container.lineFragmentPadding)
    let length = max(1, Int((container.size.width - 2 * padding) / width))
    let lines = Dictionary(grouping: range.location..<range.upperBound) { $0 / length }
    return lines.sorted { $0.key < $1.key }
      .filter { container.maximumNumberOfLines == 0 || $0.key < container.maximumNumberOfLines }
      .map { line, glyphs in
        CGRect(
          x: padding + CGFloat(glyphs[0] % length) * width, y: CGFloat(line) * height,
          width: CGFloat(glyphs.count) * width, height: height)
      }
  }
}
