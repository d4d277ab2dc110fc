// The handlers for an edge differ in being async, and Swift chooses by the closure.
// swift-format-ignore-file: AmbiguousTrailingClosureOverload

extension Hooks {
  private var scrolling: ScrollHooks { instance.tree.scrollHooks }

  /// The way to scroll this component's list.
  public var scroller: ListScroller { ListScroller(requests: instance.tree.requests) }

  /// Keeps the list at its top while the user is there, even if it has `onNearStart` or `followEnd`.
  public func followStart(file: StaticString = #fileID, line: Int = #line, column: Int = #column) {
    use(.followStart, file, line, column)
  }

  /// Starts the list at its bottom, and keeps it there as rows arrive while the user is there or nearly.
  ///
  /// It does not follow a page that `onNearEnd` loads.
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
    use(.followEnd(tolerance: tolerance, startsAtEnd: startsAtEnd), file, line, column)
    let requests = instance.tree.requests
    effect(file: file, line: line, column: column) {
      if startsAtEnd { requests.add { $0.startsAtEnd = true } }
    }
  }

  /// Makes a short list sit at the bottom of the viewport, and makes the rows move with its bottom
  /// edge when its height changes, as for a keyboard.
  public func alignToBottom(file: StaticString = #fileID, line: Int = #line, column: Int = #column)
  {
    use(.alignToBottom, file, line, column)
  }

  /// Makes every scroll end with a row at the top of the viewport, or at an end of the list.
  ///
  /// With rows whose height is `.viewport(1)`, these are pages. A row that is taller than the viewport can
  /// still be scrolled through.
  public func snapToRows(file: StaticString = #fileID, line: Int = #line, column: Int = #column) {
    use(.snapToRows, file, line, column)
  }

  /// Calls `handler` when the last row comes within a screenful, and again when there is new content
  /// at the end while it is. Use it to load more.
  ///
  /// A spinner or an error row is not new content, so a page that fails is not asked for again until
  /// the user scrolls away and back, or refreshes. It is not called during a refresh.
  public func onNearEnd(
    file: StaticString = #fileID, line: Int = #line, column: Int = #column,
    _ handler: @escaping @MainActor () -> Void
  ) {
    hook(file, line, column) { Listener<PageLoader>() }.listen(among: scrolling.nearEnd) { _ in
      handler()
    }
  }

  /// Does the same with a handler that waits for its page.
  ///
  /// ```swift
  /// hooks.onNearEnd { await store.loadMore() }
  /// ```
  ///
  /// It is not called again while it runs, and is cancelled if the component goes. What arrives meanwhile is the page,
  /// which `followEnd` does not follow. If that brings new rows and the end is still near, it is called again.
  public func onNearEnd(
    file: StaticString = #fileID, line: Int = #line, column: Int = #column,
    _ load: @escaping @MainActor () async -> Void
  ) {
    let page = hook(file, line, column) { PageHook() }
    hook(file, line, column) { Listener<PageLoader>() }.listen(among: scrolling.nearEnd) {
      page.start(load, by: $0)
    }
  }

  /// Calls `handler` when the first row comes within a screenful, and again when there is new content
  /// at the start while it is. Use it to load history.
  public func onNearStart(
    file: StaticString = #fileID, line: Int = #line, column: Int = #column,
    _ handler: @escaping @MainActor () -> Void
  ) {
    hook(file, line, column) { Listener<PageLoader>() }.listen(among: scrolling.nearStart) { _ in
      handler()
    }
  }

  /// Does the same with a handler that waits for its page, and is not called again while it runs.
  public func onNearStart(
    file: StaticString = #fileID, line: Int = #line, column: Int = #column,
    _ load: @escaping @MainActor () async -> Void
  ) {
    let page = hook(file, line, column) { PageHook() }
    hook(file, line, column) { Listener<PageLoader>() }.listen(among: scrolling.nearStart) {
      page.start(load, by: $0)
    }
  }

  /// Calls `handler` once the list shows, and whenever it has scrolled or shows other rows. This
  /// renders nothing by itself.
  public func onScroll(
    file: StaticString = #fileID, line: Int = #line, column: Int = #column,
    _ handler: @escaping @MainActor (ScrollStatus) -> Void
  ) {
    hook(file, line, column) { Listener<ScrollStatus>() }.listen(among: scrolling.scrolls, handler)
  }

  private func use(
    _ behavior: ScrollHooks.Behavior, _ file: StaticString, _ line: Int, _ column: Int
  ) {
    let scrolling = scrolling
    effect(id: behavior, file: file, line: line, column: column) {
      scrolling.add(behavior)
    } cleanup: {
      scrolling.remove(behavior)
    }
  }
}
