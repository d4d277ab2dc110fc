import Rowan

@MainActor
enum LayoutBenchmark {
  /// A padded row of a 40 by 40 box, a growing column of two boxes, and a 24 by 24 box.
  private static func card(_ id: Int) -> some Element {
    Stack(.horizontal, spacing: 0, alignment: .center) {
      Filler().grow(0).width(40).height(40)
      Stack(spacing: 0) {
        Filler().height(.fixed(Double(18 + id % 7)))
        Filler().height(.fixed(Double(14 + id % 11)))
      }.grow()
      Filler().grow(0).width(24).height(24)
    }.padding(8)
  }

  static func run() {
    printRow("\nLayout of 10,000 rows of 6 boxes", "median (ms)", "worst", "joins")
    for (name, time) in zip(
      ["all rows", "one height, then a viewport query"], spreads { cards(&$0) })
    {
      printRow(name, figure(time.median), figure(time.worst), figure(time.median / standardJoin))
    }

    printHeading("A screen of 40 stacked rows", short: "1,000", long: "1,000,000")
    let (small, large) = (screens(1_000), screens(1_000_000))
    for (index, name) in ["scroll by a screen", "change the width"].enumerated() {
      printRow(name, short: small[index], long: large[index])
    }
  }

  private static func cards(_ random: inout RandomSource) -> [Double] {
    let first = Int.random(in: 0..<1_000, using: &random)
    let cards = Each(first..<first + 10_000, id: \.self) { card($0) }
    let snapshot = ListSnapshot(cards)
    let whole = milliseconds { ListLayout(snapshot, width: 390) }

    let driver = mounted(cards)
    driver.resize(width: 390, height: 844)
    driver.measureAll()
    var seen = 0
    let one = milliseconds(steps: 1_000) { step in
      let row = Int.random(in: 0..<10_000, using: &random)
      driver.setHeight(Double(40 + step % 37), of: .row([0, row]))
      seen += driver.layout.items(in: driver.viewport).count
    }
    return [whole, one]
  }

  /// Every screen is new, so both lists measure the same number of rows.
  private static func screens(_ count: Int) -> [Spread] {
    let driver = mounted(Lines(items: (0..<count).map { Item(id: $0) }))
    var seen = 0
    var width = 80.0
    func widen() {
      width += 1
      driver.resize(width: width, height: 40)
      seen += driver.layout.visibleItems(in: driver.viewport).count
    }
    return spreads { random in
      let start = Double(Int.random(in: 20..<count - 900, using: &random))
      let scrolls = (0..<3).map { _ in
        driver.scroll(toOffset: start)
        widen()
        return milliseconds(runs: 1) {
          for _ in 0..<20 {
            driver.scroll(toOffset: driver.viewport.maxY)
            seen += driver.layout.visibleItems(in: driver.viewport).count
          }
        } / 20
      }
      return [scrolls.min() ?? 0, milliseconds(steps: 20) { _ in widen() }]
    }
  }
}
