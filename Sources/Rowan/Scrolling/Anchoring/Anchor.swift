/// What must stay in place in a scroller while sizes change around it.
enum Anchor: Equatable {
  /// Where in the viewport an item must be.
  enum Position: Equatable {
    /// Its start is this far past the viewport's.
    case start(distance: Double)
    /// The same for what is being read, which comes back into view if it shrinks from this length and out of it,
    /// or if the viewport now ends before it.
    case reading(distance: Double, length: Double)
    /// Its end is this far before the viewport's.
    case end(distance: Double)
    /// This share of it lies before the viewport's start.
    case scrolledPast(share: Double)
    case aligned(ScrollAlignment)
    /// The item is a header's path, and stands for the section with all that is nested in it.
    case sectionAligned(ScrollAlignment)
  }

  case offset(Double)
  case item(ItemPath, Position)

  static var start: Anchor { .offset(0) }
  static var end: Anchor { .offset(.infinity) }

  var path: ItemPath? { if case .item(let path, _) = self { path } else { nil } }

  var alignment: ScrollAlignment? {
    switch self {
    case .item(_, .aligned(let alignment)), .item(_, .sectionAligned(let alignment)): alignment
    default: nil
    }
  }

  /// The item, if it must still show once the scroller has snapped.
  var shownPath: ItemPath? {
    if case .item(let path, .reading(let distance, _)) = self, distance >= 0 { return path }
    return alignment == nil ? nil : path
  }

  func aligned(at alignment: ScrollAlignment) -> Anchor {
    switch self {
    case .offset: self
    case .item(let path, .sectionAligned): .item(path, .sectionAligned(alignment))
    case .item(let path, _): .item(path, .aligned(alignment))
    }
  }

  /// The same anchor for its item at another path, or nil if `transform` gives none.
  func mappingPath(_ transform: (ItemPath) -> ItemPath?) -> Anchor? {
    guard case .item(let path, let position) = self else { return self }
    return transform(path).map { .item($0, position) }
  }

  /// The anchor after a scroll by some distance. An aligned item counts as being at the start.
  func scrolled(by moved: Double) -> Anchor {
    switch self {
    case .offset(let offset):
      .offset(max(0, offset + moved))
    case .item(let path, .start(let distance)), .item(let path, .reading(let distance, _)):
      .item(path, .start(distance: distance - moved))
    case .item(let path, .end(let distance)):
      .item(path, .end(distance: distance + moved))
    case .item(let path, _):
      .item(path, .start(distance: -moved))
    }
  }
}
