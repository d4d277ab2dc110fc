/// The post-order pass over one block of flat sections: widths go down, heights come up.
///
/// Sections arrive in reading order, and a stack of levels stands for the containers that are
/// open. When a container closes, its height becomes that of an item on its parent's line.
struct BlockPass {
  private struct Level {
    let outer: Track
    let top: Int
    var cursor: FlowCursor
    var lineTop: Int

    var bottom: Int { lineTop + cursor.lineHeight }
  }

  private let grid: PixelGrid
  private var levels: [Level] = []

  /// Starts at `first`, inside the stacked containers that are already open there.
  init(startingAt first: SectionBox, width: Int, grid: PixelGrid) {
    self.grid = grid
    var outer = Track(x: 0, width: width)
    for container in first.container.lineage.reversed() where container.depth <= first.keptDepth {
      let content = outer.inset(by: container.layout.insets, grid: grid)
      let cursor = FlowCursor(container.layout, content: content, grid: grid)
      levels.append(Level(outer: outer, top: 0, cursor: cursor, lineTop: 0))
      outer = content
    }
  }

  private var level: Level {
    get { levels[levels.count - 1] }
    set { levels[levels.count - 1] = newValue }
  }

  /// Lays out `section`, and closes the containers that `next` is not in.
  mutating func add(_ section: inout SectionBox, next: SectionBox?, endsBlock: Bool) {
    if section.opensContainer { open(section) }
    section.track = section.container.flowDepth == nil ? nil : level.outer
    placeRows(of: &section)
    section.top = section.opensContainer ? level.top : section.rowsTop
    section.bottom = level.bottom
    section.closings.removeAll(keepingCapacity: true)
    while levels.count - 1 > next?.keptDepth ?? 0 {
      let isOwn = section.closings.isEmpty
      section.closings.append(close(footer: isOwn ? section.footer?.height ?? 0 : 0))
      if isOwn { section.bottom = section.closings[0] }
    }
    let isItemNext = next.map { $0.opensContainer || !$0.rows.isEmpty } ?? false
    let gap = isItemNext && !level.cursor.isLineEmpty ? lineSpacing : 0
    section.advance = endsBlock ? level.bottom + gap : 0
  }

  private var lineSpacing: Int { grid.pixels(level.cursor.layout.lineSpacing) }

  private mutating func makeRoom(for width: Length?) {
    guard !level.cursor.fits(width) else { return }
    level.lineTop = level.bottom + lineSpacing
    level.cursor.startLine()
  }

  private mutating func open(_ section: SectionBox) {
    let layout = section.container.layout
    makeRoom(for: layout.width)
    let outer = level.cursor.take(layout.width)
    let cursor = FlowCursor(layout, content: outer.inset(by: layout.insets, grid: grid), grid: grid)
    let lineTop = level.lineTop + (section.header?.height ?? 0) + grid.pixels(layout.insets.top)
    levels.append(Level(outer: outer, top: level.lineTop, cursor: cursor, lineTop: lineTop))
  }

  private mutating func placeRows(of section: inout SectionBox) {
    guard !section.rows.isEmpty else {
      section.rowsTop = level.bottom
      return
    }
    makeRoom(for: section.rows[0].width)
    section.rowsTop = level.lineTop
    if level.cursor.layout.kind == .stack {
      _ = level.cursor.take(nil)
      level.cursor.lineHeight = section.rows.summary.height + lineSpacing * (section.rows.count - 1)
      return
    }
    let known = section.flow.flatMap { $0.start == level.cursor ? $0 : nil }
    let flow = known ?? FlowLines(section.rows, from: level.cursor, lineSpacing: lineSpacing)
    section.flow = flow
    level.cursor = flow.end
    level.lineTop += flow.lastLineTop
  }

  /// Returns the bottom edge of the container that it closes.
  private mutating func close(footer: Int) -> Int {
    let closed = levels.removeLast()
    let bottom = closed.bottom + grid.pixels(closed.cursor.layout.insets.bottom) + footer
    level.cursor.lineHeight = max(level.cursor.lineHeight, bottom - closed.top)
    return bottom
  }
}
