/// The hooks about scrolling that the components of one list have now.
@MainActor
final class ScrollHooks {
  /// A way to scroll that lasts for as long as a component asks for it.
  enum Behavior: Hashable {
    case followStart
    case followEnd(tolerance: Double, startsAtEnd: Bool)
    case alignToBottom
    case snapToRows
  }

  let nearStart: Listeners<PageLoader> = Listeners()
  let nearEnd: Listeners<PageLoader> = Listeners()
  let scrolls: Listeners<ScrollStatus> = Listeners()

  private var behaviors: [Behavior: Int] = [:]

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
