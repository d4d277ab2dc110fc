extension MotionPlanner {
  mutating func followBackgrounds() {
    func sections(of scene: ListScene) -> [Int] {
      let band = Band(minY: scene.viewport.y, maxY: scene.viewport.maxY)
      return scene.layout.geometry.sectionsWithBackground(in: band)
    }
    let arrivals = isAnimated ? sections(of: new) : []
    let origins = arrivals.compactMap { paths.reversed.newSection(of: $0) }
    var followed: Set<Int> = []
    for section in Set(sections(of: old) + origins + current.backgrounds.keys).sorted() {
      guard let background = old.layout.background(ofSection: section) else { continue }
      if let index = follow(background) { followed.insert(index) }
    }
    for section in arrivals where !followed.contains(section) {
      next.backgrounds[section] = Tween(start: Tween.Pose(opacity: 0))
    }
  }

  /// Returns its section in the new list.
  private mutating func follow(_ background: ListDecoration) -> Int? {
    let tween = current.backgrounds[background.section]
    let pose = tween?.pose ?? Tween.Pose()
    let frame = pose.applied(to: background.frame)
    guard let section = paths.newSection(of: background.section),
      let place = new.layout.background(ofSection: section)?.frame
    else {
      let fade = Tween(start: Tween.Pose(opacity: pose.opacity), end: Tween.Pose(opacity: 0))
      if isAnimated {
        next.leavingBackgrounds.append(
          .init(content: background, frame: leavingFrame(frame), tween: fade))
      }
      return nil
    }
    if background.frame.moved(down: shift).isAt(place) {
      next.backgrounds[section] = tween
    } else if isAnimated {
      let start = near(frame.moved(down: shift), to: oldItems.map { $0.frame.moved(down: shift) })
      next.backgrounds[section] = Tween(
        start: Tween.Pose(start, from: place, opacity: pose.opacity),
        end: Tween.Pose(near(place, to: newItems.map(\.frame)), from: place))
    }
    return section
  }

  /// A background's edge that is far away starts or ends just beyond the screen, as its rows do.
  private func near(_ frame: Frame, to frames: [Frame]) -> Frame {
    let edges = edges(beyond: frames)
    let margin = new.viewport.height / 4
    let reach = edges.lowerBound - margin...edges.upperBound + margin
    let top = reach.nearest(to: frame.y)
    return Frame(
      x: frame.x, y: top, width: frame.width, height: reach.nearest(to: frame.maxY) - top)
  }
}
