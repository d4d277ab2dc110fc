import RowanTesting
import TestSupport
import Testing

@MainActor @Suite struct IndexTests {
  struct Day: Identifiable, Equatable {
    let id: Int
    var month: String?
    var rows = 0..<3
  }

  let log = Log()

  func lazy(_ days: some RandomAccessCollection<Day>, prefix: String = "") -> some Component {
    LazySections(days, id: \.id, rows: \.rows, rowID: \.self) {
      TextLabel("day \($0.id)")
    } row: {
      TextLabel("\($0)")
    }
    .indexTitle { day in
      log.lines.append("title")
      return day.month.map { prefix + $0 }
    }
  }

  func eager(_ days: [Day]) -> some Component {
    Each(days) { day in ListSection(header: "day \(day.id)") {}.indexTitle(day.month) }
  }

  @Test func eachTitleLeadsToItsFirstSectionThroughRandomEdits() throws {
    var random = SeededGenerator(seed: 7)
    var days: [Day] = []
    func screen(_ days: [Day], hasIntro: Bool, isLazy: Bool) -> some Component {
      Inline { _ in
        if hasIntro { TextLabel("intro") }
        if isLazy { lazy(days) } else { eager(days) }
        ListSection("end", header: "day -1") {}.indexTitle("#")
      }
    }
    let lists = [true, false].map { TestList(screen([], hasIntro: false, isLazy: $0)) }
    for id in 0..<300 {
      let month = ["A", "B", "C", "D", nil].randomElement(using: &random) ?? nil
      let spot = Int.random(in: 0...days.count, using: &random)
      switch Int.random(in: 0..<5, using: &random) {
      case 0 where spot < days.count: days.remove(at: spot)
      case 1 where spot < days.count: days[spot].month = month
      case 2 where spot < days.count: days.swapAt(0, spot)
      default: days.insert(Day(id: id, month: month), at: spot)
      }
      if days.count > 12 { days.removeFirst(6) }
      var expected: [[String]] = []
      for day in days + [Day(id: -1, month: "#")] {
        guard let month = day.month, !expected.contains(where: { $0[0] == month }) else { continue }
        expected.append([month, "day \(day.id)"])
      }
      for (list, isLazy) in zip(lists, [true, false]) {
        try list.setRoot(screen(days, hasIntro: id % 7 < 3, isLazy: isLazy))
        let found = list.indexTitles.map { title in
          let section = list.snapshot.section(forIndexTitle: title)
          return [title] + (section.flatMap { list.snapshot.sections[$0].header?.texts } ?? [])
        }
        #expect(found == expected, "step \(id)")
      }
    }
  }

  @Test func storedTitlesAreNotReadAgain() throws {
    var days = RowArray((0..<20_000).map { Day(id: $0, month: "m\($0 / 2_000)") })
    var reads = 0
    struct Counted: RandomAccessCollection, Equatable {
      let days: RowArray<Day>
      let onRead: () -> Void
      var startIndex: Int { 0 }
      var endIndex: Int { days.count }
      subscript(index: Int) -> Day {
        onRead()
        return days[index]
      }
      static func == (lhs: Self, rhs: Self) -> Bool { lhs.days == rhs.days }
    }
    func stored() -> some Component {
      LazySections(Counted(days: days) { reads += 1 }, id: \.id, rows: \.rows, rowID: \.self) { _ in
        Filler()
      }.indexTitle(\.month)
    }
    let list = TestList(stored())
    reads = 0
    try list.setRoot(stored())
    #expect(reads < 500)
    days.insert(Day(id: -1, month: "new"), at: 4_000)
    try list.setRoot(stored())

    #expect(list.indexTitles.prefix(4) == ["m0", "m1", "new", "m2"])
    try list.setRoot(lazy(days, prefix: "!"))
    try list.scroll(toIndexTitle: "!m7")
    #expect(list.layout.items(in: list.viewport).first?.row.texts == ["day 14000"])
    #expect(list.driver.currentIndexTitle == "!m7")
    #expect(throws: ListTestError.self) { try list.scroll(toIndexTitle: "m7") }
  }

