import RowanUIKit
import Testing
import UIKit

@MainActor @Suite struct FormTests {
  @Test(arguments: ViewKind.allCases) func nextKeepsTheKeyboardAndDonePutsItAway(kind: ViewKind) {
    let screen = Screen(
      kind,
      Inline { _ in
        TextInput("Email", text: "") { _ in }.textContent(.email).returnKey(.next)
        TextInput("Town", text: "") { _ in }.textContent(.city).returnKey(.done)
      })
    let fields = screen.view.all(UITextField.self)
    #expect(fields.map(\.textContentType) == [.emailAddress, .addressCity])
    #expect(fields.map(\.keyboardType) == [.emailAddress, .default])
    #expect(fields.map(\.returnKeyType) == [.next, .done])
    fields[0].becomeFirstResponder()
    fields[0].standInPressReturn()
    #expect(fields[0].isFirstResponder)
    screen.settle()
    #expect(fields[1].isFirstResponder)
    fields[1].standInPressReturn()
    screen.settle()
    #expect(!fields[1].isFirstResponder && screen.driver.focus == nil)
  }

  @Test func aFieldThatIsBeingEditedShowsItsNewKeyboard() throws {
    func field(_ content: TextContent) -> some Component {
      TextInput("Contact", text: "") { _ in }.textContent(content)
    }
    let screen = Screen(.collection, field(.email))
    let view = try #require(screen.view.all(UITextField.self).first)
    view.becomeFirstResponder()
    screen.show(field(.phone))
    #expect(view.standInKeyboard == .phonePad)
    view.resignFirstResponder()
  }

  @Test func theInnermostElementTakesATouchAndIsAButtonToVoiceOver() throws {
    var log: [String] = []
    let post = Row {
      Stack(.horizontal) {
        TextLabel("Ada")
        Picture("star").accessibilityLabel("Like").onTap { log.append("like") }
      }.onTap { log.append("profile") }
      TextLabel("planted")
      ProgressBar(value: 0.25)
    }
    let screen = Screen(.collection, post)
    let buttons = try [20, 60].map { x in
      try #require(screen.view.hitTest(CGPoint(x: x, y: 22), with: nil) as? UIButton)
    }
    for button in buttons { button.sendActions(for: .primaryActionTriggered) }
    #expect(log == ["profile", "like"])
    let spoken = screen.view.all(RowContentView.self).first?.accessibilityElements ?? []
    #expect(
      spoken.map { ($0 as? UIResponder)?.accessibilityLabel } == ["planted, 25%", "Ada", "Like"])
    #expect(screen.view.all(UIProgressView.self).map(\.progress) == [0.25])
    buttons[1].isHighlighted = true
    #expect(buttons[1].subviews.first?.backgroundColor?.standInName == "tertiarySystemFill")
  }
}
