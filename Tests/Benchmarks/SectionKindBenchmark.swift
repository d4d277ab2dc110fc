import Rowan

/// Scrolling and appending in each layout but the stack, among few lazy rows and many.
@MainActor
enum SectionKindBenchmark {
  /// A layout as a user would write it.
  private struct Mosaic: LineLayout {
    func arrange(_ line: inout LayoutLine) {
      let side = line.width / 3
      line.add(Frame(x: 0, y: 0, width: 2 * side, height: 6))
      line.add(Frame(x: 2 * side, y: 0, width: side, height: 3))
      line.add(Frame(x: 2 * side, y: 3, width: side, height: 3))
    }
  }

  private struct Kind {
    let name: String
    let layout: SectionLayout
    /// Adds what the layout reads to a row, from a number below 5.
    var size: @MainActor (Row, Int) -> Row = { row, _ in row }
  }

  private struct Wall: Component {
    let kind: Kind
    let photos: RowArray<Item<Int>>

    func render(_ hooks: Hooks) -> some Component {
      ListSection("wall", layout: kind.layout) {
        LazyRows(photos) { photo in
          let label = TextLabel("Photo \(photo.id % 1_000)").height(.fixed(Double(3 + photo.value)))
          kind.size(Row { label }, photo.value)
        }
      }
    }
  }

  static func run() {
    printHeading("Lazy rows in other layouts", short: "1,000", long: "1,000,000")
    let works = ["mount", "scroll by a screen", "jump", "append 100"]
    for kind in kinds {
      // Each seed has other sizes. The two lengths take turns, so that noise falls on both.
      let figures = spreads { random in
        [1_000, 1_000_000].flatMap { times(in: kind, count: $0, &random) }
      }
      for (index, work) in works.enumerated() {
        printRow("\(kind.name): \(work)", short: figures[index], long: figures[works.count + index])
      }
    }
  }

  private static let kinds: [Kind] = [
    Kind(name: "grid", layout: .grid(columns: 4, spacing: 1)),
    Kind(name: "grid with spans", layout: .grid(columns: 4, spacing: 1, equalHeights: true)) {
      $0.columnSpan($1 == 0 ? 2 : 1)
    },
    Kind(name: "flow of chips", layout: .flow(spacing: 1)) { row, _ in row.rowWidth(.content) },
    Kind(name: "justified", layout: .justified(lineHeight: 5, spacing: 1)) {
      $0.rowAspectRatio(Double(2 + $1))
    },
    Kind(name: "mosaic", layout: .custom(Mosaic())),
    Kind(name: "masonry", layout: .masonry(columns: 4, spacing: 1)),
    Kind(name: "carousel", layout: .carousel(itemWidth: 11, spacing: 1)),
    Kind(name: "carousel of 3 lines", layout: .carousel(itemWidth: 11, lines: 3, spacing: 1)),
    Kind(name: "pages", layout: .stack()) { row, _ in row.rowHeight(.viewport(1)) },
  ]

  private static func times(in kind: Kind, count: Int, _ random: inout RandomSource) -> [Double] {
    let photos = (0..<count).map { Item(id: $0, value: .random(in: 0..<5, using: &random)) }
    let wall = Wall(kind: kind, photos: RowArray(photos))
    return [milliseconds { mounted(wall) }, scroll(wall), jump(wall), append(to: wall)]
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

  private static func jump(_ wall: Wall) -> Double {
    best(of: wall, showing: 0, steps: 1) { driver, _ in
      driver.scroll(to: .row([0, wall.photos.count / 2]), at: .top)
    }
  }

  /// With the reader at the end, as when a page has been asked for.
  private static func append(to wall: Wall) -> Double {
    var photos = wall.photos
    let pages = (0..<10).map { _ in
      photos.append(contentsOf: (photos.count..<photos.count + 100).map { Item(id: $0) })
      return Wall(kind: wall.kind, photos: photos)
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
