import RowanTesting
import Testing

struct Feed: Component {
  let fetch: @MainActor (_ query: String, _ page: Int) async -> [String]

  func render(_ hooks: Hooks) -> some Component {
    let query = hooks.state("")
    TextInput("Search", text: query.value) { query.value = $0 }
    // A new id starts the pages afresh, and cancels the fetch that is under way.
    Pages { await fetch(query.value, $0) }.id(query.value)
  }
}

struct Pages: Component {
  let fetch: @MainActor (Int) async -> [String]

  func render(_ hooks: Hooks) -> some Component {
    let (titles, wanted, loaded) = (hooks.state([String]()), hooks.state(1), hooks.ref(0))
    hooks.onNearEnd { wanted.value = loaded.value + 1 }
    hooks.task(id: wanted.value) {
      let page = await fetch(wanted.value)
      guard !Task.isCancelled else { return }
      titles.value += page
      loaded.value = wanted.value
    }
    Each(titles.value, id: \.self) { TextLabel($0) }
  }
}

struct Dice: Component {
  enum Message {
    case roll
    case rolled(Int)
  }

  var seed: UInt64?

  func render(_ hooks: Hooks) -> some Component {
    let program = hooks.program(Program(model: 0, seed: seed, update: update))
    PushButton("Roll") { program.send(.roll) }
    TextLabel("Total: \(program.model)")
  }

  func update(_ message: Message, _ total: inout Int) -> Command<Message> {
    switch message {
    case .roll: return .random { .rolled(.random(in: 1...6, using: &$0)) }
    case .rolled(let pips): total += pips
    }
    return .none
  }
}

@Observable final class Preferences {
  var isLoud = true
  var volume = 0.5
}

struct SettingsForm: Component {
  let preferences: Preferences

  func render(_ hooks: Hooks) -> some Component {
    ListSection("sound", header: "Sound") {
      Row {
        TextLabel("Play sounds").grow()
        Switch(isOn: preferences.isLoud) { preferences.isLoud = $0 }
      }
      if preferences.isLoud {
        ValueSlider(value: preferences.volume) { preferences.volume = $0 }
      }
    }
  }
}

@MainActor @Suite struct StateTests {
  @Test func aFeedLoadsPagesAndSearches() async throws {
    let list = TestList(Feed { query, page in (0..<50).map { "\(query) \(page).\($0)" } })
    try await list.settle()
    try list.scroll(by: 100)
    #expect(try await list.settle().rows.inserted.count == 50)
    try list.type("elm")
    try await list.settle()
    #expect(list.snapshot.rowCount == 51 && list.snapshot.path(of: "elm 1.0") == [0, 1])
    #expect(list.diagnostics == [])
  }

  @Test func aProgramRollsWithASeed() throws {
    let lists = [TestList(Dice(seed: 1)), TestList(Dice(seed: 1))]
    for list in lists {
      #expect(try list.press("Roll").description == "update row [0, 1] -> [0, 1]")
    }
    #expect(lists[0].text == lists[1].text)
  }

  @Test func aFormFollowsItsModel() throws {
    let preferences = Preferences()
    let list = TestList(SettingsForm(preferences: preferences))
    try list.slide(to: 1)
    #expect(try list.toggle().description == "delete row [0, 1]\nupdate row [0, 0] -> [0, 0]")
    #expect(preferences.volume == 1 && !preferences.isLoud)
  }
}
