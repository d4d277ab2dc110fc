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
      "\(ElementEvent.text(password))", message { try list.expectText("<Password: \(password)>") },
      message { _ = try list.row("absent") },
    ]
    try list.press("Sign in")
    shown += ["\(list.driver.dump())", inspector.html()]
    #expect(shown.filter { $0.contains("tulip") } == [])
    #expect(list.driver.dump()[0].state == [#""ada""#, #""•••""#, #"Optional("ada•••")"#])
  }

  @Test func soDoesWhatTheAppPutThere() {
    #expect(!"\(TestList(SignIn(stored: "tulip")).driver.dump())".contains("tulip"))
  }

  @Test func aShortSecretLeavesOtherWordsWhole() throws {
    let list = TestList(SignIn())
    try list.type("a")
    #expect(list.driver.dump()[0].state == [#""ada""#, #""•••""#, "nil"])
  }
}
