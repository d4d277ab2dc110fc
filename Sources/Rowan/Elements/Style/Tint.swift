/// A colour, which each renderer matches as well as it can.
///
/// ```swift
/// let highlight = Tint.accent.opacity(0.15)
/// let paper = Tint(light: .white, dark: Tint(red: 30, green: 30, blue: 34))
/// ```
///
/// The named ones suit both appearances, and a renderer may use its system's own for them.
public struct Tint: Hashable, Sendable {
  fileprivate enum Name: Hashable {
    case custom, primary, secondary, accent, red, orange, yellow, green, blue, purple, card,
      separator
    indirect case asset(String)
  }

  /// The colour in one appearance.
  private struct Shade: Hashable {
    var name: Name = .custom
    /// Red, green and blue, a byte each.
    var rgb: UInt32
    var alpha: UInt8 = .max
  }

  private var light: Shade
  private var dark: Shade

  /// Creates an opaque colour in sRGB.
  public init(red: UInt8, green: UInt8, blue: UInt8) {
    light = Shade(rgb: UInt32(red) << 16 | UInt32(green) << 8 | UInt32(blue))
    dark = light
  }

  /// Creates a colour that depends on whether the screen has a light or a dark appearance.
  public init(light: Tint, dark: Tint) {
    self.light = light.light
    self.dark = dark.dark
  }

  /// Creates the colour that has a name in the app's asset catalog.
  ///
  /// The fallback shows in a renderer that has no assets, and if the catalog lacks the name. Its opacity counts for both.
  public init(asset name: String, fallback: Tint) {
    self = fallback
    light.name = .asset(name)
    dark.name = .asset(name)
  }

  private init(_ name: Name, light: UInt32, dark: UInt32) {
    self.light = Shade(name: name, rgb: light)
    self.dark = Shade(name: name, rgb: dark)
  }

  /// This colour with its opacity multiplied by a share from 0 to 1. Any other number counts as the nearest.
  public func opacity(_ share: Double) -> Tint {
    let share = (0...1).nearest(to: share)
    var tint = self
    tint.light.alpha = UInt8((Double(light.alpha) * share).rounded())
    tint.dark.alpha = UInt8((Double(dark.alpha) * share).rounded())
    return tint
  }

  // MARK: For renderers

  /// This colour as it is in one appearance. The properties below are those of the light one until then.
  public func resolved(isDark: Bool) -> Tint {
    var tint = self
    if isDark { tint.light = dark } else { tint.dark = light }
    return tint
  }

  /// The red component, from 0 to 255.
  public var red: UInt8 { UInt8(truncatingIfNeeded: light.rgb >> 16) }
  /// The green component, from 0 to 255.
  public var green: UInt8 { UInt8(truncatingIfNeeded: light.rgb >> 8) }
  /// The blue component, from 0 to 255.
  public var blue: UInt8 { UInt8(truncatingIfNeeded: light.rgb) }
  /// The opacity, from 0 to 1.
  public var alpha: Double { Double(light.alpha) / 255 }

  /// The named colour that this one is, whatever its opacity. Nil for one of your own.
  public var named: Tint? { Self.allNamed.first { $0.light.name == light.name } }

  /// The name of this colour in the app's asset catalog, if it has one.
  package var assetName: String? { if case .asset(let name) = light.name { name } else { nil } }

  // MARK: Named colours

  /// The renderer's colour for ordinary text.
  public static let primary: Tint = Tint(.primary, light: 0x1C1C1E, dark: 0xF2F2F7)
  /// The renderer's colour for text of less importance.
  public static let secondary: Tint = Tint(.secondary, light: 0x808086, dark: 0x9A9AA2)
  /// The renderer's colour for things that can be acted on.
  public static let accent: Tint = Tint(.accent, light: 0x146EE6, dark: 0x5A9CF8)
  /// The renderer's red.
  public static let red: Tint = Tint(.red, light: 0xD63031, dark: 0xF0605C)
  /// The renderer's orange.
  public static let orange: Tint = Tint(.orange, light: 0xE07516, dark: 0xF29A45)
  /// The renderer's yellow.
  public static let yellow: Tint = Tint(.yellow, light: 0xD6A014, dark: 0xEBC04A)
  /// The renderer's green.
  public static let green: Tint = Tint(.green, light: 0x209650, dark: 0x45BE78)
  /// The renderer's blue.
  public static let blue: Tint = Tint(.blue, light: 0x2468D2, dark: 0x5E98EE)
  /// The renderer's purple.
  public static let purple: Tint = Tint(.purple, light: 0x8648C8, dark: 0xB183E8)
  /// The renderer's colour for a surface that stands out from the list behind it.
  public static let card: Tint = Tint(.card, light: 0xF2F2F7, dark: 0x303030)
  /// The renderer's colour for a line between rows.
  public static let separator: Tint = Tint(.separator, light: 0xC6C6C8, dark: 0x4A4A4E)
  /// White, in both appearances.
  public static let white: Tint = Tint(red: 255, green: 255, blue: 255)

  private static let allNamed: [Tint] = [
    primary, secondary, accent, red, orange, yellow, green, blue, purple, card, separator,
  ]
}

/// What lies behind a section or a row.
struct Background: Equatable {
  let tint: Tint
  var cornerRadius: Double

  func checked(by check: inout SizeCheck) -> Background {
    Background(tint: tint, cornerRadius: check.size(cornerRadius, "a corner radius"))
  }
}
