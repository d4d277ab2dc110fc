/// Where in the viewport a row should end up.
///
/// A row in a carousel goes to the like place there too: the top stands for the leading edge.
public struct ScrollAlignment: Hashable, Sendable {
  private let name: String

  /// At the top, below any sticky headers.
  public static let top: Self = Self(name: "top")
  /// In the middle.
  public static let center: Self = Self(name: "center")
  /// At the bottom, above any sticky footers.
  public static let bottom: Self = Self(name: "bottom")
  /// Wholly in view, with the least movement.
  public static let nearest: Self = Self(name: "nearest")
}
