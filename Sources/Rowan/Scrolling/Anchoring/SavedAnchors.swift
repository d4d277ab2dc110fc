/// An anchor that outlasts the operation that chose it. It always agrees with its scroller's offset,
/// unless that scroller has no size.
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

/// The saved anchors of a list and its carousels.
///
/// A carousel's is kept by name, with a path that counts from the carousel's first section. So an
/// update need visit only the carousels that it edits.
struct SavedAnchors {
  private var list: SavedAnchor?
  private var carousels: [Key: SavedAnchor] = [:]

  subscript(scroller: Scroller, in snapshot: ListSnapshot) -> SavedAnchor? {
    get {
      guard case .carousel(let index) = scroller else { return list }
      return Self.shifting(carousels[snapshot.records.ref(at: index).id.name], by: index)
    }
    set {
      guard case .carousel(let index) = scroller else { return list = newValue }
      carousels[snapshot.records.ref(at: index).id.name] = Self.shifting(newValue, by: -index)
    }
  }

  private static func shifting(_ saved: SavedAnchor?, by sections: Int) -> SavedAnchor? {
    guard let saved else { return nil }
    let shifted = saved.anchor.mappingPath { $0.moved(toSection: $0.section + sections) }
    return shifted.map { SavedAnchor(anchor: $0, kind: saved.kind) }
  }
}
