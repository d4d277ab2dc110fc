import Rowan

extension ListScreen {
  /// What the screen should show. Only the rows in view are drawn.
  func draw() -> ScreenBuffer {
    var screen = ScreenBuffer(width: width, height: height, palette: palette)
    drawList(on: &screen)
    drawFixedItems(on: &screen)
    if let markedChoice { drawOpenMenu(marking: markedChoice, on: &screen) }
    screen.clear(CellArea(columns: 0..<width, rows: listHeight..<max(listHeight, height)))
    if screen.cursor.map({ (0..<listHeight).contains($0.y) }) != true { screen.cursor = nil }
    guard height > listHeight else { return screen }
    if let status {
      screen.write(status, x: 0, y: listHeight, style: CellStyle(foreground: .yellow))
    }
    screen.write(hints, x: 0, y: height - 1, style: CellStyle(isDim: true))
    return screen
  }

  private func drawList(on screen: inout ScreenBuffer) {
    let items = visibleItems
    let decorations = presenter.decorations(in: driver.viewport)
    for background in decorations.filter({ $0.kind == .sectionBackground })
      + items.compactMap(\.background)
    {
      screen.clear(area(of: background.visibleFrame), background: background.tint)
    }
    for item in items where !item.isSticky { draw(item, on: &screen) }
    for line in decorations where line.kind == .separator { draw(separator: line, on: &screen) }
    for item in items where item.isSticky {
      uncover(area(of: item.visibleFrame), showing: decorations, on: &screen)
      draw(item, on: &screen)
    }
    for line in decorations where line.kind == .insertionLine {
      highlight(area(of: line.visibleFrame), in: .green, on: &screen)
    }
  }

  private func drawFixedItems(on screen: inout ScreenBuffer) {
    for item in presenter.fixedItems {
      // An overlay hides only what its elements cover.
      for placed in presenter.elements(of: item) {
        uncover(CellArea(placed.frame, x: item.frame.x, y: item.frame.y), showing: [], on: &screen)
      }
      draw(item, on: &screen)
    }
  }

  /// The cells of a frame of the content that are in the viewport.
  private func area(of frame: Frame) -> CellArea {
    CellArea(frame, y: contentTop).clipped(to: CellArea(driver.screen.listFrame, y: 0))
  }

  // MARK: Decorations

  /// Takes the rows away from under a sticky item, and leaves the backgrounds of the sections.
  private func uncover(
    _ covered: CellArea, showing decorations: [ListDecoration], on screen: inout ScreenBuffer
  ) {
    screen.clear(covered)
    for background in decorations where background.kind == .sectionBackground {
      screen.clear(
        area(of: background.visibleFrame).clipped(to: covered), background: background.tint)
    }
    if screen.cursor.map(covered.contains) == true { screen.cursor = nil }
  }

  /// A line is a whole cell thick here, so one that lies over its row must leave the text there.
  private func draw(separator: ListDecoration, on screen: inout ScreenBuffer) {
    let path = RowPath(section: separator.section, row: separator.row ?? 0)
    guard let row = driver.layout.frame(of: path) else { return }
    let isBeside = separator.frame.y < row.maxY && separator.frame.x >= row.maxX - 1
    let isUnderline = !isBeside && separator.frame.y < row.maxY
    screen.paint(area(of: separator.visibleFrame)) { cell in
      if isUnderline { cell.style.isUnderlined = true }
      guard cell.character == " ", !cell.style.isReversed else { return }
      cell.style.foreground = separator.tint
      if !isUnderline { cell.character = isBeside ? "│" : "─" }
    }
  }

  // MARK: Items

  private func draw(_ item: PresentedItem, on screen: inout ScreenBuffer) {
    let shown = item.row.path.isFixed ? CellArea(item.frame, y: 0) : area(of: item.visibleFrame)
    let top = top(of: item)
    if item.row.isSelected { screen.clear(shown, background: .accent.opacity(0.3)) }
    let own = cursor?.path == item.row.path ? cursor : nil
    let elements = presenter.elements(of: item)
    for placed in elements {
      let painter = ElementPainter(
        element: placed.element, box: CellArea(placed.frame, x: item.frame.x, y: top),
        content: CellArea(placed.contentFrame, x: item.frame.x, y: top), shown: shown,
        cursor: own?.element == placed.element.id ? own : nil,
        picture: placed.element.kind == .spinner
          ? spinner.draw() : pictures?.image(for: placed.element, in: item.row))
      painter.paint(on: &screen)
    }
    if own?.element?.kind == .box,
      let box = elements.first(where: { $0.element.id == own?.element })
    {
      highlight(
        CellArea(box.frame, x: item.frame.x, y: top).clipped(to: shown), in: nil, on: &screen)
    }
    if item.row.isSelected && palette.depth == .none {
      screen.paint(shown) { $0.style.isUnderlined = true }
    }
    if item.isDropTarget {
      highlight(shown, in: .green, on: &screen)
    } else if let drag = driver.drag, item.row.path == drag.item {
      highlight(shown, in: drag.isRefused ? .red : .accent, on: &screen)
    } else if own != nil && own?.element == nil {
      highlight(shown, in: nil, on: &screen)
    }
  }

  private func highlight(_ area: CellArea, in tint: Tint?, on screen: inout ScreenBuffer) {
    screen.paint(area) {
      $0.style = CellStyle(foreground: tint, isBold: $0.style.isBold, isReversed: true)
    }
  }

  /// The choices lie over the list, with the one that is marked as near to the control as they can.
  private func drawOpenMenu(marking marked: Int, on screen: inout ScreenBuffer) {
    guard let item = cursorItem,
      let menu = presenter.elements(of: item).first(where: { $0.element.id == cursor?.element })
    else { return }
    let options = menu.element.values.options
    let line = Int(top(of: item) + menu.frame.y)
    let fits = max(0, listHeight - options.count)
    let first =
      options.count > listHeight
      ? min(0, max(line - marked, listHeight - options.count)) : min(max(0, line - marked), fits)
    let breadth = min(
      width, options.reduce(Int(menu.frame.width)) { max($0, 2 + CellText.width(of: $1)) })
    let left = max(0, min(Int(item.frame.x + menu.frame.x), width - breadth))
    for (index, title) in options.enumerated() where (0..<listHeight).contains(first + index) {
      let area = CellArea(columns: left..<left + breadth, rows: first + index..<first + index + 1)
      screen.clear(area)
      screen.clear(area, background: .card)
      screen.write(title, x: left + 1, y: first + index, style: CellStyle(), columns: area.columns)
      if index == marked { highlight(area, in: nil, on: &screen) }
    }
  }
}
