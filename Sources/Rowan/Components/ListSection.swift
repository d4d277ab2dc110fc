// The builders of `header` and `footer` have different results, and one of each pair is disfavoured.
// swift-format-ignore-file: AmbiguousTrailingClosureOverload

/// A group of rows and nested sections, with an optional header and footer.
///
/// ```swift
/// ListSection("today", header: "Today", layout: .grid(columns: 2)) {
///   LazyRows(chores) { TextLabel($0.title).reorderable() }
/// }
/// ```
///
/// Sections nest, but list views do not: `[a, Section[b], c]` becomes three flat sections, of
/// which the third continues the first.
public struct ListSection<Rows: Component>: SectionComponent {
  /// Not public API.
  public var _attributes: _SectionAttributes
  private let rows: Rows

  /// Creates a section. Its state starts afresh if `id` changes.
  public init(
    _ id: some Hashable, header: String? = nil, footer: String? = nil,
    layout: SectionLayout = .stack(), @ComponentBuilder content: () -> Rows
  ) {
    let key = TypedKey(id)
    self.init(header: header, footer: footer, layout: layout) {
      return SectionScope.run(content, key: key)
    }
    _attributes.key = key
  }

  /// Creates a section with the id of the nearest ``Each`` element, or else known by its place.
  public init(
    header: String? = nil, footer: String? = nil, layout: SectionLayout = .stack(),
    @ComponentBuilder content: () -> Rows
  ) {
    _attributes = _SectionAttributes(
      header: header.map { TextLabel($0).bold()._row },
      footer: footer.map { TextLabel($0).foreground(.secondary)._row }, layout: layout)
    rows = content()
  }

  init(_ attributes: _SectionAttributes, rows: Rows) {
    _attributes = attributes
    self.rows = rows
  }

  /// Gives the section a header of any elements, controls included.
  public func header(@ElementBuilder _ content: () -> AnyElement) -> Self {
    changing { $0.header = heading { Self.row(of: content()) } }
  }

  /// Gives the section a footer of any elements, controls included.
  public func footer(@ElementBuilder _ content: () -> AnyElement) -> Self {
    changing { $0.footer = heading { Self.row(of: content()) } }
  }

  /// Gives the section a row or a ``RowComponent`` as its header, with modifiers such as `onSelect`, to fold the section.
  @_disfavoredOverload
  public func header(@ComponentBuilder _ row: () -> some RowContent) -> Self {
    changing { $0.header = heading { row()._row } }
  }

  /// Gives the section a row as its footer.
  @_disfavoredOverload
  public func footer(@ComponentBuilder _ row: () -> some RowContent) -> Self {
    changing { $0.footer = heading { row()._row } }
  }

  /// Calls `handler` when the section's last row comes within a screenful, and again when there is
  /// new content at its end while it is. In a carousel, the screenful counts sideways.
  ///
  /// ```swift
  /// ListSection("offers", layout: .carousel(itemWidth: 200)) { LazyRows(offers) { OfferCard($0) } }
  ///   .onNearEnd { store.loadMore() }
  /// ```
  ///
  /// It is called only while some of the section shows.
  @MainActor public func onNearEnd(_ handler: @escaping @MainActor () -> Void) -> Self {
    handling { $0.onNearEnd = { _ in handler() } }
  }

  /// Does the same with a handler that waits for its page, and is not called again while it runs.
  @MainActor public func onNearEnd(_ load: @escaping @MainActor () async -> Void) -> Self {
    handling { $0.onNearEnd = { $0.start(load) } }
  }

  /// Does for the section's first row what `onNearEnd` does for its last.
  @MainActor public func onNearStart(_ handler: @escaping @MainActor () -> Void) -> Self {
    handling { $0.onNearStart = { _ in handler() } }
  }

  /// Does the same with a handler that waits for its page, and is not called again while it runs.
  @MainActor public func onNearStart(_ load: @escaping @MainActor () async -> Void) -> Self {
    handling { $0.onNearStart = { $0.start(load) } }
  }

  /// Calls `handler` when the section comes into view, and whenever it has scrolled or shows other
  /// rows. The status has the section's own rows and distances, which in a carousel count sideways.
  @MainActor public func onScroll(_ handler: @escaping @MainActor (ScrollStatus) -> Void) -> Self {
    handling { $0.onScroll = handler }
  }

  /// Makes the section at least as tall as a share of the viewport, as in `.minHeight(.viewport(1))`.
  ///
  /// The spare room comes after its rows, and before its footer. A short section can then stay at the top of the
  /// screen, while rows arrive above it.
  public func minHeight(_ height: RowHeight) -> Self {
    changing { $0.layout.minHeight = .ratio(height.share) }
  }

  /// Makes the section at least so tall.
  public func minHeight(_ height: Double) -> Self {
    changing { $0.layout.minHeight = .fixed(height) }
  }

  /// Puts the section in the list's index, which the user can tap or scrub to go there. Nil leaves it out.
  ///
  /// A title that several sections have leads to the first.
  public func indexTitle(_ title: String?) -> Self { handling { $0.indexTitle = title } }

  /// A header whose one element is disabled is disabled itself, as a row of that element would be.
  private static func row(of content: AnyElement) -> Row {
    Row { content }.disabled(!content._row.isEnabled)
  }

  private func heading(_ row: () -> Row) -> Row {
    SectionScope.run(row, key: _attributes.key)
  }

  func handling(_ change: (inout SectionHandlers) -> Void) -> Self {
    var handlers = _attributes.handlers?.value ?? SectionHandlers()
    change(&handlers)
    return changing { $0.handlers = Boxed(handlers) }
  }

  /// Renders the section and what it holds.
  public func render(_ hooks: Hooks) -> Self { self }

  /// Not public API.
  public func _mount(at site: _Site) -> _Node { SectionNode(_attributes, content: rows, at: site) }

  /// Not public API.
  public func _update(_ node: _Node) { (node as! SectionNode).update(_attributes, content: rows) }
}

extension ListSection: ComponentContainer {
  static var childTypes: [any Component.Type] { [Rows.self] }
  static var isSection: Bool { true }
}
