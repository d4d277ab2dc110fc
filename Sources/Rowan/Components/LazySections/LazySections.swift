/// Exactly one section for each element of a collection, built only when it is needed.
///
/// ```swift
/// LazySections(days, id: \.date, rows: \.photos, layout: .grid(columns: 4)) { day in
///   TextLabel(day.title)
/// } row: { photo in
///   TextLabel(photo.name)
/// }
/// .stickyHeader()
/// ```
///
/// Ids, moves and changesets are those of an ``Each`` of sections with ``LazyRows`` inside. But a section that
/// is far from the viewport is only a count of its rows. The header is optional, and is a lazy row too.
///
/// Mounting reads each element's id and count, which costs O(*s*) for *s* sections. Rendering again compares the
/// elements as ``LazyRows`` does, if `rows` is the key path of a stored property. Otherwise it reads the rows of
/// every element.
public struct LazySections<Element: Equatable>: SectionComponent {
  @usableFromInline var source: LazySectionsSource
  let element: (Int) -> Element

  @usableFromInline
  init(_ source: LazySectionsSource, element: @escaping (Int) -> Element) {
    self.source = source
    self.element = element
  }

  /// Not public API.
  public var _attributes: _SectionAttributes {
    get { source.attributes }
    set { source.attributes = newValue }
  }

  /// Renders the elements' sections in order.
  public func render(_ hooks: Hooks) -> Self { self }

  /// Not public API.
  public func _mount(at site: _Site) -> _Node {
    SwitchNode(tag: source.rowType, at: site) { LazySectionsNode(source, at: $0) }
  }

  /// Not public API.
  public func _update(_ node: _Node) {
    (node as! SwitchNode<ObjectIdentifier>).update(
      tag: source.rowType, update: { ($0 as! LazySectionsNode).update(to: source) },
      mount: { LazySectionsNode(source, at: $0) })
  }
}

extension LazySections: ComponentContainer {
  static var model: ObjectIdentifier? { ObjectIdentifier(Element.self) }
  static var childTypes: [any Component.Type] { [] }
}
