// The handlers for an edge differ in being async, and Swift chooses by the closure.
// swift-format-ignore-file: AmbiguousTrailingClosureOverload

import RowanStorage

/// The modifiers of a ``ListSection``, for every section. A closure is given the section's element.
extension LazySections {
  /// Gives each section a header, which is exactly one row.
  public func header(@LazyRowBuilder _ row: @escaping (Element) -> some Component) -> Self {
    changing { $0.header = headings(row) }
  }

  /// Gives each section a footer, which is exactly one row.
  public func footer(@LazyRowBuilder _ row: @escaping (Element) -> some Component) -> Self {
    changing { $0.footer = headings(row) }
  }

  /// Calls `handler` when a section's last row comes near, as ``ListSection/onNearEnd(_:)`` does.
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
    changing { [element] source in
      source.prefetch = { index, rows in await load(element(index), rows) }
    }
  }

  /// Keeps each header in view until its section ends.
  public func stickyHeader(_ isSticky: Bool = true) -> Self {
    changing { $0.attributes.layout.hasStickyHeader = isSticky }
  }

  /// Lets each header slide up until `height` of its bottom is left, and keeps that in view until its section ends.
  public func stickyHeader(collapsingTo height: Length) -> Self {
    stickyHeader().changing { $0.attributes.layout.collapsedHeight = height }
  }

  /// Keeps each footer in view from when its section starts.
  public func stickyFooter(_ isSticky: Bool = true) -> Self {
    changing { $0.attributes.layout.hasStickyFooter = isSticky }
  }

  /// Puts the sections in the list's index, as ``ListSection/indexTitle(_:)`` does. No section is built for it.
  ///
  /// - Complexity: O(*s*) for *s* sections, at every render.
  @_disfavoredOverload
  public func indexTitle(_ title: (Element) -> String?) -> Self {
    let count = source.data.count <= RowData.limit ? source.data.count : 0
    return changing { $0.titles = .read(SectionTitles(count: count) { title(element($0)) }) }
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
    return changing { [element] in
      $0.titles = .stored(keyPath) { text(field.read(from: element($0))) }
    }
  }

  /// Sets each section's width where they are nested in a flow, a grid or a carousel.
  public func width(_ width: Length) -> Self {
    changing { $0.attributes.layout.width = .length(width) }
  }

  /// Sets a fixed width for each section.
  @_disfavoredOverload
  public func width(_ width: Double) -> Self { self.width(.fixed(width)) }

  /// Makes each section as wide as so many columns of the grid that they are nested in.
  public func columnSpan(_ columns: Int) -> Self {
    changing { $0.attributes.layout.width = .columns(columns) }
  }

  /// Colours each section, with its header and its footer. Nil is none.
  public func background(_ tint: Tint?, cornerRadius: Double = 0) -> Self {
    changing { $0.attributes.setBackground(tint, cornerRadius: cornerRadius) }
  }

  /// Draws a line between each section's rows, as ``ListSection/separators(inset:)`` does.
  public func separators(inset: Double = 0) -> Self {
    changing { $0.attributes.layout.separatorInset = inset }
  }

  private func headings<Content: Component>(_ row: @escaping (Element) -> Content) -> LazySource? {
    guard !Content._rendersNothing else { return nil }
    return LazySource(source.data, rowHeight: nil) { [element] in row(element($0)) }
  }

  private func changing(_ change: (inout LazySectionsSource) -> Void) -> Self {
    var sections = self
    change(&sections.source)
    return sections
  }

  func handling(_ add: @escaping (Element, inout SectionHandlers) -> Void) -> Self {
    changing { [element] source in source.handlers.append { add(element($0), &$1) } }
  }
}
