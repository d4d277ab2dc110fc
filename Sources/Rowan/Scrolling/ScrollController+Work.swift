/// The items of one scroller that the user is working on, each where it must stay.
struct WorkedItems {
  var focused: VisibleItem?
  var tapped: VisibleItem?

  var isEmpty: Bool { focused == nil && tapped == nil }

  @MainActor
  init(_ input: UpdateInput, in viewport: some Viewport) {
    focused = input.focusedItem.flatMap(viewport.visibleItem(containing:))
    tapped = input.tappedItem.flatMap(viewport.visibleItem(containing:))
  }

  /// Keeps them still in the view, when a bar moves the viewport's top.
  mutating func moveViewport(down distance: Double) {
    focused?.distance -= distance
    tapped?.distance -= distance
  }
}

/// What the user is working on comes into view, if it cannot stay where it is.
extension ScrollController {
  /// How much of the focused field is hidden, above and below. Nil if all of it is, or if the user has left it.
  func hiddenPartOfField(inItemAt path: ItemPath?) -> Insets? {
    guard let path, let (item, field) = field(inItemAt: path),
      field.overlapsAcross(item.visibleFrame)
    else { return nil }
    let hidden = scene.hiddenPart(of: field, in: path)
    return hidden.vertical < field.height ? hidden : nil
  }

  /// Scrolls until no more of the focused field is hidden than was. One that is too tall shows its end.
  func keepFieldInView(hiddenBy before: Insets?) {
    guard let before, let path = activity.focus?.path else { return }
    viewports.settle()
    if let (item, field) = field(inItemAt: path), !field.overlapsAcross(item.visibleFrame) {
      turnCarousels(to: path, at: .nearest)
    }
    uncover(path, hiddenBy: before) { field(inItemAt: path)?.frame }
  }

  /// Brings an item that has been moved, or that a bar has covered, into view. One that is too tall shows its start.
  func bringIntoView(_ path: ItemPath) {
    guard list.canScroll else { return }
    reveal(.item(path, .aligned(.nearest)))
    uncover(path, hiddenBy: 0) {
      guard var frame = layout.frame(of: path) else { return nil }
      frame.height = min(frame.height, scene.uncovered(over: path, across: frame).length)
      return frame
    }
  }

  /// Each scroll measures more rows, which may move the frame again. This comes before snapping.
  private func uncover(_ path: ItemPath, hiddenBy before: Insets, _ frame: () -> Frame?) {
    var tried: Set<[Double]> = []
    viewports.settle()
    while let frame = frame(), tried.insert([frame.y, viewports.offset, layout.height]).inserted {
      let hidden = scene.hiddenPart(of: frame, in: path)
      let spare = max(0, scene.uncovered(over: path, across: frame).upperBound - frame.maxY)
      let distance =
        hidden.bottom > before.bottom
        ? hidden.bottom - before.bottom : -min(spare, max(0, hidden.top - before.top))
      guard abs(distance) > list.halfPixel else { return }
      move(.list, by: distance)
      viewports[.list].needsSnapping = false
      viewports.settle()
    }
  }

  /// Its frame is in the content. A row of a fixed height may cut it short.
  private func field(inItemAt path: ItemPath) -> (item: PlacedItem, frame: Frame)? {
    guard list.canScroll, let element = activity.focus?.element, let item = scene.item(at: path),
      item.frame == layout.frame(of: path),
      var frame = layout.elements(of: item).first(where: { $0.element.id == element })?.frame
    else { return nil }
    frame.height = min(frame.height, item.frame.height)
    frame.x += item.frame.x
    frame.y = item.frame.y + (0...item.frame.height - frame.height).nearest(to: frame.y)
    return (item, frame)
  }
}
