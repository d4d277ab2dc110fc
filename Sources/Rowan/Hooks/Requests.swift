/// What components have asked of their list since the last update. The next one carries it all out.
struct Requests {
  /// Where the list is asked to go.
  enum Destination {
    case start, end
    case item(ItemSearch, ScrollAlignment)
    case position(Restoration)
  }

  enum Focus {
    case row(ItemSearch, field: IDQuery?)
    case field(IDQuery)
    /// The field after the one that has the focus.
    case next
    case clear
  }

  var scroll: (destination: Destination, isAnimated: Bool)?
  var turns: [(slide: ItemSearch, alignment: ScrollAlignment, isAnimated: Bool)] = []
  /// Whether a component that starts at the end has been mounted.
  var startsAtEnd: Bool = false
  var focus: Focus?
  var closesSwipe: Bool = false
  var retriesPictures: Bool = false
}

/// Holds the requests of one list's components, and asks for the update that will take them.
@MainActor
final class RequestQueue {
  private let scheduler: Scheduler
  private var pending: Requests = Requests()

  init(scheduler: Scheduler) {
    self.scheduler = scheduler
  }

  func add(_ request: (inout Requests) -> Void) {
    request(&pending)
    scheduler.noteChange()
  }

  func take() -> Requests { exchange(&pending, with: Requests()) }
}
