import Rowan

/// Draws one element.
@MainActor
struct ElementPainter {
  let element: ResolvedElement
  let box: CellArea
  let content: CellArea
  /// The part of its row that shows.
  let shown: CellArea
  /// Nil unless the keys act on it.
  let cursor: ListScreen.Cursor?
  /// What the app has loaded for it, or a spinner's present frame.
  let picture: String?

  func paint(on screen: inout ScreenBuffer) {
    if let tint = element.style.background {
      screen.clear(box.clipped(to: shown), background: tint)
    }
    if let tint = element.style.border { paintBorder(in: tint, on: &screen) }
    if element.kind.isField { paintField(on: &screen) } else { paintText(on: &screen) }
  }

  private var style: CellStyle {
    let own = element.style
    let isAccented =
      own.isEnabled && !element.kind.isField
      && (element.isControl || element.kind == .progress)
    return CellStyle(
      foreground: own.foreground ?? (isAccented ? .accent : nil),
      isBold: own.textWeight?.isBold == true
        || [.largeTitle, .title, .headline].contains(own.role),
      isDim: !own.isEnabled || own.role == .caption, isItalic: own.isItalic)
  }

  private func write(
    _ text: String, x: Int, y: Int, style: CellStyle, in area: CellArea,
    on screen: inout ScreenBuffer
  ) {
    guard shown.rows.contains(y) else { return }
    screen.write(text, x: x, y: y, style: style, columns: area.clipped(to: shown).columns)
  }

  /// The line takes the outermost cells of the padding, at each edge that has any.
  private func paintBorder(in tint: Tint, on screen: inout ScreenBuffer) {
    let corners = element.style.cornerRadius > 0 ? ["╭", "╮", "╰", "╯"] : ["┌", "┐", "└", "┘"]
    let area = box.clipped(to: shown)
    for y in area.rows {
      let isTop = y == box.rows.first && y < content.rows.lowerBound
      let isBottom = y == box.rows.last && y >= content.rows.upperBound
      for x in area.columns {
        let isLeft = x == box.columns.first && x < content.columns.lowerBound
        let isRight = x == box.columns.last && x >= content.columns.upperBound
        let isAcross = isTop || isBottom
        let isDown = isLeft || isRight
        guard isAcross || isDown else { continue }
        let corner = corners[(isTop ? 0 : 2) + (isLeft ? 0 : 1)]
        let line = isAcross && isDown ? corner : isAcross ? "─" : "│"
        screen.write(line, x: x, y: y, style: CellStyle(foreground: tint))
      }
    }
  }

  // MARK: Text

  private func paintText(on screen: inout ScreenBuffer) {
    let runs = element.values.runs
    let marked = cursor?.link.flatMap { element.values.links.dropFirst($0).first }
    let text = CellLines(of: element, replacingText: picture, width: content.columns.count)
    for stretch in text.stretches where stretch.y < content.rows.count {
      var style = stretch.run.map { self.style.adding(runs[$0]) } ?? style
      style.isReversed = marked.map { stretch.run.map($0.runs.contains) == true } ?? (cursor != nil)
      write(
        stretch.text, x: content.columns.lowerBound + stretch.x,
        y: content.rows.lowerBound + stretch.y, style: style,
        in: content, on: &screen)
    }
  }

  // MARK: Fields

  private func paintField(on screen: inout ScreenBuffer) {
    let values = element.values
    let editing = TextEditing(values.text, cursor: cursor == nil ? 0 : cursor?.caret)
    let window =
      element.kind == .textArea && !values.text.isEmpty
      ? editing.window(
        onto: CellMeasurer().lines(of: element, width: content.columns.count),
        height: content.rows.count)
      : editing.window(width: content.columns.count, isSecure: values.isSecure)
    var style = style
    style.isDim = style.isDim || values.text.isEmpty
    let left = content.columns.lowerBound
    for (y, line) in zip(content.rows, values.text.isEmpty ? [values.placeholder] : window.lines) {
      write(line, x: left, y: y, style: style, in: content, on: &screen)
    }
    let top = content.rows.lowerBound
    let lines = CellArea(columns: content.columns, rows: top..<top + window.lines.count)
    screen.paint(lines.clipped(to: shown)) { $0.style.isUnderlined = true }
    let caret = ScreenBuffer.Position(x: left + window.cursor.x, y: top + window.cursor.y)
    if cursor != nil && shown.contains(caret) { screen.cursor = caret }
  }
}

extension CellStyle {
  fileprivate func adding(_ run: TextRun) -> CellStyle {
    var style = self
    style.isBold = isBold || run.isBold
    style.isItalic = isItalic || run.isItalic
    style.isUnderlined = run.isUnderlined || run.link != nil
    style.isStruckThrough = run.isStruckThrough
    style.foreground = run.foreground ?? (run.link == nil ? foreground : .accent)
    return style
  }
}
