import Rowan

/// Scrolling and appending in a lazy grid, carousel and masonry, short and long.
@MainActor
enum SectionKindBenchmark {
  private struct Wall: Component {
    let layout: SectionLayout
    let photos: RowArray<Item<Int>>

    func render(_ hooks: Hooks) -> some Component {
      ListSection("wall", layout: layout) {
        LazyRows(photos) { photo in
          TextLabel("Photo \(photo.id)").height(.fixed(Double(3 + photo.value)))
        }
      }
    }
  }

  static func run() {
    printHeading("Lazy rows in other layouts", short: "1,000", long: "1,000,000")
    let kinds: KeyValuePairs<String, SectionLayout> = [
      "grid": .grid(columns: 4, spacing: 1), "carousel": .carousel(itemWidth: 11, spacing: 1),
      "masonry": .masonry(columns: 4, spacing: 1),
    ]
    for (kind, layout) in kinds {
      let (short, long) = (times(in: layout, count: 1_000), times(in: layout, count: 1_000_000))
      for (index, work) in ["mount", "scroll by a screen", "append 100"].enumerated() {
        printRow("\(kind): \(work)", short: short[index], long: long[index])
      }
    }
  }

  /// Each seed has other sizes.
  private static func times(in layout: SectionLayout, count: Int) -> [Spread] {
    spreads { random in
      let photos = (0..<count).map { Item(id: $0, value: .random(in: 0..<5, using: &random)) }
      let wall = Wall(layout: layout, photos: RowArray(photos))
      return [milliseconds { mounted(wall) }, scroll(wall), append(to: wall)]
    }
  }

  /// From the middle, where every screen is new.
  private static func scroll(_ wall: Wall) -> Double {
    best(of: wall, showing: wall.photos.count / 2, steps: 10) { driver, _ in
      if driver.layout.offset(ofSection: 0) == nil {
        driver.scroll(by: driver.viewport.height)
      } else {
        driver.scroll(section: 0, by: driver.viewport.width)
      }
    }
  }

  /// With the reader at the end, as when a page has been asked for.
  private static func append(to wall: Wall) -> Double {
    var photos = wall.photos
    let pages = (0..<10).map { _ in
      photos.append(contentsOf: (photos.count..<photos.count + 100).map { Item(id: $0) })
      return Wall(layout: wall.layout, photos: photos)
    }
    return best(of: wall, showing: wall.photos.count - 1, steps: pages.count) { driver, page in
      driver.setRoot(pages[page])
      driver.flush()
    }
  }

  private static func best(
    of wall: Wall, showing row: Int, steps: Int, _ step: (ListDriver, Int) -> Void
  ) -> Double {
    let times = (0..<5).map { _ in
      let driver = mounted(wall)
      driver.scroll(to: .row([0, row]))
      return milliseconds(runs: 1) {
        for number in 0..<steps { step(driver, number) }
      }
    }
    return (times.min() ?? 0) / Double(steps)
  }
}
