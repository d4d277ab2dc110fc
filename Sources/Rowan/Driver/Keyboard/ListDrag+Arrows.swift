extension ListDrag {
  /// Moves the row or the section by one place as it shows on screen, and scrolls that into view. A row stops over
  /// any that would take it in.
  ///
  /// - Complexity: O(log *n*) for each item within a screen.
  public func move(towards key: ArrowKey) {
    guard let driver else { return }
    guard !item.isHeader, target == nil else { return step(isForward: key.isForward) }
    let next = driver.item(beside: item, towards: key) { $0.path.rowPath != nil }
    guard !takePlace(of: next, in: driver) else { return }
    if key.isVertical {
      step(isForward: key.isForward)
    } else {
      moveToNextSection(isForward: key.isForward, in: driver)
    }
  }

  /// Returns false if the row is in another section, or nothing has moved.
  private func takePlace(of row: SnapshotRow?, in driver: ListDriver) -> Bool {
    let start = path
    guard let other = row?.path.rowPath, other.section == start.section else { return false }
    guard !move(into: .row(other)) else {
      driver.scroll(to: .row(other))
      return true
    }
    move(to: other)
    driver.scroll(to: item)
    return path != start
  }

  /// Goes to the nearest section that would take the row.
  private func moveToNextSection(isForward: Bool, in driver: ListDriver) {
    let start = path
    let step = isForward ? 1 : -1
    let end = isForward ? driver.snapshot.sections.count : -1
    for section in stride(from: start.section + step, to: end, by: step)
    where move(to: RowPath(section: section, row: start.row)) {
      return driver.scroll(to: item)
    }
  }
}
