// The handlers of `onDrop` differ in being async, and Swift chooses by the closure.
// swift-format-ignore-file: AmbiguousTrailingClosureOverload

extension LazyOutline {
  /// Lets the user move `reorderable` nodes about the tree.
  ///
  /// ```swift
  /// .onDrop(of: String.self) { path, parent, next in move(path, into: parent, before: next) }
  /// ```
  ///
  /// A gap may belong to several levels, as the one after a folder's last child does. The node keeps its own depth
  /// where it can, and the user chooses another by dragging sideways. A node goes only into one that is expanded. For
  /// the others, give their rows an `onDropInto`.
  ///
  /// - Parameters:
  ///   - type: The type of the nodes' ids.
  ///   - indent: How far your rows indent each level. Nil is twice the renderer's spacing.
  ///   - accepts: Whether a node may be dropped at a place.
  ///   - handler: Gets the node's id, its new parent or nil for a root, and its next sibling or nil at the end.
  @MainActor public func onDrop<ID: Hashable>(
    of type: ID.Type, indent: Double? = nil,
    accepts: @escaping @MainActor (_ id: ID, _ parent: ID?, _ next: ID?) -> Bool = { _, _, _ in true
    },
    _ handler: @escaping @MainActor (_ id: ID, _ parent: ID?, _ next: ID?) -> Void
  ) -> Self {
    dropping(indent: indent, accepts: accepts, .immediate(handler))
  }

  /// Does the same with a handler that waits for a store. The row stays where it was dropped until that returns.
  @MainActor public func onDrop<ID: Hashable>(
    of type: ID.Type, indent: Double? = nil,
    accepts: @escaping @MainActor (_ id: ID, _ parent: ID?, _ next: ID?) -> Bool = { _, _, _ in true
    },
    _ handler: @escaping @MainActor (_ id: ID, _ parent: ID?, _ next: ID?) async -> Void
  ) -> Self {
    dropping(indent: indent, accepts: accepts, .awaited(handler))
  }

  private func dropping<ID: Hashable>(
    indent: Double?, accepts: @escaping @MainActor (ID, ID?, ID?) -> Bool,
    _ handler: DropTarget.Handler<ID>
  ) -> Self {
    var outline = self
    let target = DropTarget(model: nil, content: Self.self, accepts: accepts, handler: handler)
    outline.source.outlineDrop = Boxed(OutlineDrop(target: target, indent: indent))
    return outline
  }
}

extension LazyOutline where Element: Identifiable {
  /// Lets the user move `reorderable` nodes about a tree whose ids are those of its elements.
  @MainActor public func onDrop(
    indent: Double? = nil,
    accepts:
      @escaping @MainActor (_ id: Element.ID, _ parent: Element.ID?, _ next: Element.ID?) -> Bool =
      { _, _, _ in true },
    _ handler:
      @escaping @MainActor (_ id: Element.ID, _ parent: Element.ID?, _ next: Element.ID?) -> Void
  ) -> Self {
    dropping(indent: indent, accepts: accepts, .immediate(handler))
  }

  /// Does the same with a handler that waits for a store.
  @MainActor public func onDrop(
    indent: Double? = nil,
    accepts:
      @escaping @MainActor (_ id: Element.ID, _ parent: Element.ID?, _ next: Element.ID?) -> Bool =
      { _, _, _ in true },
    _ handler:
      @escaping @MainActor (_ id: Element.ID, _ parent: Element.ID?, _ next: Element.ID?) async ->
      Void
  ) -> Self {
    dropping(indent: indent, accepts: accepts, .awaited(handler))
  }
}
