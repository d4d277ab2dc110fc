extension ListDrag {
  /// Moves the row or the section by one place as it shows on screen, and scrolls that into view. A row stops over
  /// any that would take it in. In an outline, left and right choose the depth.
  ///
  /// - Complexity: O(log *n*) for each item within a screen.
  public func move(towards key: ArrowKey) {
    guard let driver else { return }
    guard let own = item.rowPath, target == nil else { return step(isForward: key.isForward) }
    let isInwards = key.isForward != driver.layout.metrics.isRightToLeft
    guard key.isVertical || !shift(by: isInwards ? 1 : -1) else { return }
    let carried = 0...driver.snapshot.descendantCount(of: own)
    let next = driver.item(beside: item, towards: key) { other in
      other.path.rowPath.map { $0.section != own.section || !carried.contains($0.row - own.row) }
        ?? false
    }
    guard !takePlace(of: next, in: driver) else { return }
    if key.isVertical {
      step(isForward: key.isForward)
    } else {
      moveToNextSection(isForward: key.isForward, in: driver)
    }
  }

  /// Returns false if the row is in another section, or nothing has moved.
  private func takePlace(of row: SnapshotRow?, in driver: ListDriver) -> Bool {
    guard let start = item.rowPath, let other = row?.path.rowPath, other.section == start.section
    else { return false }
    guard !move(into: .row(other)) else {
      driver.scroll(to: .row(other))
      return true
    }
    let passed = other > start ? driver.snapshot.descendantCount(of: start) : 0
    move(to: RowPath(section: other.section, row: other.row - passed))
    driver.scroll(to: item)
    return item != .row(start)
  }

  /// Goes to the nearest section that would take the row.
  private func moveToNextSection(isForward: Bool, in driver: ListDriver) {
    guard let start = item.rowPath else { return }
    let step = isForward ? 1 : -1
    let end = isForward ? driver.snapshot.sections.count : -1
    for section in stride(from: start.section + step, to: end, by: step)
    where move(to: RowPath(section: section, row: start.row)) {
      return driver.scroll(to: item)
    }
  }
}
