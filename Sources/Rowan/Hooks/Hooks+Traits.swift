/// What a component may arrange itself for: the user's settings, and the room that there is.
public struct ListTraits: Hashable, Sendable {
  /// How many times larger than usual the user has made text.
  public var textScale: Double = 1
  /// The width of the whole view. It is zero until that has had a size.
  public var width: Double = 0
  /// Whether the layout is mirrored.
  public var isRightToLeft: Bool = false
}

extension Hooks {
  /// The traits of this component's list. A component that reads them renders again when any changes.
  ///
  /// ```swift
  /// Stack(hooks.traits.textScale > 1.5 ? .vertical : .horizontal) {
  ///   TextLabel(name)
  ///   TextLabel(age)
  /// }
  /// ```
  public var traits: ListTraits { environment(ListTraits.self) ?? ListTraits() }
}
