/// What is still moving because of updates. It holds only what shows, or showed when it began to move.
///
/// Its paths and sections are those of the presenter's snapshot.
@MainActor
struct ChangeMotion {
  /// Something that the list no longer has.
  struct Leaving<Content> {
    let content: Content
    /// Its frame in the content, from the top of the ``ChangeMotion/reference``.
    var frame: Frame
    var tween: Tween
  }

  var items: [ItemPath: Tween] = [:]
  /// For the items that are going off the screen, the frames that their tweens count from, below the ``reference``.
  /// Their own places may be far away, and move whenever a row before them is measured.
  var exits: [ItemPath: Frame] = [:]
  var backgrounds: [Int: Tween] = [:]
  var leavingItems: [Leaving<PresentedItem>] = []
  var leavingBackgrounds: [Leaving<ListDecoration>] = []
  /// An item that what is leaving stays beside, so that measuring above it moves nothing.
  var reference: ItemPath?
  /// The last ``PresentedItem/leavingID`` that was given out.
  var leavingCount: Int = 0

  var isEmpty: Bool {
    items.isEmpty && backgrounds.isEmpty && leavingItems.isEmpty && leavingBackgrounds.isEmpty
  }

  mutating func advance(by seconds: Double) {
    items = items.compactMapValues { $0.advanced(by: seconds) }
    exits = exits.filter { items[$0.key] != nil }
    backgrounds = backgrounds.compactMapValues { $0.advanced(by: seconds) }
    leavingItems = leavingItems.compactMap { $0.advanced(by: seconds) }
    leavingBackgrounds = leavingBackgrounds.compactMap { $0.advanced(by: seconds) }
  }

  mutating func stop() { self = ChangeMotion(leavingCount: leavingCount) }

  func origin(in layout: ListLayout) -> Double { reference.flatMap(layout.frame(of:))?.y ?? 0 }

  // MARK: What to draw

  /// How far an item shows from its frame in a layout. Nil if it is at rest.
  func pose(of path: ItemPath, in layout: ListLayout) -> Tween.Pose? {
    guard let pose = items[path]?.pose else { return nil }
    guard let start = exits[path], let place = layout.frame(of: path) else { return pose }
    let shown = pose.applied(to: start.moved(down: origin(in: layout)))
    return Tween.Pose(shown, from: place, opacity: pose.opacity)
  }

  func leavingItems(in layout: ListLayout) -> [PresentedItem] {
    let origin = origin(in: layout)
    return leavingItems.map { leaving in
      var item = leaving.content
      let pose = leaving.tween.pose
      item.frame = pose.applied(to: leaving.frame.moved(down: origin))
      // Whatever clipped it still does.
      item.visibleFrame = item.frame.clippedAcross(to: leaving.content.visibleFrame)
      item.opacity = pose.opacity
      return item
    }
  }

  /// The backgrounds and the separators of a layout, as they show now.
  func decorations(_ resting: [ListDecoration], in layout: ListLayout) -> [ListDecoration] {
    guard !isEmpty else { return resting }
    let origin = origin(in: layout)
    let leaving = leavingBackgrounds.map {
      $0.content.posed($0.tween.pose, from: $0.frame.moved(down: origin), in: nil)
    }
    let sections = Set(resting.filter { $0.row == nil }.map(\.section)).union(backgrounds.keys)
    let posed = sections.sorted().compactMap { section in
      layout.background(ofSection: section).map { background in
        backgrounds[section].map { background.posed($0.pose, from: background.frame, in: layout) }
          ?? background
      }
    }
    return leaving + posed + separators(resting, in: layout)
  }

  /// A separator keeps to the end of its row.
  private func separators(_ resting: [ListDecoration], in layout: ListLayout) -> [ListDecoration] {
    let still = resting.filter { line in
      line.row.map { items[.row(RowPath(section: line.section, row: $0))] == nil } ?? false
    }
    let moving = items.keys.sorted().compactMap { path -> ListDecoration? in
      guard let line = path.rowPath.flatMap(layout.separator(after:)),
        var pose = pose(of: path, in: layout)
      else { return nil }
      if line.frame.width >= line.frame.height {
        pose.shift.y += exchange(&pose.shift.height, with: 0)
      } else {
        pose.shift.x += exchange(&pose.shift.width, with: 0)
      }
      return line.posed(pose, from: line.frame, in: layout)
    }
    return still + moving
  }
}

extension ChangeMotion.Leaving {
  fileprivate func advanced(by seconds: Double) -> Self? {
    tween.advanced(by: seconds).map { Self(content: content, frame: frame, tween: $0) }
  }
}

extension ListDecoration {
  /// With no layout, it is clipped as it was.
  @MainActor
  fileprivate func posed(_ pose: Tween.Pose, from place: Frame, in layout: ListLayout?)
    -> ListDecoration
  {
    let frame = pose.applied(to: place)
    let visible =
      layout?.visiblePart(of: frame, inSection: section, isSlide: row != nil)
      ?? frame.clippedAcross(to: visibleFrame)
    return showing(frame, visibleFrame: visible, opacity: pose.opacity)
  }
}

extension ListLayout {
  /// The part of a frame that the carousels around a flat section let through. A carousel does not clip its own
  /// header, footer or background, which are no slides.
  func visiblePart(of frame: Frame, inSection section: Int, isSlide: Bool) -> Frame {
    carousels(around: section).filter { isSlide || $0 != section }
      .compactMap { geometry.area(ofSection: $0, withNested: true)?.visibleFrame }
      .reduce(frame) { $0.clippedAcross(to: $1) }
  }
}

extension Frame {
  func clippedAcross(to window: Frame) -> Frame {
    let left = min(max(x, window.x), window.maxX)
    return Frame(x: left, y: y, width: max(0, min(maxX, window.maxX) - left), height: height)
  }
}
