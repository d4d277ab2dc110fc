import RowanUIKit
import Testing
import UIKit

extension Adapters {
  @MainActor @Suite struct FormTests {
    @Test(arguments: ViewKind.allCases) func nextKeepsTheKeyboardAndDonePutsItAway(kind: ViewKind)
      async
    {
      let screen = await Screen(
        kind,
        Inline { _ in
          TextInput("Email", text: "") { _ in }.textContent(.email).returnKey(.next)
          TextInput("Town", text: "") { _ in }.textContent(.city).returnKey(.done)
        })
      let fields = screen.visible.compactMap({ screen.cell($0) }).flatMap {
        $0.all(UITextField.self)
      }
      #expect(fields.map(\.textContentType) == [.emailAddress, .addressCity])
      #expect(fields.map(\.keyboardType) == [.emailAddress, .default])
      #expect(fields.map(\.returnKeyType) == [.next, .done])
      fields[0].becomeFirstResponder()
      #expect(fields[0].pressReturn() == false)
      #expect(fields[0].isFirstResponder)
      await screen.settle()
      #expect(fields[1].isFirstResponder)
      _ = fields[1].pressReturn()
      await screen.settle()
      #expect(!fields[1].isFirstResponder && screen.driver.focus == nil)
    }

    @Test func theInnermostElementTakesATouchAndIsAButtonToVoiceOver() async throws {
      var log: [String] = []
      let post = Row {
        Stack(.horizontal) {
          TextLabel("Ada")
          Picture("star").accessibilityLabel("Like").onTap { log.append("like") }
        }.onTap { log.append("profile") }
        TextLabel("planted")
        ProgressBar(value: 0.25)
      }
      let screen = await Screen(.collection, post)
      let buttons = try [20, 60].map { x in
        try #require(screen.view.hitTest(CGPoint(x: x, y: 22), with: nil))
      }
      for button in buttons {
        #expect(button.accessibilityTraits == .button && button.accessibilityActivate())
      }
      #expect(log == ["profile", "like"])
      let spoken = screen.view.all(RowContentView.self).first?.accessibilityElements ?? []
      #expect(
        spoken.map { ($0 as? UIResponder)?.accessibilityLabel } == ["planted, 25%", "Ada", "Like"])
      #expect(screen.view.all(UIProgressView.self).map(\.progress) == [0.25])
      buttons[1].touchesBegan([], with: nil)
      #expect(buttons[1].subviews.contains { $0.backgroundColor != nil })
    }

    #if os(Linux)
      @Test func aFieldThatIsBeingEditedShowsItsNewKeyboard() async throws {
        func field(_ content: TextContent) -> some Component {
          TextInput("Contact", text: "") { _ in }.textContent(content)
        }
        let screen = await Screen(.collection, field(.email))
        let view = try #require(screen.view.all(UITextField.self).first)
        view.becomeFirstResponder()
        await screen.show(field(.phone))
        #expect(view.standInKeyboard == .phonePad)
        view.resignFirstResponder()
      }
    #endif
  }
}
