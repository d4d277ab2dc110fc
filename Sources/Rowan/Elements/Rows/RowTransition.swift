/// How a row comes into a list and goes from it, in an animated update.
public struct RowTransition: Hashable, Sendable {
  private enum Name { case fade, slide, none }
  private let name: Name

  /// It fades in and out where it is. This is the default.
  public static let fade: Self = Self(name: .fade)
  /// It slides in from the leading edge, and out to it.
  public static let slide: Self = Self(name: .slide)
  /// It is there at once, and gone at once. The rows around it still move.
  public static let none: Self = Self(name: .none)
}
