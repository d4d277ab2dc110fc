import RowanTesting

/// Checks a live list's frames and its queries, which edits and scrolls have brought to where they are.
@MainActor
struct LayoutCheck {
  private let live: ListLayout
  private let measured: ListLayout
  private let viewport: Frame
  private let items: [ItemPath]
  private let isMirrored: Bool

  init(_ driver: ListDriver, isMirrored: Bool) {
    live = driver.layout
    var measured = live
    measured.measureAll()
    self.measured = measured
    viewport = driver.viewport
    items = driver.snapshot.sections.flatMap(\.items).map(\.path)
    self.isMirrored = isMirrored
  }

  func compare(with plain: PlainLayout) throws {
    let frames = items.map { unscrolled(measured.frame(of: $0), $0) }
    try require(frames == plain.frames, "the frames are \(frames), not \(plain.frames)")
    try require(
      measured.height == plain.height, "the height is \(measured.height), not \(plain.height)")
    let backgrounds = live.snapshot.sections.indices.compactMap {
      measured.background(ofSection: $0)
    }
    .map { unscrolled($0.frame, .header($0.section)) }
    try require(
      backgrounds == plain.backgrounds,
      "the backgrounds are \(backgrounds), not \(plain.backgrounds)")
  }

  func compare(with fresh: ListLayout) throws {
    try require(
      measured.height == fresh.height, "the height is \(measured.height), not \(fresh.height)")
    for index in live.snapshot.sections.indices {
      for isWhole in [false, true] {
        let own = unscrolled(
          measured.frame(ofSection: index, includingNested: isWhole), .header(index))
        let exact = fresh.frame(ofSection: index, includingNested: isWhole)?.numbers
        try require(own == exact, "section \(index) is at \(own), not \(exact ?? [])")
      }
    }
    for path in items where showing(path) {
      let height = live.frame(of: path)?.height ?? -1
      let exact = fresh.frame(of: path)?.height ?? -1
      try require(height == exact, "\(path) is in view and not measured")
    }
  }

  func checkViewportQueries() throws {
    let band = Frame(x: -1, y: viewport.y, width: viewport.width + 2, height: viewport.height)
    let found = live.items(in: band).map(\.row.path)
    let scanned = items.filter { showing($0) }
    try require(found == scanned, "the viewport query gives \(found), and a scan \(scanned)")

    let backgrounds = live.snapshot.sections.indices.compactMap { live.background(ofSection: $0) }
    let separators = items.compactMap { $0.rowPath.flatMap { live.separator(after: $0) } }
    let shown = (backgrounds + separators).filter {
      let frame = $0.visibleFrame
      return frame.width > 0 && frame.height > 0 && frame.y < band.maxY && frame.maxY > band.y
        && frame.x < band.maxX && frame.maxX > band.x
    }
    let decorations = live.decorations(in: band)
    try require(decorations == shown, "the decorations are \(decorations), not \(shown)")
  }

  // MARK: Carousels

  private func depth(_ section: Int) -> Int { live.snapshot.sections[section].depth }

  private func isCarousel(_ section: Int) -> Bool {
    live.carousels(around: section).first.map { depth($0) } == depth(section)
  }

  /// The carousels that an item scrolls with. A carousel's own header and footer stay put.
  private func carousels(moving path: ItemPath) -> [Int] {
    let staysPut = path.rowPath == nil && isCarousel(path.section)
    return Array(live.carousels(around: path.section).dropFirst(staysPut ? 1 : 0))
  }

  private func unscrolled(_ frame: Frame?, _ path: ItemPath) -> [Double] {
    guard var frame else { return [] }
    for carousel in carousels(moving: path) {
      frame.x += (measured.offset(ofSection: carousel) ?? 0) * (isMirrored ? -1 : 1)
    }
    return frame.numbers
  }

  private func showing(_ path: ItemPath) -> Bool {
    guard let frame = live.frame(of: path), frame.y < viewport.maxY,
      frame.maxY > viewport.y || frame.y >= viewport.y
    else { return false }
    let windows = carousels(moving: path).compactMap { live.frame(ofSection: $0) }
    guard let left = windows.map(\.x).max(), let right = windows.map(\.maxX).min() else {
      return true
    }
    return left < right && frame.x < right && frame.maxX > left
  }
}

extension Frame {
  var numbers: [Double] { [x, y, width, height] }
}
