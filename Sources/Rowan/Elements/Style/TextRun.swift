/// A stretch of a label's text, and what it adds to the label's own style.
///
/// ```swift
/// TextLabel(["Thanks, ", TextRun("@ada", link: "user:ada")]).onLink { address in open(address) }
/// ```
public struct TextRun: Hashable, Sendable, ExpressibleByStringInterpolation {
  /// The text.
  public let text: String
  /// Whether it is bold, even if the label is not.
  public let isBold: Bool
  /// Whether it is italic, even if the label is not.
  public let isItalic: Bool
  /// Whether it has a line under it.
  public let isUnderlined: Bool
  /// Whether it has a line through it.
  public let isStruckThrough: Bool
  /// Whether its characters are equally wide.
  public let isMonospaced: Bool
  /// Its colour. Nil is the label's, or for a link, the accent.
  public let foreground: Tint?
  /// What `onLink` is given when it is tapped. Rowan neither reads nor shows this.
  ///
  /// Neighbouring runs with one address are one link. A renderer sees none where nothing would take it.
  public internal(set) var link: String?

  /// Creates a run.
  public init(
    _ text: String, isBold: Bool = false, isItalic: Bool = false, isUnderlined: Bool = false,
    isStruckThrough: Bool = false, isMonospaced: Bool = false, foreground: Tint? = nil,
    link: String? = nil
  ) {
    self.text = text
    self.isBold = isBold
    self.isItalic = isItalic
    self.isUnderlined = isUnderlined
    self.isStruckThrough = isStruckThrough
    self.isMonospaced = isMonospaced
    self.foreground = foreground
    self.link = link
  }

  /// Creates a run in the label's own style.
  public init(stringLiteral text: String) { self.init(text) }
}

/// One link of a label.
package struct TextLink: Hashable {
  package let address: String
  package fileprivate(set) var text: String
  /// Which of the label's runs it is.
  package fileprivate(set) var runs: Range<Int>
}

extension ElementValues {
  package var links: [TextLink] {
    var links: [TextLink] = []
    for (index, run) in runs.enumerated() {
      guard let address = run.link else { continue }
      if let last = links.last, last.address == address, last.runs.upperBound == index {
        links[links.count - 1].text += run.text
        links[links.count - 1].runs = last.runs.lowerBound..<index + 1
      } else {
        links.append(TextLink(address: address, text: run.text, runs: index..<index + 1))
      }
    }
    return links.filter { !$0.text.isEmpty }
  }
}
