import RowanTesting
import Testing

@MainActor @Suite struct AuditTests {
  func message(_ root: some Component, scale: Double = 1) throws -> String? {
    let list = TestList(root, device: .phone)
    try list.setTextScale(scale)
    do { try list.expectAccessible() } catch { return "\(error)" }
    return nil
  }

  @Test func itNamesEachElementAndWhatWouldMendIt() throws {
    let rows = Each(1...2, id: \.self) { _ in
      Row {
        TextLabel("Wi-Fi").grow()
        Switch(isOn: true) { _ in }
        Picture("heart").onTap {}
      }
    }
    #expect(
      try message(rows) == """
        At the text scale 1, the screen is not accessible:
        - In row [0, 0] (id 1), the switch has no name for a screen reader.
            Give it .accessibilityLabel("Wi-Fi").
            The same goes for the switch in row [0, 1] (id 2).
        - In row [0, 0] (id 1), the picture "heart" has no name for a screen reader.
            Give it .accessibilityLabel("…").
            The same goes for the picture "heart" in row [0, 1] (id 2).
        - In row [0, 0] (id 1), the picture "heart" is 17 by 17 points, which is too small for a finger.
            Give it .width(min: 44).height(min: 44), or some padding.
            The same goes for the picture "heart" in row [0, 1] (id 2).
        """)
  }

  @Test func whatIsFineAtOneScaleMayBeCutAtAnother() throws {
    let cases = [
      (Row { TextLabel("Rowan") }.rowHeight(44), "needs a height of 61, and has"),
      (Row { TextLabel("Rowan").height(30) }, "needs a height of 61, and has 30"),
      (
        Row { for title in ["Reply", "Forward", "Archive"] { PushButton(title) {} } },
        #""Archive" is cut: it needs a width of 179"#
      ),
    ]
    for (row, fault) in cases {
      #expect(try message(row) == nil)
      #expect(try message(row, scale: 3)?.contains(fault) == true)
    }
  }

  @Test func aLineLimitAScaledSizeALinkAndAControlOfItsOwnSizeAreFine() throws {
    let row = Row {
      TextLabel(String(repeating: "long ", count: 99)).lineLimit(1).height(.scaled(21)).grow()
      TextLabel([TextRun("a", link: "a")]).onLink { _ in }.shrink(0)
      Switch(isOn: true) { _ in }.accessibilityLabel("On")
    }
    #expect(try message(row) == nil && message(row, scale: 3) == nil)
  }

  @Test func aSqueezedControlAndALowOrSilentRowAreNot() throws {
    #expect(
      try message(Row { Switch(isOn: true) { _ in }.accessibilityLabel("On").height(20) })?
        .contains("51 by 20") == true)
    #expect(
      try message(TextLabel("Low").onSelect {}.rowHeight(40))?.contains("the row is 390 by 40")
        == true)
    #expect(
      try message(ListBar(.top) { Picture("logo").onSelect {} })?.contains(
        "In the top bar, the row can be selected") == true)
  }

  @Test func cellsHaveNoLeastTarget() throws {
    try TestList(Picture("heart").accessibilityLabel("Like").onTap {}).expectAccessible()
    #expect(throws: ListTestError.self) {
      try TestList(Picture("heart").onTap {}).expectAccessible()
    }
  }

  @Test func exploringOnAPhoneChangesTheTextScale() async {
    do {
      try await TestList.explore(steps: 100, device: .phone) {
        TextLabel("Rowan").rowHeight(44)
      } checking: {
        try $0.expectAccessible()
        return true
      }
      Issue.record("The text was never cut.")
    } catch {
      #expect(
        "\(error)".contains("let list = TestList(device: .phone) {")
          && "\(error)".contains("try list.setTextScale("))
    }
  }
}
