import Rowan

/// Sections that are the items of a masonry or a carousel.
@MainActor
enum CardBenchmark {
  private struct Cards: Component {
    let layout: SectionLayout
    let days: [Day]

    func render(_ hooks: Hooks) -> some Component {
      ListSection("cards", layout: layout) {
        LazySections(days, rows: \.photos) { day in
          TextLabel("Day \(day.id)")
        } row: { photo in
          TextLabel("Photo \(photo.id)" + String(repeating: "\nand more", count: photo.value))
        }
      }
    }
  }

  static func run() {
    printHeading("Sections as cards", short: "1,000", long: "10,000")
    let figures = spreads { random in [1_000, 10_000].flatMap { times(count: $0, &random) } }
    let works = [
      "masonry: scroll by five lines", "carousel: first screen", "carousel: scroll by a card",
    ]
    for (index, work) in works.enumerated() {
      printRow(work, short: figures[index], long: figures[works.count + index])
    }
  }

  private static func times(count: Int, _ random: inout RandomSource) -> [Double] {
    let days = (0..<count).map { day in
      Day(
        id: day,
        photos: (0..<3).map { Item(id: 3 * day + $0, value: .random(in: 0..<3, using: &random)) })
    }
    let masonry = mounted(Cards(layout: .masonry(columns: 2), days: days))
    let pages = Cards(layout: .carousel(itemWidth: 40), days: days)
    let carousel = mounted(pages)
    return [
      milliseconds(steps: 20) { _ in masonry.scroll(by: 5) },
      milliseconds(runs: 3) { mounted(pages) },
      milliseconds(steps: 4) { _ in carousel.scroll(section: 0, by: 40) },
    ]
  }
}
