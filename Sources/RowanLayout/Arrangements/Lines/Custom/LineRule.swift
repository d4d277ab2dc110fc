/// A row's frame in its line, in pixels.
struct ItemFrame: Equatable {
  let track: Track
  let top: Int
  let bottom: Int
}

/// A ``LineLayout`` at one width, whose lines are safe to lay out with.
struct LineRule: Equatable {
  let layout: AnyLineLayout
  let width: Int
  let lineSpacing: Int
  let grid: PixelGrid

  var itemsPerLine: Int? { layout.base.itemsPerLine.map { max(1, $0) } }

  func frames(from rows: Range<Int>, _ sizer: RowSizer) -> [ItemFrame] {
    // A list has no width until it is given a size, and a layout may well divide by that.
    guard width > 0 else { return stacked(rows.prefix(itemsPerLine ?? 1), sizer) }
    var line = LayoutLine(for: rows, width: width, sizer: sizer, grid: grid)
    layout.base.arrange(&line)
    guard let fault = fault(in: line.frames, of: rows) else { return line.frames.map(snapped) }
    if sizer.fault == nil { sizer.fault = "\(type(of: layout.base)) \(fault)" }
    return stacked(rows.prefix(itemsPerLine ?? 1), sizer)
  }

  private func fault(in frames: [Frame], of rows: Range<Int>) -> String? {
    guard !frames.isEmpty else { return "placed no item on a line" }
    if let declared = layout.base.itemsPerLine, frames.count != min(declared, rows.count) {
      return "placed \(frames.count) on a line, but its itemsPerLine is \(declared)"
    }
    var check = SizeCheck()
    for frame in frames {
      _ = check.size(frame.x, "an x")
      _ = check.size(frame.y, "a y")
      _ = check.size(frame.width, "a width")
      _ = check.size(frame.height, "a height")
    }
    return check.fault.map { "gave a frame with \($0)" }
  }

  /// Edges are rounded, and not sizes, so that neighbours touch.
  private func snapped(_ frame: Frame) -> ItemFrame {
    let left = grid.pixels(frame.x)
    return ItemFrame(
      track: Track(x: left, width: grid.pixels(frame.maxX) - left), top: grid.pixels(frame.y),
      bottom: grid.pixels(frame.maxY))
  }

  private func stacked(_ rows: Range<Int>, _ sizer: RowSizer) -> [ItemFrame] {
    var top = 0
    return rows.map { row in
      let bottom = top + sizer.height(of: row, atWidth: width)
      defer { top = bottom + lineSpacing }
      return ItemFrame(track: Track(x: 0, width: width), top: top, bottom: bottom)
    }
  }
}
