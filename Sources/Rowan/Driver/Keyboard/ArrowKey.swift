/// One of the four arrow keys.
public struct ArrowKey: Hashable, Sendable {
  let isVertical: Bool
  /// Down, or to the right.
  let isForward: Bool

  /// The key that points up.
  public static let up: Self = Self(isVertical: true, isForward: false)
  /// The key that points down.
  public static let down: Self = Self(isVertical: true, isForward: true)
  /// The key that points left.
  public static let left: Self = Self(isVertical: false, isForward: false)
  /// The key that points right.
  public static let right: Self = Self(isVertical: false, isForward: true)
}

extension ListDriver {
  /// The row, header or footer that an arrow key leads to from another, by what lies that way on screen.
  ///
  /// - Parameters:
  ///   - path: Where to start.
  ///   - key: Which way to go.
  ///   - isStop: Whether the keyboard stops at an item. The others are passed over.
  /// - Complexity: O(log *n*) for each item within a screen, or as far as the next stop.
  public func item(
    beside path: ItemPath, towards key: ArrowKey, where isStop: @escaping (SnapshotRow) -> Bool
  ) -> SnapshotRow? {
    let neighbours = Neighbours(of: path, in: layout, viewport: viewport, isEligible: isStop)
    return key.isVertical
      ? neighbours?.vertical(isDown: key.isForward) : neighbours?.sideways(isRight: key.isForward)
  }
}
