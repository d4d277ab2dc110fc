import Rowan

extension ListScreen {
  /// The keys that do something now.
  var hints: String {
    let state = driver.isRefreshing ? ["\(spinner.draw()) Refreshing…"] : []
    return (state + keys).joined(separator: "  ")
  }

  private var keys: [String] {
    if let drag = driver.drag {
      let noun = drag.item.isHeader ? "section" : "row"
      return [
        "←↑↓→ move the \(noun)", drag.target == nil ? "enter drop" : "enter drop into",
        "esc put back",
      ]
    }
    if markedChoice != nil { return ["↑↓ choose", "enter take", "esc close"] }
    guard !isInField else {
      return ["enter \(returnTitle)", "esc leave field", "tab next", "↑↓ move", "ctrl-c quit"]
    }
    let row = cursorRow
    let actions = (row?.actions ?? []).prefix(9).enumerated().map { "\($0 + 1) \($1.title)" }
    let isInCarousel = row.flatMap { driver.layout.offset(ofSection: $0.path.section) } != nil
    let others = [
      row.map { driver.canDrag($0) } == true ? "m pick up" : nil,
      driver.canRefresh ? "r refresh" : nil,
      driver.screen.listFrame.width < driver.screen.size.width ? "[ ] index" : nil, "tab next",
      isInCarousel ? "←↑↓→ move" : "↑↓ move", "q quit",
    ]
    return ownKeys + actions + others.compactMap { $0 }
  }

  private var returnTitle: String {
    guard cursor?.element?.kind != .textArea else { return "new line" }
    let titles: [ReturnKey?: String] = [
      .next: "next", .send: "send", .done: "done", .go: "go", .search: "search",
    ]
    return titles[cursorElement?.style.returnKey] ?? "submit"
  }

  private var ownKeys: [String] {
    guard cursor?.link == nil else { return ["enter follow"] }
    guard cursorElement?.style.isTappable != true else { return ["enter press"] }
    guard cursor?.element?.kind != .native else {
      return cursorElement?.event(after: 0) == nil ? [] : ["←→ change"]
    }
    return switch cursor?.element?.kind {
    case .button?: ["enter press"]
    case .toggle?: ["space toggle"]
    case .menu?: ["enter open"]
    case nil: cursorRow?.isSelectable == true ? ["enter select"] : []
    default: ["←→ change"]
    }
  }
}
