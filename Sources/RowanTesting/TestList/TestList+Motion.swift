import Rowan

/// Time passes only when the test says so. An animated scroll waits for that, and so do changes once you set
/// ``animatesChanges``.
extension TestList {
  /// How long a frame lasts, in seconds.
  private static let frameTime: Double = 1 / 60
  /// Callbacks may start one animation after another.
  private static let frameLimit: Int = 1_000

  /// Whether rows glide and fade to their places, as they do on a screen. It is false at first.
  ///
  /// This changes only ``shownFrame(ofRow:inSection:)`` and ``shownItems``. All else that you read is the end state.
  public var animatesChanges: Bool {
    get { view.wantsAnimatedChanges }
    set { view.wantsAnimatedChanges = newValue }
  }

  /// Whether an animated scroll or change has yet to end.
  public var isAnimating: Bool {
    _ = renderedDriver
    return view.presenter.isAnimating
  }

  /// Lets time pass for what is animating, a frame at a time. Infinity goes on until all of it has ended.
  ///
  /// It ends no `ListClock.sleep`.
  @discardableResult
  public func advance(by seconds: Double) throws -> Changeset {
    try update {
      var left = seconds
      for _ in 0..<Self.frameLimit where left > 0 {
        drain()
        guard view.presenter.isAnimating else { return }
        view.presenter.advance(by: min(left, Self.frameTime))
        left -= Self.frameTime
      }
    }
  }

  /// The items as a view would draw them now, with their frames and opacities. Those that are leaving come first.
  ///
  /// - Complexity: O(log *n*) for each.
  public var shownItems: [PresentedItem] {
    let area = viewport
    return view.presenter.leavingItems + view.presenter.items(in: area)
  }

  /// Where the first row with this id shows now, on its way to ``frame(ofRow:inSection:)``.
  ///
  /// - Complexity: O(*n*).
  public func shownFrame(ofRow id: some Hashable, inSection section: (any Hashable)? = nil) throws
    -> Frame
  {
    try view.presenter.item(at: row(id, inSection: section).path)?.frame
      ?? frame(ofRow: id, inSection: section)
  }
}
