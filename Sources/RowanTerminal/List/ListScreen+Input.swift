import Rowan

extension ListScreen {
  /// Takes all that has been read at once. A paste that the terminal does not mark is one edit too.
  func handle(_ inputs: [TerminalInput]) -> Bool {
    var rest = inputs[...]
    while var input = rest.popFirst() {
      if case .text(var typed) = input, isInField {
        while case .text(let more)? = rest.first {
          typed += more
          rest.removeFirst()
        }
        input = .text(typed)
      }
      guard handle(input) else { return false }
    }
    return true
  }

  /// Returns false if the user asked to quit.
  func handle(_ input: TerminalInput) -> Bool {
    // A run of typed text makes one update. What comes before or after it must be seen to first.
    let isTyped = if case .text = input { isInField } else { false }
    if !exchange(&isTyping, with: isTyped) || !isTyped { driver.flush() }
    defer { onChange() }
    if isScrubbing {
      scrub(with: input)
    } else if let drag = driver.drag {
      steer(drag, with: input)
    } else if let marked = markedChoice {
      choose(from: marked, with: input)
    } else if cursorRow.map({ operate(cursorElement, in: $0, with: input) }) != true {
      guard input != .text("q") else { return false }
      browse(with: input)
    }
    return true
  }

  private func browse(with input: TerminalInput) {
    switch input {
    case .text("r"): driver.refresh()
    case .text("["), .text("]"): stepIndex(by: input == .text("]") ? 1 : -1)
    case .text("m"): pickUpCursorRow()
    case .drag(let x, let y): pickUpPressedRow(x: x, y: y)
    case .release: press.take().map { driver.select($0.row) }
    case .up, .down: moveVertically(isDown: input == .down)
    case .left, .right: moveSideways(isRight: input == .right)
    case .tab, .backTab: moveToControl(isForward: input == .tab)
    case .pageUp, .pageDown:
      scroll(by: Double(input == .pageDown ? listHeight - 1 : 1 - listHeight))
    case .home, .end: scroll(by: input == .end ? .infinity : -.infinity)
    case .wheel(let turns): driver.step(by: Double(3 * turns))
    case .sidewaysWheel(let turns, let x, let y): scrollCarousel(x: x, y: y, turns: turns)
    case .click(let x, let y): click(x: x, y: y)
    default: break
    }
  }

  // MARK: Controls and actions

  /// Returns false if the input means nothing to the focused control or its row.
  private func operate(_ element: ResolvedElement?, in row: SnapshotRow, with input: TerminalInput)
    -> Bool
  {
    if let element, element.kind.isField, edit(element, in: row, with: input) { return true }
    if let element, let link = cursorLink, input == .enter || input == .text(" ") {
      driver.send(.link(link.address), to: element.id, in: row)
    } else if let element, element.kind == .menu, input == .enter || input == .text(" ") {
      openMenu(element)
    } else if let element, let event = Self.event(for: input, on: element) {
      driver.send(event, to: element.id, in: row)
    } else if let action = Self.action(for: input, among: row.actions) {
      driver.perform(action, in: row)
    } else if input == .enter || input == .text(" "), row.isSelectable {
      presenter.tap(row.path)
    } else {
      return false
    }
    return true
  }

  private func edit(_ field: ResolvedElement, in row: SnapshotRow, with input: TerminalInput)
    -> Bool
  {
    if input == .escape {
      cursor?.element = nil
      return true
    }
    var editing = TextEditing(field.values.text, cursor: cursor?.caret)
    guard apply(input, to: &editing, of: field) else { return false }
    cursor?.caret = editing.cursor == editing.characters.count ? nil : editing.cursor
    if editing.text != field.values.text { driver.send(.text(editing.text), to: field.id, in: row) }
    // A text area may have grown.
    if field.kind == .textArea { driver.flush() }
    revealCursor()
    return true
  }

  private func apply(
    _ input: TerminalInput, to editing: inout TextEditing, of field: ResolvedElement
  ) -> Bool {
    guard field.kind == .textArea else {
      guard case .paste(let text) = input else { return editing.apply(input) }
      return editing.apply(.paste(String(text.map { $0.isNewline ? " " : $0 })))
    }
    guard input == .up || input == .down else {
      return editing.apply(input == .enter ? .text("\n") : input)
    }
    guard !editing.characters.isEmpty,
      let item = cursorItem,
      let placed = presenter.elements(of: item).first(where: { $0.element.id == field.id })
    else { return false }
    let lines = CellMeasurer().lines(of: field, width: Int(placed.contentFrame.width))
    return editing.moveVertically(isDown: input == .down, among: lines)
  }

  static func event(for input: TerminalInput, on element: ResolvedElement) -> ElementEvent? {
    let values = element.values
    let isPress = input == .enter || input == .text(" ")
    let direction = input == .right ? 1 : input == .left ? -1 : 0
    guard !(isPress && element.style.isTappable) else { return .press }
    switch element.kind {
    case .native where input == .enter && element.takesFocus: return .submit
    case .textInput where input == .enter: return .submit
    case .button where isPress: return .press
    case .toggle where isPress: return .toggle(!values.isOn)
    case .slider, .stepper, .native: return direction == 0 ? nil : element.event(after: direction)
    case .segments, .menu:
      guard !values.options.isEmpty, isPress || direction != 0 else { return nil }
      let (count, step) = (values.options.count, isPress ? 1 : direction)
      return .selection(values.selection.map { ($0 + step + count) % count } ?? 0)
    default: return nil
    }
  }

  private static func action(for input: TerminalInput, among actions: [RowAction]) -> RowAction? {
    if input == .delete { return actions.first(where: \.isDestructive) }
    guard case .text(let key) = input, let number = Int(key), actions.indices.contains(number - 1)
    else { return nil }
    return actions[number - 1]
  }
}
