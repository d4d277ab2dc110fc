// The handlers for an edge differ in being async, and Swift chooses by the closure.
// swift-format-ignore-file: AmbiguousTrailingClosureOverload

import RowanStorage

/// The modifiers of a ``ListSection``, for every section. A closure is given the section's element.
extension LazySections {
  /// Gives each section a header, which is exactly one row.
  public func header(@LazyRowBuilder _ row: @escaping (Element) -> some Component) -> Self {
    changingSource { $0.header = headings(row) }
  }

  /// Gives each section a footer, which is exactly one row.
  public func footer(@LazyRowBuilder _ row: @escaping (Element) -> some Component) -> Self {
    changingSource { $0.footer = headings(row) }
  }

  /// Calls `handler` when a section's last row comes near, as a ``ListSection``'s `onNearEnd` does.
  @MainActor public func onNearEnd(_ handler: @escaping @MainActor (Element) -> Void) -> Self {
    handling { element, handlers in handlers.onNearEnd = { _ in handler(element) } }
  }

  /// Does the same with a handler that waits for its page, and is not called again while it runs.
  @MainActor public func onNearEnd(_ load: @escaping @MainActor (Element) async -> Void) -> Self {
    handling { element, handlers in handlers.onNearEnd = { $0.start { await load(element) } } }
  }

  /// Calls `handler` when a section's first row comes near.
  @MainActor public func onNearStart(_ handler: @escaping @MainActor (Element) -> Void) -> Self {
    handling { element, handlers in handlers.onNearStart = { _ in handler(element) } }
  }

  /// Does the same with a handler that waits for its page, and is not called again while it runs.
  @MainActor public func onNearStart(_ load: @escaping @MainActor (Element) async -> Void) -> Self {
    handling { element, handlers in handlers.onNearStart = { $0.start { await load(element) } } }
  }

  /// Calls `handler` when a section comes into view or scrolls, as ``ListSection/onScroll(_:)`` does.
  @MainActor public func onScroll(_ handler: @escaping @MainActor (Element, ScrollStatus) -> Void)
    -> Self
  {
    handling { element, handlers in handlers.onScroll = { handler(element, $0) } }
  }

  /// Loads ahead in each section that is near, as ``LazyRows/onPrefetch(_:)`` does.
  @MainActor public func onPrefetch(
    _ load: @escaping @MainActor (Element, Range<Int>) async -> Void
  ) -> Self {
    changingSource { [element] source in
      source.prefetch = { index, rows in await load(element(index), rows) }
    }
  }

  /// Puts the sections in the list's index, as ``ListSection/indexTitle(_:)`` does. No section is built for it.
  ///
  /// - Complexity: O(*s*) for *s* sections, at every render.
  @_disfavoredOverload
  public func indexTitle(_ title: (Element) -> String?) -> Self {
    let count = source.data.count <= RowData.limit ? source.data.count : 0
    return changingSource { $0.titles = .read(SectionTitles(count: count) { title(element($0)) }) }
  }

  /// Does the same with the title at a key path.
  ///
  /// - Complexity: For a stored property, a later render reads only the elements that have changed.
  public func indexTitle(_ title: KeyPath<Element, String?>) -> Self {
    indexTitle(at: title) { $0 }
  }

  /// The same where every section has a title.
  public func indexTitle(_ title: KeyPath<Element, String>) -> Self { indexTitle(at: title) { $0 } }

  private func indexTitle<Title>(
    at keyPath: KeyPath<Element, Title>, text: @escaping (Title) -> String?
  ) -> Self {
    let field = Field(keyPath)
    guard field.isStored else { return indexTitle { text(field.read(from: $0)) } }
    return changingSource { [element] in
      $0.titles = .stored(keyPath) { text(field.read(from: element($0))) }
    }
  }

  private func headings<Content: Component>(_ row: @escaping (Element) -> Content) -> LazySource? {
    guard !Content._rendersNothing else { return nil }
    return LazySource(source.data, rowHeight: nil) { [element] in row(element($0)) }
  }

  private func changingSource(_ change: (inout LazySectionsSource) -> Void) -> Self {
    var sections = self
    change(&sections.source)
    return sections
  }

  func handling(_ add: @escaping (Element, inout SectionHandlers) -> Void) -> Self {
    changingSource { [element] source in source.handlers.append { add(element($0), &$1) } }
  }
}
