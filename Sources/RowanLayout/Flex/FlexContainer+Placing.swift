extension FlexContainer {
  var mainSize: Double { isRow ? innerWidth : innerHeight ?? 0 }
  var crossSize: Double { isRow ? innerHeight ?? 0 : innerWidth }

  /// Gives every child its frame. The container must have been arranged.
  func place() {
    forEachFrame { index, frame in
      items[index].box.place(at: frame, isHeightDefinite: hasDefiniteHeight(items[index]))
    }
    for child in box.children where child.style.isAbsolute { placeAbsolute(child) }
  }

  /// That of the items on the first line that share one, or else that of the first item there.
  var firstBaseline: Double? {
    guard let line = box.style.wrap.isReversed ? lines.last : lines.first else { return nil }
    let first = box.style.direction.isReversed ? line.items.upperBound - 1 : line.items.lowerBound
    let source = line.items.first { isRow && items[$0].alignment == .baseline } ?? first
    var baseline: Double?
    forEachFrame { index, frame in
      guard index == source else { return }
      let size = Dimensions(width: frame.width, height: frame.height)
      let item = items[index]
      baseline = frame.y + item.box.baseline(at: size, isHeightDefinite: hasDefiniteHeight(item))
    }
    return baseline
  }

  /// Visits the index and the frame of each item.
  private func forEachFrame(_ body: (Int, Frame) -> Void) {
    let (wrap, distribution) = (box.style.wrap, box.style.alignContent)
    let lines = lines
    let free = crossSize - naturalCrossSize
    let growth = distribution == .stretch && free > 0 ? free / Double(lines.count) : 0
    var (offset, gap) =
      wrap.isOn ? distribution.share(free, among: lines.count, isReversed: wrap.isReversed) : (0, 0)
    for var line in lines {
      line.crossSize = wrap.isOn ? line.crossSize + growth : crossSize
      forEachFrame(on: line, across: offset, body)
      offset += line.crossSize + crossGap + gap
    }
  }

  private func forEachFrame(on line: Line, across lineOffset: Double, _ body: (Int, Frame) -> Void)
  {
    var (offset, gap, autoMargin) = shareRoom(along: line.items)
    for index in line.items {
      let item = items[index]
      let room = line.crossSize - item.crossMargin
      let cross = item.isStretched ? room.clamped(to: item.crossLimits) : item.crossSize
      let size =
        isRow
        ? Dimensions(width: item.mainSize, height: cross)
        : Dimensions(width: cross, height: item.mainSize)
      let across = lineOffset + self.offset(of: item, across: line, free: room - cross)
      let margins = autoMargins(along: item)
      if margins.atStart { offset += autoMargin }
      body(index, frame(of: item.box, size: size, along: offset, across: across))
      offset += item.mainSize + item.mainMargin + mainGap + gap
      if margins.atEnd { offset += autoMargin }
    }
  }

  /// Automatic margins take a line's spare room before `justify` can.
  private func shareRoom(along line: Range<Int>) -> (lead: Double, gap: Double, autoMargin: Double)
  {
    let used = line.reduce(-mainGap) { $0 + items[$1].mainSize + items[$1].mainMargin + mainGap }
    let free = mainSize - used
    let marginCount = line.reduce(0) { $0 + autoMargins(along: items[$1]).count }
    if marginCount > 0 && free > 0 { return (0, 0, free / Double(marginCount)) }
    let (lead, gap) = box.style.justify.share(
      free, among: line.count, isReversed: box.style.direction.isReversed)
    return (lead, gap, 0)
  }

  private func autoMargins(along item: FlexItem) -> AutoMargins {
    AutoMargins(
      item.box.style.autoMargins, isHorizontal: isRow, isReversed: box.style.direction.isReversed)
  }

  private func offset(of item: FlexItem, across line: Line, free: Double) -> Double {
    if item.alignment == .baseline { return line.ascent - item.ascent }
    let margins = AutoMargins(item.box.style.autoMargins, isHorizontal: !isRow)
    guard margins.count > 0 else { return item.alignment.offset(free: free) }
    let lead = margins.lead(sharing: max(0, free))
    return box.style.wrap.isReversed ? free - lead : lead
  }

  private func hasDefiniteHeight(_ item: FlexItem) -> Bool {
    guard isRow else { return definiteHeight != nil || item.hasDefiniteBase }
    return item.isStretched || item.box.fixedHeight(in: definiteHeight, width: item.mainSize) != nil
  }

  /// Turns offsets from the start of each axis into a frame, undoing any reversal.
  func frame(of child: FlexBox, size: Dimensions, along: Double, across: Double) -> Frame {
    let margin = child.style.margin
    let outer = (x: size.width + margin.horizontal, y: size.height + margin.vertical)
    let main =
      box.style.direction.isReversed ? mainSize - along - (isRow ? outer.x : outer.y) : along
    let cross =
      box.style.wrap.isReversed ? crossSize - across - (isRow ? outer.y : outer.x) : across
    return Frame(
      x: box.style.padding.leading + margin.leading + (isRow ? main : cross),
      y: box.style.padding.top + margin.top + (isRow ? cross : main),
      width: size.width, height: size.height)
  }
}
