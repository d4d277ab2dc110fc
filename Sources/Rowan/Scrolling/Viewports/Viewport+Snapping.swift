import RowanStorage

/// Where a scroller that snaps may come to rest: with an item at its start, or at one of its ends.
extension Viewport {
  /// The nearest place to stop at that shows all of `target`. Nil if the scroller does not snap.
  func restingPlace(nearestTo wanted: Double, showing target: ItemPath?) -> Anchor? {
    guard snaps else { return nil }
    var places = restingPlaces(around: wanted)
    if let path = target.flatMap(item(containing:)), let span = span(ofItemContaining: path) {
      let atStart = span.start - cover(over: path)
      let showing = min(span.end - length, atStart) - ListLayout.epsilon...atStart
      places.removeAll { !showing.contains(offset(for: $0)) }
      // It wins a tie, since it still shows the target if the items are measured again.
      places.insert(.item(path, .start(distance: cover(over: path))), at: 0)
    }
    return nearest(of: places, to: wanted)
  }

  /// How far a throw takes the scroller. One that snaps goes at most its length, and rests there.
  func distanceToRest(afterThrowOf distance: Double) -> Double {
    let reach = snaps ? length : .infinity
    let wanted = offset(for: .offset(offset + (-reach...reach).nearest(to: distance)))
    guard snaps else { return wanted - offset }
    let places = restingPlaces(around: wanted)
    let inReach = places.filter { abs(offset(for: $0) - offset) <= reach + halfPixel }
    let passed = inReach.filter { (offset(for: $0) - offset) * distance >= 0 }
    let place = nearest(of: passed.isEmpty ? places : inReach, to: wanted)
    return (place.map(offset(for:)) ?? wanted) - offset
  }

  /// How far a key or a notch of a wheel takes the scroller. One that snaps goes at least to the next place.
  func distance(ofStep distance: Double) -> Double {
    guard snaps, distance.isFinite else { return distance }
    let wanted = offset(for: .offset(offset + distance))
    let ahead = restingPlaces(around: wanted).filter { (offset(for: $0) - offset) * distance > 0 }
    return nearest(of: ahead, to: wanted).map { offset(for: $0) - offset } ?? 0
  }

  private func restingPlaces(around wanted: Double) -> [Anchor] {
    var paths = items(from: wanted)
    if let first = paths.first, let previous = item(beside: first, .backward) {
      paths.insert(previous, at: 0)
    }
    let places = paths.compactMap { path -> Anchor? in
      guard let span = span(ofItemContaining: path) else { return nil }
      // The scroller may rest anywhere in an item that is too long to show at once.
      let atStart = span.start - cover(over: path)
      let atEnd = span.end - length
      let rest = atEnd > atStart + halfPixel ? (atStart...atEnd).nearest(to: wanted) : atStart
      return .item(path, .start(distance: span.start - rest))
    }
    return places + [.end, .start]
  }

  private func nearest(of places: [Anchor], to wanted: Double) -> Anchor? {
    places.min { abs(offset(for: $0) - wanted) < abs(offset(for: $1) - wanted) }
  }
}
