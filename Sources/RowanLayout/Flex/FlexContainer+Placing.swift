extension FlexContainer {
  private var mainSize: Double { isRow ? innerWidth : innerHeight ?? 0 }
  private var crossSize: Double { isRow ? innerHeight ?? 0 : innerWidth }

  /// Gives every child its frame. The container must have been arranged.
  func place() {
    let (wrap, distribution) = (box.style.wrap, box.style.alignContent)
    let free = crossSize - naturalCrossSize
    let growth = distribution == .stretch && free > 0 ? free / Double(lines.count) : 0
    var (offset, gap) =
      wrap.isOn ? distribution.share(free, among: lines.count, isReversed: wrap.isReversed) : (0, 0)
    for line in lines {
      let size = wrap.isOn ? line.crossSize + growth : crossSize
      place(line.items, across: offset, size: size)
      offset += size + crossGap + gap
    }
    for child in box.children where child.style.isAbsolute { placeAbsolute(child) }
  }

  private func place(_ line: Range<Int>, across lineOffset: Double, size lineSize: Double) {
    let used = line.reduce(-mainGap) { $0 + items[$1].mainSize + items[$1].mainMargin + mainGap }
    var (offset, gap) = box.style.justify.share(
      mainSize - used, among: line.count, isReversed: box.style.direction.isReversed)
    for item in items[line] {
      let room = lineSize - item.crossMargin
      let cross = item.isStretched ? room.clamped(to: item.crossLimits) : item.crossSize
      let size =
        isRow
        ? Dimensions(width: item.mainSize, height: cross)
        : Dimensions(width: cross, height: item.mainSize)
      let across = lineOffset + item.alignment.offset(free: room - cross)
      item.box.place(
        at: frame(of: item.box, size: size, along: offset, across: across),
        isHeightDefinite: hasDefiniteHeight(item))
      offset += item.mainSize + item.mainMargin + mainGap + gap
    }
  }

  private func hasDefiniteHeight(_ item: FlexItem) -> Bool {
    guard isRow else { return definiteHeight != nil || item.hasDefiniteBase }
    return item.isStretched || item.box.fixedHeight(in: definiteHeight, width: item.mainSize) != nil
  }

  /// Turns offsets from the start of each axis into a frame, undoing any reversal.
  private func frame(of child: FlexBox, size: Dimensions, along: Double, across: Double) -> Frame {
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

  // MARK: Absolute children

  private func placeAbsolute(_ child: FlexBox) {
    let style = child.style
    let width = innerWidth + box.style.padding.horizontal
    let height = (innerHeight ?? 0) + box.style.padding.vertical
    let (left, right) = (
      style.width.start?.resolved(in: width), style.width.end?.resolved(in: width)
    )
    let (top, bottom) = (
      style.height.start?.resolved(in: height), style.height.end?.resolved(in: height)
    )
    let room = width - (left ?? 0) - (right ?? 0) - style.margin.horizontal
    let ownWidth = child.ownWidth(in: width, height: height) {
      left != nil && right != nil ? room : child.fitContentWidth(in: room)
    }
    var fixedHeight = child.fixedHeight(in: height, width: ownWidth)
    if fixedHeight == nil, let top, let bottom {
      fixedHeight = height - top - bottom - style.margin.vertical
    }
    let ownHeight = (fixedHeight ?? child.contentHeight(at: ownWidth))
      .clamped(to: child.heightLimits(in: height))

    var frame = staticFrame(of: child, size: Dimensions(width: ownWidth, height: ownHeight))
    if let right { frame.x = width - right - style.margin.trailing - ownWidth }
    if let left { frame.x = left + style.margin.leading }
    if let bottom { frame.y = height - bottom - style.margin.bottom - ownHeight }
    if let top { frame.y = top + style.margin.top }
    child.place(at: frame, isHeightDefinite: fixedHeight != nil)
  }

  /// Where an absolute child would be as the container's only item.
  private func staticFrame(of child: FlexBox, size: Dimensions) -> Frame {
    let freeX = innerWidth - size.width - child.style.margin.horizontal
    let freeY = (innerHeight ?? 0) - size.height - child.style.margin.vertical
    let justify = box.style.justify
    let lone = justify == .spaceAround || justify == .spaceEvenly ? .center : justify
    let alignment = child.style.alignSelf ?? box.style.alignItems
    return frame(
      of: child, size: size,
      along: lone.share(isRow ? freeX : freeY, among: 1, isReversed: false).lead,
      across: alignment.offset(free: isRow ? freeY : freeX))
  }
}
