// The handlers of `onDrop` differ in being async, and Swift chooses by the closure.
// swift-format-ignore-file: AmbiguousTrailingClosureOverload

extension ListSection {
  /// Lets the user drop `reorderable` rows here, if they are of the model that the section lists.
  ///
  /// ```swift
  /// .onDrop(of: Chore.ID.self) { id, next in move(id, before: next) }
  /// ```
  ///
  /// The model has the last word: if it does not change, the row goes back. Rows in a nested section are that
  /// section's to take or refuse.
  ///
  /// - Parameters:
  ///   - type: The type of the rows' ids.
  ///   - model: The model whose rows it takes, where that is not its own, as for a bin.
  ///   - accepts: Whether a row may be dropped before another. The gap shows only where it may.
  ///   - handler: Gets the row's id, and that of the row that it was dropped before, or nil at the end.
  @MainActor public func onDrop<ID: Hashable>(
    of type: ID.Type, from model: Any.Type? = nil,
    accepts: @escaping @MainActor (_ id: ID, _ next: ID?) -> Bool = { _, _ in true },
    _ handler: @escaping @MainActor (_ id: ID, _ next: ID?) -> Void
  ) -> Self {
    handling {
      $0.dropTarget = DropTarget(
        model: model, content: Rows.self, accepts: { accepts($0, $2) },
        handler: .immediate { handler($0, $2) })
    }
  }

  /// Does the same with a handler that waits for a store. The row stays where it was dropped until that returns.
  ///
  /// The handler is never cancelled, so a move is stored even if the screen closes first.
  @MainActor public func onDrop<ID: Hashable>(
    of type: ID.Type, from model: Any.Type? = nil,
    accepts: @escaping @MainActor (_ id: ID, _ next: ID?) -> Bool = { _, _ in true },
    _ handler: @escaping @MainActor (_ id: ID, _ next: ID?) async -> Void
  ) -> Self {
    handling {
      $0.dropTarget = DropTarget(
        model: model, content: Rows.self, accepts: { accepts($0, $2) },
        handler: .awaited { await handler($0, $2) })
    }
  }

  /// Lets the user drag the whole section by its header, among the sections beside it that have this too.
  ///
  /// A line shows where it will go. The handler gets the section's id, and that of the section that it was
  /// dropped before, or nil after the last.
  @MainActor public func onReorder<ID: Hashable>(
    of type: ID.Type, _ handler: @escaping @MainActor (_ id: ID, _ next: ID?) -> Void
  ) -> Self {
    handling { $0.reordering = SectionReordering(handler) }
  }
}
