import RowanTesting
import Testing

@MainActor @Suite struct LinkTests {
  final class Log { var lines: [String] = [] }
  let log = Log()

  func label(_ names: String...) -> TextLabel {
    TextLabel(["Hi"] + names.flatMap { [" ", TextRun("@\($0)", link: "user:\($0)")] })
  }

  @Test func aLinkReachesTheInnermostHandlerAndNotTheRow() throws {
    let list = TestList(
      Row {
        label("ada").onLink { log.lines.append("own \($0)") }
        Stack { label("bo") }
      }.onLink { log.lines.append("row \($0)") }.onSelect { log.lines.append("select") }.id(1))
    try list.press("@ada")
    try list.press("@bo", inRow: 1)
    #expect(log.lines == ["own user:ada", "row user:bo"])
  }

  @Test func aHandlerEndsWithItsStack() throws {
    let list = TestList(
      Row {
        Stack { label("ada") }.onLink { _ in }
        label("bo")
      }.id(1))
    #expect(
      try list.row(1).elements.map { $0.values.runs.compactMap(\.link) } == [["user:ada"], []])
  }

  @Test func aDisabledLinkIsOrdinaryText() {
    let list = TestList(Row { label("ada").onLink { _ in }.disabled() })
    #expect(throws: ListTestError.self) { try list.press("@ada") }
    #expect(list.spokenText == "Hi @ada")
  }

  @Test func neighbouringRunsAreOneLinkAndARepeatIsNoAmbiguity() throws {
    let runs = [
      TextRun("@", link: "a"), TextRun("ada", isBold: true, link: "a"), " and ",
      TextRun("@ada", link: "a"),
    ]
    let list = TestList(TextLabel(runs).onLink { log.lines.append($0) })
    try list.press("@ada")
    #expect(log.lines == ["a"] && list.spokenText == "@ada and @ada\n@ada, link\n@ada, link")
  }

  @Test func aLinkThatTheLatestRenderLacksIsIgnored() throws {
    let list = TestList(label("ada").onLink { log.lines.append($0) }.id(1))
    let old = try list.row(1)
    try list.setRoot(label("bo").onLink { log.lines.append($0) }.id(1))
    try list.expectEdits("update 1")
    try list.update { list.driver.send(.link("user:ada"), to: old.elements[0].id, in: old) }
    #expect(log.lines.isEmpty)
  }

  @Test func exploringFollowsLinks() async {
    do {
      try await TestList.explore(steps: 100) {
        log.lines = []
        return label("ada", "bo").onLink { log.lines.append($0) }.id(1)
      } checking: { _ in
        !log.lines.contains("user:bo")
      }
      Issue.record("No link was followed.")
    } catch {
      #expect("\(error)".contains(#"try list.press("@bo", inRow: 1)"#))
    }
  }
}
