import Foundation
import RowanTesting
import Testing

struct Directory: Component {
  let names: [String]

  func render(_ hooks: Hooks) -> some Component {
    let query = hooks.state("")
    let found = names.filter { $0.hasPrefix(query.value) }
    ListBar(.top) { TextInput("Search", text: query.value) { query.value = $0 } }
    LazyRows(found, id: \.self) { TextLabel($0) }
    if found.isEmpty { ListOverlay(.center) { TextLabel("No results") } }
    ListBar(.bottom) { TextLabel("\(found.count) trees") }
  }
}

struct Address: Component {
  func render(_ hooks: Hooks) -> some Component {
    let email = hooks.state("")
    let town = hooks.state("")
    TextInput("Email", text: email.value) { email.value = $0 }.textContent(.email).returnKey(.next)
    TextInput("Town", text: town.value) { town.value = $0 }.returnKey(.done).fieldID("town")
    ListBar(.bottom) {
      PushButton("Save") { if town.value.isEmpty { hooks.focus.move(toField: "town") } }
    }
  }
}

struct DateField: NativeControl {
  var value: Date
  var plainText: String? { value.formatted(date: .abbreviated, time: .omitted) }
  func value(after steps: Int) -> Date? { value + Double(steps) * 24 * 60 * 60 }
}

struct Reminder: Component {
  let initial: Date

  func render(_ hooks: Hooks) -> some Component {
    let due = hooks.state(initial)
    Row {
      TextLabel("Due").grow()
      DateField(value: due.value).onChange { due.value = $0 }
    }
  }
}

struct Letter: Equatable {
  let title: String
  let names: [String]
}

@MainActor @Suite struct WholeScreenTests {
  @Test func aSearchThatFindsNothing() throws {
    let list = TestList(Directory(names: ["ash", "elm"]), height: 10)
    try list.type("oak", into: "Search")
    try list.expectText(
      """
      (top bar) <Search: oak>
      (overlay) No results
      (bottom bar) 0 trees
      """)
    #expect(list.viewport.height == 8)
  }

  @Test func anIndex() throws {
    let letters = [
      Letter(title: "A", names: ["Alder", "Ash"]), Letter(title: "E", names: ["Elm"]),
    ]
    let contacts = LazySections(letters, id: \.title, rows: \.names, rowID: \.self) { letter in
      TextLabel(letter.title)
    } row: { name in
      TextLabel(name)
    }
    .stickyHeader()
    .indexTitle { $0.title }
    let list = TestList(contacts, height: 2)
    try list.scroll(toIndexTitle: "E")
    #expect(list.indexTitles == ["A", "E"] && list.visibleRows[0].texts == ["Elm"])
  }

  @Test func aForm() throws {
    let list = TestList(Address())
    try list.press("Save")
    #expect(list.focusedField == "Town")
    try list.submit("Email")
    #expect(list.focusedField == "Town")
  }

  @Test func aTap() throws {
    var log: [String] = []
    func like() { log.append("like") }
    func open() { log.append("open") }
    let post = Row {
      TextLabel("Planted a rowan").grow()
      Picture("heart", fallback: "♥").accessibilityLabel("Like").onTap { like() }
    }
    .onSelect { open() }
    try TestList(post).press("Like")
    #expect(log == ["like"])
  }

  @Test func aDatePicker() throws {
    let today = Date(timeIntervalSince1970: 0)
    let tomorrow = today + 86_400
    let list = TestList(Reminder(initial: today))
    try list.change(DateField.self, "Due", to: tomorrow)
    #expect(try list.element(DateField.self).value == tomorrow)
  }

  @Test func aStrictView() throws {
    let changeset = Changeset(rows: Changes(inserted: [[0, 1]]))
    var view = StrictListView([.init(id: "trees", rows: ["ash"])])
    try view.apply(changeset, after: [.init(id: "trees", rows: ["ash", "elm"])])
    #expect(view.sections[0].rows == ["ash", "elm"])
  }
}
