import Rowan

extension ListScreen {
  /// One that snaps must go far enough to come to its next item.
  func scrollCarousel(x: Int, y: Int, turns: Int) {
    guard let item = presenter.item(atX: Double(x), y: viewportY(ofLine: y)),
      driver.layout.offset(ofSection: item.row.path.section) != nil
    else { return }
    driver.scroll(section: item.row.path.section, by: Double(turns) * item.frame.width)
  }

  func click(x column: Int, y line: Int) {
    let (x, y) = (Double(column), Double(line))
    guard line < listHeight else { return }
    isScrubbing = presenter.begin(.scrub, atX: x + 0.5, y: viewportY(ofLine: line))
    guard !isScrubbing, let item = item(atX: x, y: y) else { return }
    if let (label, index) = link(in: item, atX: x, y: y) {
      cursor = Cursor(path: item.row.path, element: label.id, link: index)
      return driver.send(.link(label.values.links[index].address), to: label.id, in: item.row)
    }
    let target = control(in: item, atX: x, y: y)
    cursor = Cursor(path: item.row.path, element: target?.element.id)
    guard let target else {
      let canLift = presenter.accepts(.lift, atX: x + 0.5, y: viewportY(ofLine: line))
      if canLift { press = (item.row, column, line) } else { presenter.tap(item.row.path) }
      return
    }
    guard target.element.kind != .menu else { return openMenu(target.element) }
    let offset = x - item.frame.x - target.contentFrame.x
    if let event = Self.event(forClickAt: offset, on: target) {
      driver.send(event, to: target.element.id, in: item.row)
    }
  }

  /// The middle of a line of the terminal, from the top of the viewport.
  func viewportY(ofLine line: Int) -> Double { Double(line) + 0.5 - driver.screen.listFrame.y }

  /// Follows the mouse along the index, until it is released.
  func scrub(with input: TerminalInput) {
    if case .drag(let x, let y) = input {
      return presenter.move(toX: Double(x) + 0.5, y: viewportY(ofLine: y))
    }
    isScrubbing = false
    presenter.endGesture()
  }

  /// A click goes through a part of an overlay that would do nothing with it.
  private func item(atX x: Double, y: Double) -> PresentedItem? {
    let fixed = presenter.fixedItems.last { item in
      item.frame.contains(x: x, y: y)
        && (item.row.isSelectable || control(in: item, atX: x, y: y) != nil
          || link(in: item, atX: x, y: y) != nil)
    }
    return fixed
      ?? presenter.item(atX: x, y: y - driver.screen.listFrame.y).flatMap {
        presenter.item(at: $0.row.path)
      }
  }

  /// A label, and which of its links is at a point.
  private func link(in item: PresentedItem, atX x: Double, y: Double) -> (
    label: ResolvedElement, index: Int
  )? {
    let (x, y) = (x - item.frame.x, y - top(of: item))
    guard
      let placed = presenter.elements(of: item).last(where: { $0.contentFrame.contains(x: x, y: y) }
      )
    else { return nil }
    let frame = placed.contentFrame
    let run = CellLines(of: placed.element, width: Int(frame.width)).run(
      atX: Int(x - frame.x), y: Int(y - frame.y))
    return placed.element.values.links.firstIndex { run.map($0.runs.contains) == true }.map {
      (placed.element, $0)
    }
  }

  /// The innermost, which is drawn last.
  private func control(in item: PresentedItem, atX x: Double, y: Double) -> PlacedElement? {
    presenter.elements(of: item).last {
      $0.element.isControl && $0.element.style.isEnabled
        && $0.frame.contains(x: x - item.frame.x, y: y - top(of: item))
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
