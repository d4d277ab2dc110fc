import Rowan

extension ListScreen {
  /// One that snaps must go far enough to come to its next item.
  func scrollCarousel(x: Int, y: Int, turns: Int) {
    guard let item = driver.layout.item(atX: Double(x), y: Double(y) + driver.viewport.y),
      driver.layout.offset(ofSection: item.row.path.section) != nil
    else { return }
    driver.scroll(section: item.row.path.section, by: Double(turns) * item.frame.width)
  }

  func click(x column: Int, y line: Int) {
    let (x, y) = (Double(column), Double(line) + driver.viewport.y)
    guard line < listHeight,
      let item = visibleItems.last(where: { $0.visibleFrame.contains(x: x, y: y) })
    else { return }
    let target = presenter.elements(of: item).last {
      $0.element.kind.isControl && $0.element.style.isEnabled
        && $0.frame.contains(x: x - item.frame.x, y: y - item.frame.y)
    }
    cursor = Cursor(path: item.row.path, element: target?.element.id)
    guard let target else {
      if item.row.isReorderable { pressedRow = item.row } else { presenter.tap(item.row.path) }
      return
    }
    guard target.element.kind != .menu else { return openMenu(target.element) }
    let offset = x - item.frame.x - target.contentFrame.x
    if let event = Self.event(forClickAt: offset, on: target) {
      driver.send(event, to: target.element.id, in: item.row)
    }
  }

  private static func event(forClickAt offset: Double, on target: PlacedElement) -> ElementEvent? {
    let (element, values) = (target.element, target.element.values)
    switch element.kind {
    case .textInput, .textArea:
      return nil
    case .slider:
      let share = offset / max(1, target.contentFrame.width - 1)
      return .number(
        values.range.lowerBound + share * (values.range.upperBound - values.range.lowerBound))
    case .stepper:
      return event(for: offset < 3 ? .left : .right, on: element)
    case .segments:
      var end = 0
      let index = values.options.firstIndex {
        end += CellText.width(of: $0) + 2
        return offset < Double(end)
      }
      return index.map(ElementEvent.selection)
    default:
      return event(for: .enter, on: element)
    }
  }
}
