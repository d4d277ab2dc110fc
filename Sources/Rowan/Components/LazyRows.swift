import RowanStorage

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
/// For a section of each element, use ``LazySections``. For elements that yield several rows or none, use
/// ``Each``.
public struct LazyRows<Model, Content: Component>: Component {
  private var source: LazySource

  /// Creates a row for each identifiable element.
  ///
  /// - Parameters:
  ///   - data: The elements.
  ///   - rowHeight: The height of every row, so that none is measured. Nil lets each size itself.
  ///   - content: Makes an element's row. It may run at any time until the next render.
  @inlinable
  public init(
    _ data: some RandomAccessCollection<Model>, rowHeight: Double? = nil,
    @LazyRowBuilder content: @escaping (Model) -> Content
  ) where Model: Identifiable & Equatable {
    self.init(
      data, rule: IdentifiableRule(), idOrigin: .type, rowHeight: rowHeight, content: content)
  }

  /// Creates a row for each element, with the id at a key path, such as `\.self`.
  ///
  /// - Parameters:
  ///   - data: The elements.
  ///   - id: Leads to an element's id.
  ///   - rowHeight: The height of every row, so that none is measured. Nil lets each size itself.
  ///   - content: Makes an element's row. It may run at any time until the next render.
  @inlinable @inline(__always)
  public init(
    _ data: some RandomAccessCollection<Model>, id: KeyPath<Model, some Hashable>,
    rowHeight: Double? = nil, @LazyRowBuilder content: @escaping (Model) -> Content
  ) where Model: Equatable {
    self.init(
      data, rule: KeyPathRule(id), idOrigin: .keyPath(id), rowHeight: rowHeight,
      content: content)
  }

  /// Creates a row for each element, with the id that a closure finds.
  ///
  /// The closure may give other ids at each render, so every render reads every element. A key path spares that.
  ///
  /// - Parameters:
  ///   - data: The elements.
  ///   - id: Finds an element's id.
  ///   - rowHeight: The height of every row, so that none is measured. Nil lets each size itself.
  ///   - content: Makes an element's row. It may run at any time until the next render.
  @inlinable @_disfavoredOverload
  public init(
    _ data: some RandomAccessCollection<Model>, id: (Model) -> some Hashable,
    rowHeight: Double? = nil, @LazyRowBuilder content: @escaping (Model) -> Content
  ) where Model: Equatable {
    let read = data.mapInOrder { ReadElement($0, id: id($0)) }
    let elements = CollectionData(
      read, rule: IdentifiableRule(), idOrigin: .type, loops: .init(), model: Model.self)
    self.init(LazySource(elements, rowHeight: rowHeight) { content(read[$0].element) })
  }

  /// Creates rows whose ids are their indices, for a source that only grows or shrinks at its end.
  ///
  /// - Parameters:
  ///   - count: How many rows there are. A negative count is none.
  ///   - rowHeight: The height of every row, so that none is measured. Nil lets each size itself.
  ///   - content: Makes the row at an index. It may run at any time until the next render.
  public init(
    count: Int, rowHeight: Double? = nil, @LazyRowBuilder content: @escaping (Int) -> Content
  ) where Model == Int {
    self.init(
      0..<max(0, count), rule: ValueRule(), idOrigin: .type, rowHeight: rowHeight, content: content)
  }

  /// Creates a row for each of a source's ids, and reads only those that are needed.
  ///
  /// The type of the source is the rows' model, so they are dropped only among its own.
  ///
  /// - Parameters:
  ///   - source: The ids, such as those of a database query.
  ///   - rowHeight: The height of every row, so that none is measured. Nil lets each size itself.
  ///   - content: Makes the row at an index. It runs only while the source has the version that it has now.
  public init(
    source: Model, rowHeight: Double? = nil,
    @LazyRowBuilder content: @escaping (Int) -> Content
  ) where Model: RowSource {
    self.init(LazySource(SourceData(.init(source)), rowHeight: rowHeight, content: content))
  }

  @inlinable
  init(
    _ data: some RandomAccessCollection<Model>, rule: some MatchingRule<Model>, idOrigin: IDOrigin,
    rowHeight: Double?, content: @escaping (Model) -> Content
  ) {
    let elements = CollectionData(data, rule: rule, idOrigin: idOrigin, loops: .init())
    self.init(LazySource(elements, rowHeight: rowHeight) { content(data[offset: $0]) })
  }

  @usableFromInline
  init(_ source: LazySource) {
    self.source = source
  }

  /// Calls `load` with the indices of the rows that are near, and of those that lie ahead in the direction
  /// of scrolling.
  ///
  /// ```swift
  /// LazyRows(source: messages) { index in MessageRow(message: store[index]) }
  ///   .onPrefetch { indices in await store.load(indices) }
  /// ```
  ///
  /// A row is asked for once while it stays near, wherever edits move it, and again after a refresh or when it has
  /// changed, as every row of a source does with its version. The task is cancelled when its rows are far away.
  @MainActor public func onPrefetch(_ load: @escaping @MainActor (Range<Int>) async -> Void) -> Self
  {
    var rows = self
    rows.source.prefetch = load
    return rows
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
