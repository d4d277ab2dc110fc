import Foundation
import RowanTesting
import Testing

@MainActor @Suite struct SecretsTests {
  struct Field: Component {
    let text: String
    let onChange: @MainActor (String) -> Void

    func render(_ hooks: Hooks) -> some Component {
      TextInput("Password", text: text, isSecure: true, onChange: onChange)
    }
  }

  struct SignIn: Component {
    var stored = ""

    func render(_ hooks: Hooks) -> some Component {
      let user = hooks.state("ada")
      let password = hooks.state(stored)
      let token = hooks.state(String?.none)
      if token.value == nil { Field(text: password.value) { password.value = $0 }.id("password") }
      PushButton("Sign in") { token.value = user.value + password.value }
    }
  }

  func message(_ failing: () throws -> Void) -> String {
    do { try failing() } catch { return "\(error)" }
    return "It passed, with tulip."
  }

  @Test(arguments: ["tulip4711", "tu\"li\\p tulip", String(repeating: "tulip", count: 60)])
  func whatIsTypedShowsOnlyWhenATestAsksForIt(password: String) throws {
    let list = TestList(SignIn())
    let inspector = ListInspector(recording: list.driver)
    for length in [1, 5, password.count] { try list.type(String(password.prefix(length))) }
    #expect(try list.texts(inRow: "password") == [password])
    var shown = [
      list.text, "\(list.driver.dump())", "\(try list.row("password").elements)",
      "\(ElementEvent.text(password))", message { try list.expectText("") },
      message { _ = try list.row("absent") },
    ]
    try list.press("Sign in")
    shown += ["\(list.driver.dump())", inspector.html()]
    #expect(shown.filter { $0.contains("tulip") } == [])
    #expect(list.driver.dump()[0].state == ["•••", "•••", "•••"])
  }

  struct Secure: Element {
    let text: String
    var body: some Element { TextInput("Password", text: text) { _ in }.textContent(.newPassword) }
  }

  enum Place: CaseIterable { case row, farRow, body, bar, header, lazyRow }

  @Test(arguments: Place.allCases) func whatTheAppPutThereStaysHiddenBeforeAndAfter(place: Place)
    throws
  {
    let step = Box(0)
    let list = TestList(
      Inline { hooks in
        let password = hooks.state("tulip")
        if step.value == 1 {
          switch place {
          case .row: Field(text: password.value) { _ in }
          case .farRow:
            numbered(0..<200)
            Field(text: password.value) { _ in }
          case .body: Secure(text: password.value).rowHeight(1)
          case .bar: ListBar(.top) { Secure(text: password.value) }
          case .header: ListSection {}.header { Secure(text: password.value) }
          case .lazyRow: LazyRows(count: 1) { _ in Secure(text: password.value) }
          }
        }
      })
    #expect("\(list.driver.dump())".contains("tulip"))
    for next in 1...2 { try list.update { step.value = next } }
    #expect(!"\(list.driver.dump())".contains("tulip"))
  }

  @Test func theInspectorHidesWhatItRecordedBeforeTheFieldCame() throws {
    let showsField = Box(false)
    let list = TestList(
      Inline { hooks in
        let password = hooks.state("tulip")
        if showsField.value { Secure(text: password.value) }
      })
    let inspector = ListInspector(recording: list.driver)
    try list.update { showsField.value = true }
    #expect(!inspector.html().contains("tulip"))
  }

  @Test func aPasswordInATextAreaIsHidden() throws {
    let list = TestList(TextArea("Phrase", text: "tulip") { _ in }.textContent(.password).id(1))
    let field = try list.row(1).elements[0]
    #expect(
      list.text == "  1: <Phrase: •••••>" && field.kind == .textInput && field.values.isSecure)
  }
}
