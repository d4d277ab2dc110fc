import Rowan
import RowanTesting
import Testing

/// Listable's "Flow Layout" and Epoxy's "Flow Layout demo".
private struct Swatches: Component {
  func render(_ hooks: Hooks) -> some Component {
    ListSection("tiles", header: "Tiles", layout: .flow(spacing: 2, lineSpacing: 1, insets: 1)) {
      LazyRows(count: 12) { TextLabel("Tile \($0)").rowWidth(10).rowHeight(Double($0 % 2 + 1)) }
    }
    ListSection("tags", header: "Tags", footer: "No more", layout: .flow(spacing: 1)) {
      LazyRows(20..<60, id: \.self) { TextLabel("#\($0 * $0)").rowWidth(.content) }
    }
  }
}

/// Listable's "Paged Layout".
private struct Pages: Component {
  func render(_ hooks: Hooks) -> some Component {
    hooks.snapToRows()
    LazyRows(count: 6) { TextLabel("Page \($0)").rowHeight(.viewport(1)) }
  }
}

/// Listable's "Peeking Paged Layout" and "Center-Snapping Table Layout".
private struct PeekingPages: Component {
  func render(_ hooks: Hooks) -> some Component {
    let insets = Insets(horizontal: 5, vertical: 0)
    ListSection("pages", layout: .carousel(itemWidth: .fill, snaps: true, insets: insets)) {
      LazyRows(count: 6) { TextLabel("Page \($0)").rowHeight(.viewport(1)) }
    }
  }
}

/// Listable's "Carousel-Style Layouts" and "Horizontal Layout", and Epoxy's "Compositional Layout".
private struct Shelves: Component {
  func render(_ hooks: Hooks) -> some Component {
    ListSection(
      "squares", header: "Squares", layout: .carousel(itemWidth: 10, lines: 3, snaps: true)
    ) {
      LazyRows(count: 60) { TextLabel("Square \($0)") }
    }
    ListSection("tags", layout: .carousel(lines: 2, spacing: 1)) {
      LazyRows(100..<140, id: \.self) { TextLabel("#\($0)") }
    }
    ListSection("notes", header: "Notes") {
      LazyRows(200..<230, id: \.self) { TextLabel("Note \($0)") }
    }
  }
}

/// Listable's "Width Customization" and "Spacing Customization".
private struct Margins: Component {
  func render(_ hooks: Hooks) -> some Component {
    ListSection("inset", layout: .stack(insets: Insets(top: 0, leading: 2, bottom: 5, trailing: 2)))
    {
      TextLabel("Inset").id("inset")
    }
    ListSection("full", layout: .stack(spacing: 1)) {
      Row(justify: .start) { TextLabel("Leading").width(.fill, max: .ratio(0.5)) }.id("leading")
      Row(justify: .center) { TextLabel("Centre").width(.fill, max: .ratio(0.5)) }
      Row(justify: .end) { TextLabel("Trailing").width(.fill, max: .ratio(0.5)) }
    }
  }
}

/// Epoxy's "Card Stack".
private struct Cards: Component {
  func render(_ hooks: Hooks) -> some Component {
    let chosen = hooks.state("nothing")
    Each(0..<10, id: \.self) { card in
      ListSection("margin \(card)", layout: .stack(insets: 1)) {
        ListSection("card \(card)") {
          Each(["photo \(card)", "caption \(card)"], id: \.self) { part in
            TextLabel(part).onSelect { chosen.value = part }
          }
        }
        .background(.card, cornerRadius: 8)
      }
    }
    ListBar(.bottom) { TextLabel("Chose \(chosen.value)") }
  }
}

@MainActor @Suite struct SectionLayoutTests {
  @Test func tilesWrapWithTheirSectionsSpacing() async throws {
    let list = show(Swatches())
    #expect(try list.frame(ofRow: 2).x == 25)
    #expect(try list.frame(ofRow: 3).x == 1)
    #expect(try list.frame(ofRow: 3).y == list.frame(ofRow: 1).maxY + 1)
    try await explore { Swatches() }
  }

  @Test func aScrollEndsOnAWholePage() async throws {
    let list = show(Pages())
    try list.scroll(by: 8)
    #expect(list.visibleTexts == ["Page 1"])
    try await explore {
      Pages()
    } checking: { list in
      list.visibleRows.count <= 1
    }
  }

  @Test func aPageRestsInTheCentreBetweenItsNeighbours() async throws {
    let list = show(PeekingPages())
    try list.scroll(section: "pages", by: 26)
    #expect(list.visibleTexts == ["Page 0", "Page 1", "Page 2"])
    #expect(try list.frame(ofRow: 1) == Frame(x: 5, y: 0, width: 30, height: 12))
    try await explore {
      PeekingPages()
    } checking: { list in
      let width = list.viewport.width - 10
      return try width <= 0 || list.offset(ofSection: "pages").remainder(dividingBy: width) == 0
    }
  }

  @Test func eachCarouselKeepsItsOwnPlace() async throws {
    let list = show(Shelves())
    try list.scroll(section: "squares", by: 19)
    try list.scroll(to: 229)
    try list.scroll(by: -100)
    #expect(list.visibleTexts.first == "Square 6")
    #expect(try list.offset(ofSection: "tags") == 0)
    try await explore { Shelves() }
  }

  @Test func sectionsAndRowsHaveTheirOwnMargins() async throws {
    let list = show(Margins())
    #expect(try list.frame(ofRow: "inset") == Frame(x: 2, y: 0, width: 36, height: 1))
    #expect(try list.frame(ofRow: "leading") == Frame(x: 0, y: 6, width: 40, height: 1))
    #expect(["Leading", "Centre", "Trailing"].map { list.frame(ofLabel: $0)?.x } == [0, 10, 20])
    try await explore { Margins() }
  }

  @Test func thePartsOfACardAreSelectedApart() async throws {
    let list = show(Cards())
    #expect(list.visibleDecorations.first?.frame == Frame(x: 1, y: 1, width: 38, height: 2))
    try list.select(row: "caption 1")
    #expect(list.text.contains("Chose caption 1"))
    try await explore { Cards() }
  }
}
