/// What shows a list on some screen. It owns its ``ListDriver``, which holds it weakly.
///
/// A renderer that uses Rowan's frames tells the driver its size and scroll offset. One that lays
/// rows out itself tells it which rows show instead, with ``ListDriver/setVisibleRows(_:)``.
@MainActor
public protocol ListRenderer: AnyObject {
  /// Shows an update, and calls `completion` once it can take the next. Until then, changes wait
  /// and merge.
  func apply(_ update: ListUpdate, completion: @escaping @MainActor () -> Void)
}

/// One change of a list, with all that a renderer needs to show it.
@MainActor
public struct ListUpdate {
  /// A scroll that a component asked for.
  public struct ScrollTarget: Hashable, Sendable {
    /// The row to show.
    public let path: RowPath
    /// Where to show it.
    public let alignment: ScrollAlignment
  }

  let change: ListChange
  let before: ListScene
  /// Whether a component has had the list or a carousel go somewhere at once.
  let hasJumped: Bool
  let keptItem: KeptItem?
  /// The frames after the update.
  public let layout: ListLayout
  /// The scroll offset that keeps the reader's place, or that shows ``scrollTarget``.
  public let scrollOffset: Double
  /// The row to scroll to, for a renderer that does not use Rowan's frames.
  public let scrollTarget: ScrollTarget?
  /// Whether to animate.
  public let isAnimated: Bool
  /// Whether this is the renderer's first content.
  public let isInitial: Bool

  /// The list before the update.
  public var previous: ListSnapshot { change.old }
  /// The edits from ``previous`` to ``snapshot``.
  public var changeset: Changeset { change.changeset }
  /// The list after the update.
  public var snapshot: ListSnapshot { layout.snapshot }

  /// The row counts that the changeset's delivery forms ask for.
  ///
  /// - Complexity: O(*s*) for *s* sections.
  public var rowCounts: RowCounts { RowCounts(old: previous, new: snapshot) }
}
