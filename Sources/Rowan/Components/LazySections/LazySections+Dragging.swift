// The handlers of `onDrop` differ in being async, and Swift chooses by the closure.
// swift-format-ignore-file: AmbiguousTrailingClosureOverload

extension LazySections {
  /// Lets the user drop `reorderable` rows in each section, as a ``ListSection``'s `onDrop` does.
  ///
  /// ```swift
  /// .onDrop(of: Photo.ID.self) { day, id, next in move(id, to: day, before: next) }
  /// ```
  @MainActor public func onDrop<ID: Hashable>(
    of type: ID.Type, from model: Any.Type? = nil,
    accepts: @escaping @MainActor (Element, ID, ID?) -> Bool = { _, _, _ in true },
    _ handler: @escaping @MainActor (_ section: Element, _ id: ID, _ next: ID?) -> Void
  ) -> Self {
    dropping(from: model, accepts: accepts) { element in .immediate { handler(element, $0, $2) } }
  }

  /// Does the same with a handler that waits for a store. The row stays where it was dropped until that returns.
  @MainActor public func onDrop<ID: Hashable>(
    of type: ID.Type, from model: Any.Type? = nil,
    accepts: @escaping @MainActor (Element, ID, ID?) -> Bool = { _, _, _ in true },
    _ handler: @escaping @MainActor (_ section: Element, _ id: ID, _ next: ID?) async -> Void
  ) -> Self {
    dropping(from: model, accepts: accepts) { element in
      .awaited { await handler(element, $0, $2) }
    }
  }

  /// Lets the user drag each section by its header, as ``ListSection/onReorder(of:_:)`` does.
  @MainActor public func onReorder<ID: Hashable>(
    of type: ID.Type, _ handler: @escaping @MainActor (_ id: ID, _ next: ID?) -> Void
  ) -> Self {
    handling { _, handlers in handlers.reordering = SectionReordering(handler) }
  }

  private func dropping<ID: Hashable>(
    from model: Any.Type?, accepts: @escaping @MainActor (Element, ID, ID?) -> Bool,
    handler: @escaping (Element) -> DropTarget.Handler<ID>
  ) -> Self {
    handling { element, handlers in
      handlers.dropTarget = DropTarget(
        model: model, content: MountedRows.self, accepts: { accepts(element, $0, $2) },
        handler: handler(element))
    }
  }
}
