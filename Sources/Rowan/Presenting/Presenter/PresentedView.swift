/// A scrolling view that a ``ListPresenter`` drives. It owns the presenter, which holds it weakly.
@MainActor
public protocol PresentedView: AnyObject {
  /// Whether the view could take some edits as a batch now: it is on screen, and has the rows of `old`.
  func canTake(_ edits: Changeset, from old: ListSnapshot) -> Bool

  /// Shows a change. The next one waits until this has been completed.
  func show(_ change: ViewChange)

  /// Something has moved without any change of the rows. Soon, but not from inside this call, synchronize
  /// with the presenter and place its items again. While it is animating, advance it at each frame too.
  func setNeedsPlacing()

  /// The app has asked for a scroll. Stop any motion of the view's own, such as a fling, which would undo that.
  func stopMoving()

  /// Whether the presenter is to animate each change, for a toolkit that has no animation of its own. The view then
  /// draws the ``ListPresenter/leavingItems`` too, and gives each item its ``PresentedItem/opacity``.
  var wantsAnimatedChanges: Bool { get }

  /// Whether changes and scrolls must show at once, as when the system's reduced-motion setting is on.
  var isMotionReduced: Bool { get }
}

extension PresentedView {
  /// Does nothing.
  public func stopMoving() {}
  /// False.
  public var wantsAnimatedChanges: Bool { false }

  /// False.
  public var isMotionReduced: Bool { false }
}

/// What a view must do for one update.
///
/// Call ``swap()``, ``finish()`` and ``complete()``, in that order. Each first does any earlier one that you have left out,
/// and does nothing a second time.
@MainActor
public struct ViewChange {
  /// How the rows get from the old list to the new. Later releases will add no kinds.
  public struct Kind: Hashable, Sendable {
    private enum Name { case reload, batch, refresh }
    private let name: Name

    /// Drop every row and start again, since there is nothing to animate from, or too much to animate.
    public static let reload: Self = Self(name: .reload)
    /// Make the ``ViewChange/edits`` as one batch.
    public static let batch: Self = Self(name: .batch)
    /// No row comes, goes or moves.
    public static let refresh: Self = Self(name: .refresh)
  }

  /// How far the view has got. The copies of a change share it.
  final class Progress {
    fileprivate enum Stage { case shown, swapped, finished }

    fileprivate var stage: Stage = .shown
  }

  /// How the rows get from the old list to the new.
  public let kind: Kind
  let step: ListChange
  /// The rows, headers and footers that keep their views and must be bound again, by their new paths.
  /// No other needs it, but for the fixed rows: bind those again at each change.
  public let changedItems: [ItemPath]
  /// Where the top of the viewport must be afterwards. Nil leaves the view where it is.
  public let offset: Double?
  /// The row to scroll to, for a view that does not use Rowan's frames.
  public let scrollTarget: ListUpdate.ScrollTarget?
  /// Whether to animate.
  public let isAnimated: Bool
  package let keptItem: KeptItem?
  let before: ListScene
  /// Whether what the presenter is animating goes on, and whether this change adds to that.
  let isContinuous: Bool
  let startsMotion: Bool
  let presenter: ListPresenter
  let completion: @MainActor () -> Void
  private let progress: Progress = Progress()

  /// The list that the view shows until the swap.
  public var previous: ListSnapshot { step.old }
  /// All the edits, by which to follow a row to its new path. Empty for a first reload.
  public var changeset: Changeset { step.changeset }

  /// The edits in the form that a single batch can take.
  ///
  /// - Complexity: O(*k* log *k*) for *k* edits.
  public var edits: Changeset { changeset.withoutConflicts }

  /// Whether an item that shows gets another frame, as when a row expands. A refresh then has something to animate.
  ///
  /// - Complexity: O(log *n*) for each item in view.
  package var movesItems: Bool {
    framesOnScreen.contains { old, new in
      new.map { !$0.isAt(old) && !$0.isAt(old.moved(down: shift)) } ?? true
    }
  }

  /// Whether the offset changes by just as much as all that shows has moved in the content.
  package var onlyShiftsOffset: Bool {
    offset != nil
      && framesOnScreen.allSatisfy { old, new in new?.isAt(old.moved(down: shift)) == true }
  }

  /// Whether ``keptItem`` has another number of items before it than the one whose place it takes.
  package var shiftsKeptItem: Bool {
    keptItem.map { $0.old.map(previous.items(before:)) != step.new.items(before: $0.new) } ?? false
  }

  private var shift: Double { presenter.driver.viewport.y - before.viewport.y }

  private var framesOnScreen: [(old: Frame, new: Frame?)] {
    before.visibleItems.compactMap { item in
      guard item.frame == before.layout.frame(of: item.row.path) else { return nil }
      return (
        item.frame,
        step.paths.newPath(of: item.row.path).flatMap(presenter.driver.layout.frame(of:))
      )
    }
  }

  /// Makes the presenter answer with the new rows and frames.
  public func swap() {
    guard progress.stage == .shown else { return }
    progress.stage = .swapped
    presenter.swap(following: step.paths, from: isContinuous ? (before, startsMotion) : nil)
  }

  /// Says that the view has the new rows and is at the ``offset``. It may still be animating.
  ///
  /// Until then, a field that loses the focus is taken to have lost it through the change, and keeps it.
  public func finish() {
    swap()
    guard exchange(&progress.stage, with: .finished) == .swapped else { return }
    presenter.finishChange()
  }

  /// Says that the view can take another change.
  public func complete() {
    finish()
    completion()
  }
}
