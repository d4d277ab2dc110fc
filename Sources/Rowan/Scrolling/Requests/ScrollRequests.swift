/// What the components of one list ask of its scrolling. The controller reads it, and decides.
@MainActor
final class ScrollRequests: TreeService {
  /// Where the list is asked to go.
  enum Destination {
    case start, end
    case row(RowSearch, ScrollAlignment)
    case section(SectionSearch, ScrollAlignment)
    case position(Restoration)
  }

  /// The scrolls that have been asked for since the last update.
  struct Pending {
    var list: Destination?
    /// Whether the list's scroll is animated.
    var isAnimated: Bool = false
    var carousels: [(slide: SlideSearch, alignment: ScrollAlignment, isAnimated: Bool)] = []
  }

  /// A way to scroll that lasts for as long as a component asks for it.
  enum Behavior: Hashable {
    case followStart
    case followEnd(tolerance: Double, startsAtEnd: Bool)
    case alignToBottom
    case snapToRows
  }

  let nearStart: Listeners<Void> = Listeners()
  let nearEnd: Listeners<Void> = Listeners()
  let scrolls: Listeners<ScrollStatus> = Listeners()

  /// Whether a component that starts at the end has been mounted since the last update.
  var startsAtEnd: Bool = false

  private let scheduler: Scheduler
  private var pending: Pending?
  private var behaviors: [Behavior: Int] = [:]

  init(tree: MountedTree) {
    scheduler = tree.scheduler
  }

  func request(_ add: (inout Pending) -> Void) {
    var new = pending ?? Pending()
    add(&new)

    pending = new
    scheduler.noteChange()
  }

  func takePending() -> Pending? { pending.take() }

  // MARK: Behaviors

  func add(_ behavior: Behavior) { behaviors[behavior, default: 0] += 1 }

  func remove(_ behavior: Behavior) {
    behaviors[behavior] = behaviors[behavior].flatMap { $0 > 1 ? $0 - 1 : nil }
  }

  var followsStart: Bool { behaviors[.followStart] != nil }
  var alignsToBottom: Bool { behaviors[.alignToBottom] != nil }
  var snapsToRows: Bool { behaviors[.snapToRows] != nil }

  /// How the list follows its end, if it does: as the most eager component asks.
  var endFollowing: (tolerance: Double, startsAtEnd: Bool)? {
    var result: (tolerance: Double, startsAtEnd: Bool)?
    for case .followEnd(let tolerance, let startsAtEnd) in behaviors.keys {
      result = (max(tolerance, result?.tolerance ?? 0), startsAtEnd || result?.startsAtEnd == true)
    }
    return result
  }
}
