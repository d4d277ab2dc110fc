/// The part that text plays, from which a renderer chooses its font.
public struct TextRole: Hashable, Sendable {
  private enum Name { case body, largeTitle, title, headline, subheadline, caption }
  private let name: Name

  /// Ordinary text.
  public static let body: Self = Self(name: .body)
  /// The largest text, for the top of a page.
  public static let largeTitle: Self = Self(name: .largeTitle)
  /// Large text.
  public static let title: Self = Self(name: .title)
  /// Heavier text of the ordinary size, for the first line of a row.
  public static let headline: Self = Self(name: .headline)
  /// Slightly small text, for the lines below that.
  public static let subheadline: Self = Self(name: .subheadline)
  /// Small text.
  public static let caption: Self = Self(name: .caption)
}

/// How heavy text is.
public struct TextWeight: Hashable, Sendable {
  /// The weight as in CSS, where 400 is regular and 700 is bold.
  public let value: Int

  /// 300.
  public static let light: Self = Self(value: 300)
  /// 400.
  public static let regular: Self = Self(value: 400)
  /// 500.
  public static let medium: Self = Self(value: 500)
  /// 600. A renderer that has only two weights shows this one and those above it as bold.
  public static let semibold: Self = Self(value: 600)
  /// 700.
  public static let bold: Self = Self(value: 700)

  package var isBold: Bool { value >= Self.semibold.value }
}

/// A family of fonts. A string literal names one that is installed.
public struct TextFamily: Hashable, Sendable, ExpressibleByStringLiteral {
  /// The family's name, which for the two generic ones is that in CSS.
  public let name: String

  /// Creates the family with this name. A renderer that lacks it uses its usual one.
  public init(_ name: String) {
    self.name = name
  }

  /// Creates the family with this name.
  public init(stringLiteral name: String) { self.init(name) }

  /// The system's font whose characters are equally wide.
  public static let monospaced: Self = "monospace"
  /// The system's font with serifs.
  public static let serif: Self = "serif"
}

/// Where the lines of a label lie within its width.
public struct LineAlignment: Hashable, Sendable {
  /// The share of a line's spare room that comes before it.
  public let share: Double

  /// At the edge where reading starts.
  public static let leading: Self = Self(share: 0)
  /// In the middle.
  public static let center: Self = Self(share: 0.5)
  /// At the edge where reading ends.
  public static let trailing: Self = Self(share: 1)
}
