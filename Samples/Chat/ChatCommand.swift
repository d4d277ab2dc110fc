import RowanTesting
import SampleScreens
import SampleStage

@main @MainActor
struct ChatCommand {
  static func main() async {
    await Stage.open("chat", about: "Self-sizing messages. Scroll up to load history.") { stage in
      try await stage.play(
        Conversation(),
        script: [
          ("Type a message", { try $0.type("Shall we plant them today?") }),
          ("Send it", { try $0.press("Send") }),
          ("Let the list scroll to it", { try $0.advance(by: 1) }),
          ("Scroll to the oldest message", { try $0.scroll(to: 167, at: .top) }),
          ("Wait for the history and the reply", { try await $0.settle() }),
          ("Go to the new message", { try $0.press("↓ 1 new") }),
        ])
    }
  }
}
