/// Where a key or a screen reader takes a row.
extension Displacement {
  /// How many places or rows a step tries in one section.
  static let stepReach: Int = 64

  /// The next place on in reading order that would take the row, or the one before.
  func nextPlace(isForward: Bool) -> RowPath? {
    let end = isForward ? rendered.records.count : -1
    return stride(from: path.section, to: end, by: isForward ? 1 : -1).lazy
      .compactMap { firstPlace(in: $0, isForward: isForward) }.first
  }

  private func firstPlace(in section: Int, isForward: Bool) -> RowPath? {
    guard target(of: section) != nil else { return nil }
    let direction = isForward ? 1 : -1
    let last = otherRows(in: section).count
    let first = section == path.section ? path.row + direction : isForward ? 0 : last
    let places = stride(from: first, through: isForward ? last : 0, by: direction)
    for row in places.prefix(Self.stepReach) {
      var trial = self
      guard trial.move(to: RowPath(section: section, row: row)) else { continue }
      if isForward ? trial.path > path : trial.path < path { return trial.path }
    }
    return nil
  }

  /// The same gap of an outline, some levels deeper. Nil if it has no other level that way.
  func shifted(by levels: Int) -> Displacement? {
    guard target(of: path.section)?.outline != nil, let present = position?.shift else {
      return nil
    }
    var trial = self
    trial.shift = present + levels
    return trial.position?.shift == present ? nil : trial
  }
}
