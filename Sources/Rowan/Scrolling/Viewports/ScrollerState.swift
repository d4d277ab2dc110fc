/// An anchor that outlasts the operation that chose it. It always agrees with its scroller's offset,
/// unless that scroller shows nothing.
struct SavedAnchor {
  enum Kind {
    /// The last scroll or update ended on it.
    case latest
    /// Every resize returns to it, even if an end of the list kept an earlier one from doing so.
    case resize
    /// A scroll to it waits for the scroller to have a size.
    case destination
  }

  var anchor: Anchor
  var kind: Kind
}

/// All that one scroller keeps from one operation to the next, besides its offset.
struct ScrollerState {
  var saved: SavedAnchor?
  var scroll: AnimatedScroll?
  /// Whether the user has yet to let go of it.
  var isHeld: Bool = false
  /// Whether it has moved, and must snap once it is neither held nor scrolling.
  var needsSnapping: Bool = false

  var isMoving: Bool { scroll != nil || isHeld || needsSnapping }
}

/// The states of a list and its carousels.
///
/// A carousel's is kept by name, and its saved path counts from the carousel's first section. Only one that is
/// moving has a mark. So an update visits no carousel that is at rest, unless it edits that.
@MainActor
struct ScrollerStates {
  private let marks: Marks
  private var list: ScrollerState = ScrollerState()
  private var carousels: [Key: ScrollerState] = [:]
  private var movingCarousels: [Key: Mark] = [:]

  init(marks: Marks) {
    self.marks = marks
  }

  /// The list comes last, since a carousel may grow as it turns.
  var moving: [Scroller] {
    let indices =
      movingCarousels.isEmpty
      ? [] : movingCarousels.values.compactMap(\.path?.section).sorted(by: >)
    return indices.map(Scroller.carousel) + (list.isMoving ? [.list] : [])
  }

  subscript(scroller: Scroller, in snapshot: ListSnapshot) -> ScrollerState {
    get {
      guard case .carousel(let index) = scroller else { return list }
      return Self.shifting(
        carousels[snapshot.records.ref(at: index).id.name] ?? ScrollerState(), by: index)
    }
    set {
      guard case .carousel(let index) = scroller else { return list = newValue }
      let name = snapshot.records.ref(at: index).id.name
      carousels[name] =
        newValue.isMoving || newValue.saved != nil ? Self.shifting(newValue, by: -index) : nil
      movingCarousels[name] =
        newValue.isMoving ? movingCarousels[name] ?? marks.mark(.header(index)) : nil
    }
  }

  mutating func forgetMovingCarousels(unless isThere: (Int) -> Bool) {
    for (name, mark) in movingCarousels where mark.path.map({ isThere($0.section) }) != true {
      carousels[name] = nil
      movingCarousels[name] = nil
    }
  }

  private static func shifting(_ state: ScrollerState, by sections: Int) -> ScrollerState {
    guard
      let anchor = state.saved?.anchor.mappingPath({ $0.moved(toSection: $0.section + sections) })
    else {
      return state
    }
    var shifted = state
    shifted.saved?.anchor = anchor
    return shifted
  }
}
