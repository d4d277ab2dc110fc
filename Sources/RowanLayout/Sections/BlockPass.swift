/// The post-order pass over one block of flat sections: widths go down, heights come up.
///
/// Sections arrive in reading order, and a stack of levels stands for the containers that are
/// open. When a container closes, its height becomes that of an item on its parent's line.
struct BlockPass {
  /// What the pass must know of the section that follows the one that it lays out.
  struct Next {
    let keptDepth: Int
    /// What its first item asks for. Nil if it has none, but only a footer.
    let firstItem: RowRequest?

    init(_ section: SectionBox) {
      keptDepth = section.keptDepth
      if section.opensContainer {
        firstItem = RowRequest(width: section.container.layout.width)
      } else {
        firstItem = section.rows.isEmpty ? nil : section.rows.requests[0]
      }
    }
  }

  /// An open container. Its tops count from that of the block.
  private struct Level {
    let layout: SectionLayout
    let outer: Track
    let content: Track
    let top: Int
    let contentTop: Int
    /// How much of it lies in earlier blocks. That is known only if it has a minimum height.
    var heightBefore: Int = 0
    var arrangement: any Arrangement
    /// Whether any size in it is more than an estimate.
    var isPartlyKnown: Bool = false
    var hasItems: Bool = false

    init(_ layout: SectionLayout, outer: Track, top: Int, contentTop: Int, grid: PixelGrid) {
      self.layout = layout
      self.outer = outer
      self.top = top
      self.contentTop = contentTop
      content = outer.inset(by: layout.insets, grid: grid)
      arrangement = layout.arrangement(in: content, grid: grid)
    }

    var bottom: Int { contentTop + arrangement.height }
  }

  private let grid: PixelGrid
  private let listWidth: Int
  private let viewportHeight: Double
  private var levels: [Level] = []
  private(set) var hasEnded: Bool = false
  /// What the next block goes on from, if that is in the same masonry or carousel.
  private(set) var handover: Handover?
  /// How far each carousel that ends in the block can scroll, by its last section and its depth.
  private(set) var overflows: [(last: Int, depth: Int, pixels: Int)] = []

  /// Starts at `first`, on a new line of the containers that are already open there.
  ///
  /// `heightBefore` says how much of the container at a depth lies before `first`.
  init(
    startingAt first: SectionBox, width: Int, boxes: BoxFactory,
    heightBefore: (Int) -> Int = { _ in 0 }
  ) {
    grid = boxes.grid
    viewportHeight = boxes.viewportHeight ?? 0
    listWidth = width
    var outer = Track(x: 0, width: width)
    for container in first.container.lineage.reversed() where container.depth <= first.keptDepth {
      var level = Level(container.layout, outer: outer, top: 0, contentTop: 0, grid: grid)
      if container.layout.minHeight != nil { level.heightBefore = heightBefore(container.depth) }
      // The open container inside this one is an item on its line, and spacing will follow it.
      if container.depth < first.keptDepth {
        _ = level.arrangement.beginSection(RowRequest(width: nil))
      }
      levels.append(level)
      outer = level.content
    }
    if let handover = first.handover { levels[innermost].arrangement.resume(from: handover) }
  }

  private var innermost: Int { levels.count - 1 }

  /// Lays out `section`, and closes the containers that `next` is not in.
  mutating func add(_ section: inout SectionBox, at index: Int, next: Next?) {
    if section.opensContainer { open(section) }
    section.track = section.container.flowDepth == nil ? nil : levels[innermost].outer
    placeRows(of: &section)
    section.top = section.opensContainer ? levels[innermost].top : section.rowsTop
    section.bottom = levels[innermost].bottom
    let settledWidths = settledWidths(of: section)
    if section.container.isInCarousel, section.isPartlyKnown {
      levels[innermost].isPartlyKnown = true
    }
    if section.hasItems { levels[innermost].hasItems = true }
    closeContainers(after: &section, at: index, keeping: next?.keptDepth ?? 0)

    let startsLine = next?.firstItem.map {
      levels[innermost].arrangement.startsLine(with: $0)
    }
    let spacing = grid.pixels(levels[innermost].layout.lineSpacing)
    hasEnded = endsBlock(section, before: next, startsLine: startsLine == true)
    let handover = hasEnded ? levels[innermost].arrangement.handover : nil
    let bottom = handover.map { levels[innermost].contentTop + $0.top } ?? levels[innermost].bottom
    section.advance = hasEnded ? bottom + (startsLine == true ? spacing : 0) : 0
    self.handover = handover?.leveled
    section.summarize(settledWidths: settledWidths, spacing: spacing)
  }

  private func endsBlock(_ section: SectionBox, before next: Next?, startsLine: Bool) -> Bool {
    guard let next, let flowDepth = section.container.flowDepth else { return true }
    guard next.keptDepth == flowDepth else { return next.keptDepth < flowDepth }
    return startsLine || levels[innermost].layout.isMasonry || levels[innermost].layout.isCarousel
  }

  /// The list's width if every height of `section` is known to be final at that.
  private func settledWidths(of section: SectionBox) -> SettledWidths {
    let rows = section.places?.settledWidths(of: section.rows) ?? .any
    var ends = section.header?.settledWidths ?? .any
    ends.narrow(to: section.footer?.settledWidths ?? .any)
    if rows == .any && ends == .any { return .any }
    let isSettled =
      rows.contains(levels[innermost].content.width) && ends.contains(levels[innermost].outer.width)
    return isSettled ? .only(listWidth) : .none
  }

  private mutating func open(_ section: SectionBox) {
    let layout = section.container.layout
    if let seam = section.seam { levels[innermost].arrangement.resume(at: seam) }
    let place = levels[innermost].arrangement.beginSection(RowRequest(width: layout.width))
    let top = levels[innermost].contentTop + place.top
    let contentTop = top + (section.header?.height ?? 0) + grid.pixels(layout.insets.top)
    levels.append(Level(layout, outer: place.track, top: top, contentTop: contentTop, grid: grid))
  }

  private mutating func placeRows(of section: inout SectionBox) {
    guard !section.rows.isEmpty else {
      section.rowsTop = levels[innermost].bottom
      return
    }
    let placed = levels[innermost].arrangement.add(section.rows, reusing: section.places.take())
    section.places = placed.places
    section.rowsTop = levels[innermost].contentTop + placed.top
  }

  private mutating func closeContainers(
    after section: inout SectionBox, at index: Int, keeping depth: Int
  ) {
    section.closings.removeAll(keepingCapacity: true)
    while innermost > depth {
      let isOwn = section.closings.isEmpty
      let footer = isOwn ? section.footer?.height ?? 0 : 0
      let closed = levels.removeLast()
      var bottom = closed.bottom + grid.pixels(closed.layout.insets.bottom) + footer
      if let least = closed.layout.minHeight {
        let height = grid.pixels(grid.points(of: least, in: viewportHeight))
        bottom = max(bottom, closed.top + height - closed.heightBefore)
      }
      if closed.hasItems { levels[innermost].hasItems = true }
      if closed.isPartlyKnown { levels[innermost].isPartlyKnown = true }
      if closed.isPartlyKnown || !closed.hasItems {
        levels[innermost].arrangement.endSection(height: bottom - closed.top)
      } else {
        levels[innermost].arrangement.endEstimatedSection(height: bottom - closed.top)
      }
      section.closings.append(bottom)
      if isOwn { section.bottom = bottom }
      if closed.layout.isCarousel {
        overflows.append((index, levels.count, closed.arrangement.overflow))
      }
    }
  }
}
