import Rowan

extension ListScreen {
  /// What the screen should show. Only the rows in view are drawn.
  func draw() -> ScreenBuffer {
    var screen = ScreenBuffer(width: width, height: height)
    for item in visibleItems { draw(item, on: &screen) }
    screen.clear(columns: 0..<width, rows: listHeight..<max(listHeight, height))
    if screen.cursor.map({ (0..<listHeight).contains($0.y) }) != true { screen.cursor = nil }
    guard height > listHeight else { return screen }
    if let status {
      screen.write(status, x: 0, y: listHeight, style: CellStyle(foreground: .yellow))
    }
    screen.write(hints, x: 0, y: height - 1, style: CellStyle(isDim: true))
    return screen
  }

  private func draw(_ item: PlacedItem, on screen: inout ScreenBuffer) {
    let (left, top) = (Int(item.frame.x), Int(item.frame.y - driver.viewport.y))
    func area(_ frame: Frame) -> (columns: Range<Int>, rows: Range<Int>) {
      (
        (left + Int(frame.x)..<left + Int(frame.maxX)).clamped(
          to: left..<left + Int(item.frame.width)),
        (top + Int(frame.y)..<top + Int(frame.maxY)).clamped(to: top..<top + Int(item.frame.height))
      )
    }
    let whole = area(Frame(x: 0, y: 0, width: item.frame.width, height: item.frame.height))
    screen.clear(columns: whole.columns, rows: whole.rows)
    if let cursor = screen.cursor, whole.columns.contains(cursor.x), whole.rows.contains(cursor.y) {
      screen.cursor = nil
    }
    let hasFocus = focus?.path == item.row.path
    for placed in driver.layout.elements(of: item) {
      let (element, box, content) = (placed.element, area(placed.frame), area(placed.contentFrame))
      if let tint = element.style.background {
        screen.clear(columns: box.columns, rows: box.rows, background: tint)
      }
      let isFocused = hasFocus && focus?.element == element.id
      if element.kind == .textInput {
        drawField(
          element, columns: content.columns, y: content.rows.lowerBound, isFocused: isFocused,
          on: &screen)
        continue
      }
      var style = Self.style(of: element)
      style.isReversed = isFocused
      let lines = CellMeasurer().lines(of: element, width: Int(placed.contentFrame.width))
      for (y, line) in zip(content.rows, lines) {
        screen.write(
          line, x: left + Int(placed.contentFrame.x), y: y, style: style, columns: content.columns)
      }
    }
    if hasFocus && focus?.element == nil {
      screen.paint(columns: whole.columns, rows: whole.rows) {
        $0.style = CellStyle(isBold: $0.style.isBold, isReversed: true)
      }
    }
  }

  private func drawField(
    _ field: ResolvedElement, columns: Range<Int>, y: Int, isFocused: Bool,
    on screen: inout ScreenBuffer
  ) {
    let values = field.values
    let window = TextEditing(values.text, cursor: isFocused ? focus?.cursor : 0)
      .window(width: columns.count, isSecure: values.isSecure)
    var style = Self.style(of: field)
    style.isDim = style.isDim || values.text.isEmpty
    screen.write(
      values.text.isEmpty ? values.placeholder : window.text, x: columns.lowerBound, y: y,
      style: style, columns: columns)
    screen.paint(columns: columns, rows: y..<y + 1) { $0.style.isUnderlined = true }
    if isFocused { screen.cursor = .init(x: columns.lowerBound + window.cursor, y: y) }
  }

  private static func style(of element: ResolvedElement) -> CellStyle {
    let style = element.style
    let isAccented = element.kind.isControl && element.kind != .textInput && style.isEnabled
    return CellStyle(
      foreground: style.foreground ?? (isAccented ? .accent : nil),
      isBold: style.isBold || style.role == .title,
      isDim: !style.isEnabled || style.role == .caption, isItalic: style.isItalic)
  }

  private var hints: String {
    let (kind, row) = (focus?.element?.kind, focusedRow)
    guard kind != .textInput else {
      return "enter submit  esc leave field  tab next  ↑↓ move  ctrl-c quit"
    }
    let own: [String] =
      switch kind {
      case .button?: ["enter press"]
      case .toggle?: ["space toggle"]
      case nil: row?.isSelectable == true ? ["enter select"] : []
      default: ["←→ change"]
      }
    let actions = (row?.actions ?? []).prefix(9).enumerated().map { "\($0 + 1) \($1.title)" }
    return (own + actions + ["tab next", "↑↓ move", "q quit"]).joined(separator: "  ")
  }
}
