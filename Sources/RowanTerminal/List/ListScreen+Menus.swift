import Rowan

extension ListScreen {
  func openMenu(_ menu: ResolvedElement) {
    if !menu.values.options.isEmpty { markedChoice = menu.values.selection ?? 0 }
  }

  /// Takes a key while the focused menu is open. A letter goes to the next choice that starts with it.
  func choose(from marked: Int, with input: TerminalInput) {
    guard let row = cursorRow, let menu = cursorElement, !menu.values.options.isEmpty else {
      return markedChoice = nil
    }
    let options = menu.values.options
    let marked = min(marked, options.count - 1)
    switch input {
    case .up: markedChoice = max(0, marked - 1)
    case .down: markedChoice = min(options.count - 1, marked + 1)
    case .enter, .text(" "):
      markedChoice = nil
      driver.send(.selection(marked), to: menu.id, in: row)
    case .text(let letter):
      let following = (1...options.count).map { (marked + $0) % options.count }
      markedChoice =
        following.first { options[$0].lowercased().hasPrefix(letter.lowercased()) } ?? marked
    case .release: break
    default: markedChoice = nil
    }
  }
}