  @Test(arguments: [false, true]) func aScrubReachesTitlesThatDoNotFit(isMirrored: Bool) {
    let view = PlainView(
      lazy((0..<900).map { Day(id: $0, month: "\(100 + $0)") }), isMirrored: isMirrored)
    let presenter = view.presenter
    let x = isMirrored ? -2.0 : 398
    #expect(presenter.screen.listFrame == Frame(isMirrored ? 4 : 0, 0, 396, 300))
    #expect(presenter.fixedItems.map(\.row.texts.count) == [300])
    #expect(!presenter.accepts(.scrub, atX: 200, y: 10) && presenter.begin(.scrub, atX: x, y: 0))
    var reached: [String?] = []
    for y in [100.1, 100.5, 100.9, -50] {
      presenter.move(toX: 50, y: y)
      reached.append(presenter.driver.currentIndexTitle)
    }
    presenter.endGesture()
    #expect(reached == ["400", "401", "402", "100"])
    presenter.tap(atX: x, y: 200.5)
    #expect(presenter.driver.currentIndexTitle == presenter.fixedItems[0].row.texts[200])
  }

  @Test func lazyTitlesFollowANewRule() throws {
    func days(perTitle count: Int) -> some Component {
      LazySections((0..<4).map { [$0] }, id: \.self, rows: \.self, rowID: \.self) {
        TextLabel("day \($0)")
      } row: {
        TextLabel("\($0)")
      }
      .indexTitle { "\($0[0] / count)" }
    }
    let list = TestList(days(perTitle: 4))
    try list.setRoot(days(perTitle: 2))
    #expect(list.indexTitles == ["0", "1"])
  }

  func shelves(_ names: [String], isIndexed: Bool) -> some Component {
    Each(names, id: \.self) { name in
      ListSection(header: name, layout: .carousel(itemWidth: .ratio(0.5))) {
        LazyRows(count: 50) { TextLabel("\($0)") }
      }
      .indexTitle(isIndexed ? name : nil)
    }
  }

  @Test(arguments: [[], ["B", "C"], ["C", "A"], ["Z", "A", "B", "C"]], [false, true])
  func itComesAndGoesInOneUpdateWithCarousels(names: [String], wasIndexed: Bool) throws {
    let list = TestList(shelves(["A", "B", "C"], isIndexed: wasIndexed), width: 40, height: 10)
    try list.scroll(to: 20, inSection: "A", at: .top)
    try list.setRoot(shelves(names, isIndexed: !wasIndexed))
    let firsts = try names.map { name in
      try list.frame(ofRow: name == "A" ? 20 : 0, inSection: name).x
    }
    #expect(firsts.allSatisfy { $0 == 0 })
  }

  struct Family: Identifiable, Equatable {
    let id: Int
    var letter = "A"
    var members = ["one"]
  }

  func families(_ families: [Family]) -> LazySections<Family> {
    LazySections(families, id: \.id, rows: \.members, rowID: \.self) { TextLabel($0) }
  }

  @Test func aTitleThatAClosureGivesIsReadInEachRender() throws {
    let letters = Box(["A", "A", "A", "B"])
    let all = (0..<4).map { Family(id: $0) }
    let list = TestList(Inline { _ in families(all).indexTitle { letters.value[$0.id] } })
    try list.update { letters.value[1] = "★" }
    #expect(list.indexTitles == ["A", "★", "B"])
  }

  @Test func oneAtAKeyPathFollowsItsElement() throws {
    var all = (0..<4).map { Family(id: $0) }
    let list = TestList(families(all).indexTitle(\.letter))
    all[1].letter = "★"
    all.append(Family(id: 4, letter: "B"))
    try list.setRoot(families(all).indexTitle(\.letter))
    #expect(list.indexTitles == ["A", "★", "B"])
    try list.setRoot(families(all).indexTitle(\.id.description))
    #expect(list.indexTitles.count == 5)
  }
}
