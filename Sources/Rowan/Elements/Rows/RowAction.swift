/// A named action of a row, such as a swipe reveals.
public struct RowAction: Hashable, Sendable {
  /// The edge of a row at which a swipe reveals an action.
  public struct Edge: Hashable, Sendable {
    private let isLeading: Bool

    /// The edge where reading starts.
    public static let leading: Self = Self(isLeading: true)
    /// The edge where reading ends.
    public static let trailing: Self = Self(isLeading: false)
  }

  /// A whole drag, for a screen reader.
  enum Move: Hashable {
    case step(isForward: Bool)
    /// Into the item whose identity has this hash, among those that are offered.
    case into(Int)
    /// One level deeper in an outline, or one shallower.
    case shift(by: Int)
  }

  /// What runs an action.
  enum Source: Hashable {
    case handler
    case move(Move)
    /// An element of a combined row.
    case element(ElementID, ElementEvent)
  }

  /// The action's name.
  public let title: String
  /// Whether the action destroys something, and should look like it.
  public internal(set) var isDestructive: Bool = false
  /// Whether a swipe across the whole row runs it, if it is the first of its edge.
  public internal(set) var allowsFullSwipe: Bool = true
  /// Whether a swipe reveals it. Every action of a row is in its menu.
  public internal(set) var isInSwipe: Bool = true
  /// Where it is revealed. The first action of an edge is the outermost there.
  public internal(set) var edge: Edge = .trailing
  /// The name of its picture, as for a ``Picture``.
  public internal(set) var symbol: String?
  /// Its colour. Nil is the renderer's own.
  public internal(set) var tint: Tint?
  var source: Source = .handler

  /// Whether its title is one of Rowan's own.
  package var isMove: Bool { if case .move = source { true } else { false } }
}

/// A mark at the trailing edge of a row.
public struct RowAccessory: Hashable, Sendable {
  private let symbol: String
  private let fallback: String
  private let tint: Tint

  /// An arrow, which says that selecting the row leads somewhere.
  public static let disclosure: Self = Self(
    symbol: "chevron.forward", fallback: "›", tint: .secondary)
  /// A tick, which says that the row is chosen.
  public static let checkmark: Self = Self(symbol: "checkmark", fallback: "✓", tint: .accent)

  /// The mark is an ordinary picture, so that every renderer shows it and makes room for it.
  @MainActor
  var mark: AnyElement { Picture(symbol, fallback: fallback).foreground(tint) }
}
