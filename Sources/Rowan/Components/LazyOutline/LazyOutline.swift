/// A row for each node of a tree that shows, built only when it is needed.
///
/// ```swift
/// LazyOutline(files, children: \.children, expanded: open.value) { node in
///   TextLabel(node.element.name)
///     .rowInsets(Insets(horizontal: Double(node.depth) * 2, vertical: 0))
///     .onSelect { open.value.formSymmetricDifference([node.element.id]) }
/// }
/// ```
///
/// The rows are those of the enclosing section, and behave as those of ``LazyRows`` do. Each render asks each node
/// that shows for its children once, and reads nothing below a folded node.
///
/// An id must be unique in the whole tree. A node whose id has been unfolded already, as in a tree that contains
/// itself, shows folded and raises a diagnostic.
public struct LazyOutline<Element, Content: Component>: Component {
  var source: LazySource
  private let repeatedID: String?

  /// Creates the rows of a tree of identifiable elements.
  ///
  /// - Complexity: O(*n*) for the *n* nodes that show.
  @inlinable
  public init(
    _ roots: some Collection<Element>, children: (Element) -> some Collection<Element>,
    expanded: Set<Element.ID>, rowHeight: Double? = nil,
    @LazyRowBuilder content: @escaping (OutlineNode<Element>) -> Content
  ) where Element: Identifiable {
    self.init(
      roots, id: { $0.id }, children: children, expanded: expanded, rowHeight: rowHeight,
      content: content)
  }

  /// Creates the rows of a tree whose elements have the given id, such as `\.path`.
  ///
  /// - Complexity: O(*n*) for the *n* nodes that show.
  @inlinable
  public init<ID: Hashable>(
    _ roots: some Collection<Element>, id: (Element) -> ID,
    children: (Element) -> some Collection<Element>, expanded: Set<ID>, rowHeight: Double? = nil,
    @LazyRowBuilder content: @escaping (OutlineNode<Element>) -> Content
  ) {
    self.init(
      roots, id: id, children: { Optional(children($0)) }, expanded: expanded, rowHeight: rowHeight,
      content: content)
  }

  /// Creates the rows of a tree of identifiable elements, whose leaves have nil for children.
  ///
  /// - Complexity: O(*n*) for the *n* nodes that show.
  @inlinable
  public init<Children: Collection<Element>>(
    _ roots: some Collection<Element>, children: (Element) -> Children?, expanded: Set<Element.ID>,
    rowHeight: Double? = nil,
    @LazyRowBuilder content: @escaping (OutlineNode<Element>) -> Content
  ) where Element: Identifiable {
    self.init(
      roots, id: { $0.id }, children: children, expanded: expanded, rowHeight: rowHeight,
      content: content)
  }

  /// The same for an optional array, which Swift 6.3 does not always infer as an optional collection.
  ///
  /// - Complexity: O(*n*) for the *n* nodes that show.
  @inlinable
  public init(
    _ roots: some Collection<Element>, children: (Element) -> [Element]?, expanded: Set<Element.ID>,
    rowHeight: Double? = nil,
    @LazyRowBuilder content: @escaping (OutlineNode<Element>) -> Content
  ) where Element: Identifiable {
    self.init(
      roots, id: { $0.id }, children: children, expanded: expanded, rowHeight: rowHeight,
      content: content)
  }

  /// Creates the rows of a tree whose elements have the given id, and whose leaves have nil for children.
  ///
  /// - Complexity: O(*n*) for the *n* nodes that show.
  @inlinable
  public init<ID: Hashable, Children: Collection<Element>>(
    _ roots: some Collection<Element>, id: (Element) -> ID, children: (Element) -> Children?,
    expanded: Set<ID>, rowHeight: Double? = nil,
    @LazyRowBuilder content: @escaping (OutlineNode<Element>) -> Content
  ) {
    self.init(
      flattening: roots, id: id, children: children, expanded: expanded, rowHeight: rowHeight,
      content: content)
  }

  /// The same for an optional array.
  ///
  /// - Complexity: O(*n*) for the *n* nodes that show.
  @inlinable
  public init<ID: Hashable>(
    _ roots: some Collection<Element>, id: (Element) -> ID, children: (Element) -> [Element]?,
    expanded: Set<ID>, rowHeight: Double? = nil,
    @LazyRowBuilder content: @escaping (OutlineNode<Element>) -> Content
  ) {
    self.init(
      flattening: roots, id: id, children: children, expanded: expanded, rowHeight: rowHeight,
      content: content)
  }

  @inlinable
  init<ID: Hashable, Children: Collection<Element>>(
    flattening roots: some Collection<Element>, id: (Element) -> ID,
    children: (Element) -> Children?, expanded: Set<ID>, rowHeight: Double?,
    content: @escaping (OutlineNode<Element>) -> Content
  ) {
    let outline = FlatOutline(roots, id: id, children: children, expanded: expanded)
    let entries = outline.entries
    let data = CollectionData(
      entries, rule: OutlineRule(), idOrigin: .type, loops: .init(), model: Element.self,
      isComparedByRendering: true)
    data.outline = {
      OutlinePlace(
        depth: entries[$0].depth, hasChildren: entries[$0].hasChildren,
        isExpanded: entries[$0].isExpanded)
    }
    let source = LazySource(data, rowHeight: rowHeight) { content(entries[$0].node) }
    self.init(source, repeatedID: outline.repeatedID.map { "\($0)" })
  }

  @usableFromInline
  init(_ source: LazySource, repeatedID: String?) {
    self.source = source
    self.repeatedID = repeatedID
  }

  /// Renders the rows of the nodes that show, each before its children.
  public func render(_ hooks: Hooks) -> Self { self }

  /// Not public API.
  public func _mount(at site: _Site) -> _Node {
    report(to: site.tree.log)
    return LazyRowsNode(source, at: site)
  }

  /// Not public API.
  public func _update(_ node: _Node) {
    report(to: node.tree.log)
    (node as! LazyRowsNode).update(to: source)
  }

  private func report(to log: DiagnosticLog) {
    guard let repeatedID else { return }
    let message =
      "A LazyOutline has the id \(repeatedID.debugDescription) twice, so only the first is unfolded. "
      + "Check that the tree does not contain itself, and give each node an id of its own."
    log.add(Diagnostic(.repeatedID, message))
  }
}

extension LazyOutline: ComponentContainer {
  static var model: ObjectIdentifier? { ObjectIdentifier(Element.self) }
  static var childTypes: [any Component.Type] { [] }
}

/// An element of a ``LazyOutline``, and its place in the tree.
public struct OutlineNode<Element> {
  /// The element.
  public let element: Element
  /// How many nodes it is inside. Zero for a root.
  public let depth: Int
  /// Whether it has at least one child.
  public let hasChildren: Bool
  /// Whether its id is among the expanded ones, so that any children of it show.
  public let isExpanded: Bool
}
