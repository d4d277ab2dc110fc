/// Exactly one row for each element of a collection, built only when it is needed.
///
/// ```swift
/// LazyRows(chores) { chore in
///   Row {
///     TextLabel(chore.title).grow()
///     PushButton("Done") { finish(chore) }
///   }
/// }
/// ```
///
/// Ids, moves and changesets are those of ``Each``, but the cost is that of a screenful. A row is
/// built when it nears the viewport or is read, and released when it is far away. It is updated when
/// its element is unequal, or when it is built and renders differently.
///
/// A row's state lasts while its id is in the collection, and the hooks that the closure calls are
/// the row's own. Its effects and tasks run only while it is near the viewport.
///
/// Rendering again compares the elements, which costs O(*n*) unless the collection is the same
/// array as before, a range, or an edited ``RowArray``. So `LazyRows(chores.filter { … })` reads every
/// chore on every render; to avoid that, keep the filtered rows in the model.
///
/// For elements that yield a section, several rows or none, use ``Each``.
public struct LazyRows<Model: Equatable, Content: Component>: Component {
  private let source: LazySource

  /// Creates a row for each identifiable element.
  ///
  /// - Parameters:
  ///   - data: The elements.
  ///   - rowHeight: The height of every row, so that none is measured. Nil lets each size itself.
  ///   - content: Makes an element's row. It may run at any time until the next render.
  @inlinable
  public init(
    _ data: some RandomAccessCollection<Model>, rowHeight: Double? = nil,
    @ComponentBuilder content: @escaping (Model) -> Content
  ) where Model: Identifiable {
    self.init(data, rule: IdentifiableRule(), rowHeight: rowHeight, content: content)
  }

  /// Creates a row for each element, with the given id, such as `\.self`.
  ///
  /// - Parameters:
  ///   - data: The elements.
  ///   - id: Finds an element's id.
  ///   - rowHeight: The height of every row, so that none is measured. Nil lets each size itself.
  ///   - content: Makes an element's row. It may run at any time until the next render.
  @inlinable
  public init(
    _ data: some RandomAccessCollection<Model>, id: @escaping (Model) -> some Hashable,
    rowHeight: Double? = nil, @ComponentBuilder content: @escaping (Model) -> Content
  ) {
    self.init(data, rule: IDRule(id), rowHeight: rowHeight, content: content)
  }

  /// Creates rows whose ids are their indices, for a source that only grows or shrinks at its end.
  ///
  /// - Parameters:
  ///   - count: How many rows there are. A negative count is none.
  ///   - rowHeight: The height of every row, so that none is measured. Nil lets each size itself.
  ///   - content: Makes the row at an index. It may run at any time until the next render.
  public init(
    count: Int, rowHeight: Double? = nil, @ComponentBuilder content: @escaping (Int) -> Content
  ) where Model == Int {
    self.init(0..<max(0, count), rule: ValueRule(), rowHeight: rowHeight, content: content)
  }

  @inlinable
  init(
    _ data: some RandomAccessCollection<Model>, rule: some MatchingRule<Model>, rowHeight: Double?,
    content: @escaping (Model) -> Content
  ) {
    let elements = CollectionData(data, rule: rule, loops: .init())
    self.init(LazySource(elements, rowHeight: rowHeight, content: content))
  }

  @usableFromInline
  init(_ source: LazySource) {
    self.source = source
  }

  /// Renders the elements' rows in order.
  public func render(_ hooks: Hooks) -> Self { self }

  /// Not public API.
  public func _mount(at site: _Site) -> _Node { LazyRowsNode(source, at: site) }

  /// Not public API.
  public func _update(_ node: _Node) { (node as! LazyRowsNode).update(to: source) }
}

extension LazyRows: ComponentContainer {
  static var model: ObjectIdentifier? { ObjectIdentifier(Model.self) }
  static var childTypes: [any Component.Type] { [] }
}
