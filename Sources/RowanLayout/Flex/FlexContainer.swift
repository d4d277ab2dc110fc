/// One pass of the flex algorithm over the children of one box.
struct FlexContainer {
  struct Line {
    var items: Range<Int>
    var crossSize: Double = 0
    /// How far the baseline that its items share is from its start.
    var ascent: Double = 0
  }

  let box: FlexBox
  let isRow: Bool
  let innerWidth: Double
  /// Nil until known. It can be known and yet not definite, if it came from the content.
  private(set) var innerHeight: Double?
  /// The height that children's percentages refer to.
  let definiteHeight: Double?
  private(set) var items: [FlexItem] = []
  /// Most boxes have only a last line, which is apart so that measuring them allocates no array of lines.
  private var earlierLines: [Line] = []
  private var lastLine: Line = Line(items: 0..<0)

  init(_ box: FlexBox, width: Double, height: Double?, isDefinite: Bool) {
    self.box = box
    isRow = box.style.direction.isHorizontal
    innerWidth = max(0, width - box.style.padding.horizontal)
    innerHeight = height.map { max(0, $0 - box.style.padding.vertical) }
    definiteHeight = isDefinite ? innerHeight : nil
  }

  var mainGap: Double { isRow ? box.style.columnGap : box.style.rowGap }
  var crossGap: Double { isRow ? box.style.rowGap : box.style.columnGap }

  var lines: [Line] { items.isEmpty ? [] : earlierLines + [lastLine] }

  var naturalCrossSize: Double {
    earlierLines.reduce(lastLine.crossSize) { $0 + $1.crossSize + crossGap }
  }

  /// Sizes the items and lines, and returns the box's height before and after its own limits.
  @discardableResult
  mutating func arrange() -> (natural: Double, used: Double) {
    let padding = box.style.padding.vertical
    let limits = box.heightLimits(in: nil)
    collectItems()
    let longestLine = breakIntoLines(
      room: isRow ? innerWidth : innerHeight ?? limits.upperBound - padding)
    func height(around content: Double) -> Double {
      innerHeight ?? (content + padding).clamped(to: limits) - padding
    }
    let mainSize = isRow ? innerWidth : height(around: longestLine)
    for index in earlierLines.indices {
      earlierLines[index] = size(earlierLines[index].items, along: mainSize)
    }
    if !items.isEmpty { lastLine = size(lastLine.items, along: mainSize) }
    let content = isRow ? naturalCrossSize : longestLine
    let used = height(around: content)
    innerHeight = used
    return (content + padding, used + padding)
  }

  private mutating func collectItems() {
    items.reserveCapacity(box.descendantCount)
    let hasOneFlexibleChild = hasOneFlexibleChild
    for child in box.children where !child.style.isAbsolute {
      let takesTheRest = hasOneFlexibleChild && child.style.grow >= 1 && child.style.shrink >= 1
      items.append(FlexItem(child, in: self, takesTheRest: takesTheRest))
    }
  }

  private var hasOneFlexibleChild: Bool {
    guard isRow, !box.style.wrap.isOn else { return false }
    return box.children.count { $0.style.grow > 0 || $0.style.shrink > 0 } == 1
  }

  /// Returns the length of the longest line.
  private mutating func breakIntoLines(room: Double) -> Double {
    var (start, length, longest) = (0, 0.0, 0.0)
    for index in items.indices {
      let outer = items[index].mainSize + items[index].mainMargin
      if index > start, box.style.wrap.isOn, length + mainGap + outer > room + 1e-6 {
        earlierLines.append(Line(items: start..<index))
        (start, longest) = (index, max(longest, length))
      }
      length = index > start ? length + mainGap + outer : outer
    }
    lastLine = Line(items: start..<items.count)
    return max(longest, length)
  }

  private mutating func size(_ line: Range<Int>, along room: Double) -> Line {
    items.resolveFlexibleLengths(in: line, room: room - mainGap * Double(line.count - 1))
    return sizeAcross(line)
  }

  /// Gives each item of a line its size across, and returns the line with its own.
  private mutating func sizeAcross(_ range: Range<Int>) -> Line {
    var greatest = 0.0
    var ascent = -Double.infinity
    var descent = -Double.infinity
    for index in range {
      items[index].sizeAcross(isRow: isRow, containerHeight: definiteHeight)
      let outer = items[index].crossSize + items[index].crossMargin
      greatest = max(greatest, outer)
      guard items[index].alignment == .baseline else { continue }
      items[index].findAscent(
        isRow: isRow, isReversed: box.style.wrap.isReversed, containerHeight: definiteHeight)
      ascent = max(ascent, items[index].ascent)
      descent = max(descent, outer - items[index].ascent)
    }
    return Line(items: range, crossSize: max(greatest, ascent + descent), ascent: ascent)
  }
}
