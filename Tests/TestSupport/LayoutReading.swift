import RowanTesting

/// Scrolls through a whole list, and measures nothing in any other way.
@MainActor
struct LayoutReading {
  private let driver: ListDriver

  init(_ driver: ListDriver) {
    self.driver = driver
  }

  /// A carousel has its full height only once all its rows have come near. Its growth can carry rows past the reader,
  /// so this goes on until a whole reading moves nothing.
  func turnEveryCarousel() {
    var frames: [Frame?] = []
    while exchange(&frames, with: allFrames) != frames {
      forEachScreen {
        for section in driver.snapshot.sections.indices where isCarouselInView(section) {
          turn(section)
        }
      }
    }
  }

  private var allFrames: [Frame?] {
    driver.snapshot.sections.indices.map {
      driver.layout.frame(ofSection: $0, includingNested: true)
    }
  }

  func compare(with plain: PlainLayout) throws {
    let paths = driver.snapshot.sections.flatMap(\.items).map(\.path)
    let expected = Dictionary(uniqueKeysWithValues: zip(paths, plain.frames))
    try forEachScreen {
      for item in driver.layout.items(in: driver.viewport) {
        let (frame, wanted) = (item.frame.numbers, expected[item.row.path] ?? [])
        try require(frame == wanted, "from the top, \(item.row.path) is at \(frame), not \(wanted)")
      }
    }
  }

  private func forEachScreen(_ look: () throws -> Void) rethrows {
    driver.scroll(by: -.infinity)
    try look()
    while driver.viewport.maxY < driver.layout.height {
      driver.scroll(by: driver.viewport.height)
      try look()
    }
  }

  private func isCarouselInView(_ section: Int) -> Bool {
    guard driver.layout.offset(ofSection: section) != nil,
      let frame = driver.layout.frame(ofSection: section, includingNested: true)
    else { return false }
    return frame.y <= driver.viewport.maxY && frame.maxY >= driver.viewport.y
  }

  private func turn(_ carousel: Int) {
    let nested = driver.snapshot.sections.indices.filter {
      driver.layout.carousels(around: $0).dropFirst().first == carousel
    }
    driver.scroll(section: carousel, by: -.infinity)
    // One that snaps may go back from a short turn, so it has ended only when a long one does nothing.
    var halves = 1.0
    while halves <= 8 {
      let offset = driver.layout.offset(ofSection: carousel)
      for section in nested where halves == 1 && isCarouselInView(section) { turn(section) }
      driver.scroll(section: carousel, by: halves * driver.layout.width / 2)
      halves = driver.layout.offset(ofSection: carousel) == offset ? halves + 1 : 1
    }
    driver.scroll(section: carousel, by: -.infinity)
  }
}
