/// Rows that stay above or below the list, and take their height from it.
///
/// ```swift
/// ListBar(.top) { TextInput("Search", text: query.value) { query.value = $0 } }
/// ```
///
/// A bar may be anywhere in the tree but inside a lazy row. Its rows have no ``RowPath``, and are in no changeset.
/// Several at one edge are stacked in the order of the tree. When a bar comes, goes or grows, the list keeps the
/// reader's place as it does through a resize.
public struct ListBar<Rows: Component>: Component {
  private let edge: BarEdge
  private let rows: Rows

  /// Creates a bar of rows, and of components that yield rows.
  public init(_ edge: BarEdge, @FixedRowsBuilder content: () -> Rows) {
    self.edge = edge
    rows = content()
  }

  /// Renders the bar and what it holds.
  public func render(_ hooks: Hooks) -> Self { self }

  /// Not public API.
  public func _mount(at site: _Site) -> _Node { FixedNode(.bar(edge), content: rows, at: site) }

  /// Not public API.
  public func _update(_ node: _Node) { (node as! FixedNode).update(.bar(edge), content: rows) }
}

/// Rows that float over the list, and take no room from it.
///
/// ```swift
/// if found.isEmpty { ListOverlay(.center) { TextLabel("No results") } }
/// ```
///
/// Each row is as wide as its content, unless it has a `rowWidth`. Otherwise an overlay is like a ``ListBar``.
public struct ListOverlay<Rows: Component>: Component {
  private let alignment: OverlayAlignment
  private let rows: Rows

  /// Creates an overlay of rows, and of components that yield rows.
  public init(_ alignment: OverlayAlignment, @FixedRowsBuilder content: () -> Rows) {
    self.alignment = alignment
    rows = content()
  }

  /// Renders the overlay and what it holds.
  public func render(_ hooks: Hooks) -> Self { self }

  /// Not public API.
  public func _mount(at site: _Site) -> _Node {
    FixedNode(.overlay(alignment), content: rows, at: site)
  }

  /// Not public API.
  public func _update(_ node: _Node) {
    (node as! FixedNode).update(.overlay(alignment), content: rows)
  }
}

extension ListBar: ComponentContainer {
  static var childTypes: [any Component.Type] { [] }
}

extension ListOverlay: ComponentContainer {
  static var childTypes: [any Component.Type] { [] }
}
