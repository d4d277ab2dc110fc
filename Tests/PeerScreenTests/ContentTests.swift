import Rowan
import RowanTesting
import Testing

/// Listable's "Basic Demo".
private struct SeedTrays: Component {
  func render(_ hooks: Hooks) -> some Component {
    let count = hooks.state(3)
    let sitsLow = hooks.state(false)
    if sitsLow.value { hooks.alignToBottom() }
    ListBar(.top) {
      Row {
        PushButton("Add") { count.value += 1 }
        PushButton("Remove") { count.value -= 1 }.disabled(count.value == 0)
        PushButton("Align") { sitsLow.value.toggle() }
      }
    }
    ListSection("trays", header: "Trays", footer: "Water daily", layout: .grid(columns: 2)) {
      LazyRows(count: count.value) { TextLabel("Tray \($0)") }
    }
    .stickyHeader()
  }
}

/// Listable's "Accordion View".
private struct Accordion: Component {
  func render(_ hooks: Hooks) -> some Component {
    let open = hooks.state(1)
    Each(1...10, id: \.self) { bed in
      ListSection(bed) {
        LazyRows(count: bed == open.value ? bed : 0) { TextLabel("Plant \(bed).\($0)") }
      }
      .header { TextLabel("Bed \(bed)").onSelect { open.value = bed } }
      .stickyHeader()
    }
  }
}

/// Listable's "English Dictionary Search" and "Localized Collation".
private struct Glossary: Component {
  let words = ["alder", "ash", "beech", "birch", "elder", "elm"].flatMap { tree in
    ["bark", "bud", "leaf", "root", "seed"].map { "\(tree) \($0)" }
  }

  func render(_ hooks: Hooks) -> some Component {
    let query = hooks.state("")
    let found = words.filter { query.value.isEmpty || $0.contains(query.value.lowercased()) }
    let groups = Dictionary(grouping: found) { $0.prefix(1).uppercased() }
    TextInput("Search", text: query.value) { query.value = $0 }
    Each(groups.keys.sorted(), id: \.self) { letter in
      ListSection(letter, header: letter) {
        LazyRows(groups[letter] ?? [], id: \.self) { TextLabel($0) }
      }
      .stickyHeader()
      .indexTitle(letter)
    }
    if found.isEmpty { TextLabel("No such word") }
  }
}

/// Listable's "Changing Identifiers" and "Testing Header Association".
private struct Editions: Component {
  func render(_ hooks: Hooks) -> some Component {
    let edition = hooks.state(1)
    hooks.effect(id: edition.value) { hooks.scroller.scrollToStart() }
    ListBar(.top) { PushButton("Next") { edition.value += 1 } }
    ListSection(edition.value, header: "Edition \(edition.value)") {
      LazyRows(count: 100) { TextLabel("Page \($0) of edition \(edition.value)") }
    }
    .stickyHeader()
  }
}

/// Listable's "Fuzz Testing" and Epoxy's "Shuffle demo", with a button in place of a timer.
private struct Shuffle: Component {
  /// Drops about a third of the numbers and mixes the rest, in the same way for the same round.
  func deal(_ count: Int, round: Int) -> [Int] {
    let kept = (0..<count).filter { ($0 + round) % 3 != 0 }
    let factor = round % 10 + 1
    return kept.sorted { $0 * factor % 11 < $1 * factor % 11 }
  }

  func render(_ hooks: Hooks) -> some Component {
    let round = hooks.state(0)
    ListBar(.top) { PushButton("Shuffle") { round.value += 1 } }
    Each(deal(5, round: round.value), id: \.self) { hand in
      ListSection(hand, header: "Hand \(hand)") {
        LazyRows(deal(10, round: round.value + hand), id: \.self) { card in
          TextLabel("Card \(hand).\(card)").rowHeight(Double(card % 3 + 1))
        }
      }
      .stickyHeader()
    }
  }
}

/// Listable's "Refresh Control".
private struct Bulletins: Component {
  func render(_ hooks: Hooks) -> some Component {
    let newest = hooks.state(50)
    hooks.onRefresh {
      try? await ListClock.sleep(for: .seconds(1))
      newest.value += 1
    }
    LazyRows(Array((0...newest.value).reversed()), id: \.self) { TextLabel("Bulletin \($0)") }
  }
}

@MainActor @Suite struct ContentTests {
  @Test func aShortGridGrowsAndCanSitLow() async throws {
    let list = show(SeedTrays())
    try list.press("Add")
    #expect(try list.frame(ofRow: 3) == Frame(x: 20, y: 2, width: 20, height: 1))
    try list.press("Align")
    #expect(try list.top(ofRow: 3) == list.viewport.height - 2)
    try await explore { SeedTrays() }
  }

  @Test func openingASectionClosesTheOther() async throws {
    let list = show(Accordion())
    try list.select(header: 2)
    #expect(list.visibleTexts.filter { $0.hasPrefix("Plant") } == ["Plant 2.0", "Plant 2.1"])
    try await explore { Accordion() }
  }

  @Test func aSearchDropsTheLettersWithoutAMatch() async throws {
    let list = show(Glossary())
    #expect(list.indexTitles == ["A", "B", "E"])
    try list.type("lder", into: "Search")
    #expect(list.indexTitles == ["A", "E"])
    try list.type("cactus", into: "Search")
    #expect(list.visibleTexts.last == "No such word")
    try await explore { Glossary() }
  }

  @Test func aNewIdentityStartsAtTheTopWithItsOwnHeader() async throws {
    let list = show(Editions())
    try list.scroll(by: 40)
    try list.press("Next")
    #expect(list.viewport.y == 0)
    #expect(list.text.contains("Edition 2"))
    #expect(list.visibleTexts.first == "Page 0 of edition 2")
    try await explore { Editions() }
  }

  @Test func sectionsAndRowsShuffleTogether() async throws {
    let list = show(Shuffle())
    #expect(list.visibleTexts.first == "Card 1.0")
    try list.press("Shuffle")
    try list.scroll(toSection: 0)
    #expect(list.visibleTexts.prefix(3) == ["Card 0.0", "Card 0.6", "Card 0.1"])
    #expect(!list.text.contains("Hand 2"))
    try await explore { Shuffle() }
  }

  @Test func aPullShowsTheNewestRow() async throws {
    let list = show(Bulletins())
    try await list.refresh()
    #expect(list.visibleTexts.first == "Bulletin 51")
    try await explore { Bulletins() }
  }
}
