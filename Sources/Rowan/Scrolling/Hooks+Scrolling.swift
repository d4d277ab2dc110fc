extension Hooks {
  private var wishes: ScrollWishes { instance.tree.service(ScrollWishes.self) }

  /// The way to scroll this component's list.
  public var scroller: ListScroller { ListScroller(wishes: wishes) }

  /// Keeps the list at its top while the user is there, so that rows added above come into view.
  public func followStart(file: StaticString = #fileID, line: Int = #line, column: Int = #column) {
    keep(.followStart, file, line, column)
  }

  /// Starts the list at its bottom, and keeps it there as rows arrive while the user is there or nearly.
  ///
  /// - Parameters:
  ///   - tolerance: How far from the bottom the user may be.
  ///   - startsAtEnd: Whether to go there when this component is mounted.
  ///   - file: Where the hook is called.
  ///   - line: Where the hook is called.
  ///   - column: Where the hook is called.
  public func followEnd(
    within tolerance: Double = 0, startsAtEnd: Bool = true, file: StaticString = #fileID,
    line: Int = #line, column: Int = #column
  ) {
    var check = SizeCheck()
    let tolerance = check.accept(tolerance, in: 0 ... .infinity, "a tolerance")
    instance.tree.log.add(Diagnostic(check, in: "The followEnd of \(instance.name)"))
    keep(.followEnd(tolerance: tolerance, startsAtEnd: startsAtEnd), file, line, column)
    let wishes = wishes
    effect(file: file, line: line, column: column) { if startsAtEnd { wishes.startAtEnd() } }
  }

  /// Makes a short list sit at the bottom of the viewport, and makes the rows move with its bottom
  /// edge when its height changes, as for a keyboard.
  public func alignToBottom(file: StaticString = #fileID, line: Int = #line, column: Int = #column)
  {
    keep(.alignToBottom, file, line, column)
  }

  /// Calls `handler` when the last row comes within a screenful, and again when there is new content
  /// at the end while it is. Use it to load more.
  ///
  /// A spinner or an error row is not new content, so a page that fails is not asked for again until
  /// the user scrolls away and back.
  public func onNearEnd(
    file: StaticString = #fileID, line: Int = #line, column: Int = #column,
    _ handler: @escaping @MainActor () -> Void
  ) {
    hook(file, line, column) { Listener<Void>() }.listen(among: wishes.nearEnd) { handler() }
  }

  /// Calls `handler` when the first row comes within a screenful, and again when there is new content
  /// at the start while it is. Use it to load history.
  public func onNearStart(
    file: StaticString = #fileID, line: Int = #line, column: Int = #column,
    _ handler: @escaping @MainActor () -> Void
  ) {
    hook(file, line, column) { Listener<Void>() }.listen(among: wishes.nearStart) { handler() }
  }

  /// Calls `handler` once the list shows, and whenever it has scrolled or shows other rows. This
  /// renders nothing by itself.
  public func onScroll(
    file: StaticString = #fileID, line: Int = #line, column: Int = #column,
    _ handler: @escaping @MainActor (ScrollStatus) -> Void
  ) {
    hook(file, line, column) { Listener<ScrollStatus>() }.listen(among: wishes.scrolls, handler)
  }

  private func keep(_ habit: ScrollWishes.Habit, _ file: StaticString, _ line: Int, _ column: Int) {
    let wishes = wishes
    effect(id: habit, file: file, line: line, column: column) {
      wishes.adopt(habit)
    } cleanup: {
      wishes.drop(habit)
    }
  }
}
