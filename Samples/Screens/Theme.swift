import Rowan

/// What a screen is shown on. A screen reads it from the environment, to choose its sizes.
public enum Theme: Equatable, Sendable {
  case terminal, window

  func size(cells: Double, points: Double) -> Double { self == .terminal ? cells : points }

  var gap: Double { size(cells: 1, points: 12) }
  /// The least side of what has an `onTap`.
  var tapSize: Double { size(cells: 1, points: 44) }
  var cornerRadius: Double { size(cells: 0, points: 12) }

  /// The space around a group of cards.
  var margins: Insets {
    Insets(leading: size(cells: 1, points: 16), bottom: gap, trailing: size(cells: 1, points: 16))
  }

  /// The space inside a card.
  var padding: Insets {
    Insets(horizontal: size(cells: 1, points: 14), vertical: size(cells: 0, points: 10))
  }
}

extension Hooks {
  var theme: Theme { environment(Theme.self) ?? .terminal }
  /// Whether text is so large that what lies side by side should be stacked.
  var isTextLarge: Bool { traits.textScale > 1.5 }
}
