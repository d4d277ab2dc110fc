import RowanTesting
import SampleStage

@main @MainActor
struct Chores {
  static func main() async {
    await Stage.open("chores", about: "A to-do list made with hooks.") { stage in
      try await stage.play(
        ChoreList(),
        script: [
          ("Type a chore", { try $0.type("Feed the hens") }),
          ("Add it", { try $0.submit() }),
          ("Start editing chore 3", { try $0.press("Edit", inRow: 3) }),
          ("Change its title", { try $0.type("Oil both gates", inRow: 3) }),
          ("Complete chore 2", { try $0.toggle(inRow: 2) }),
          ("Delete chore 1", { try $0.perform("Delete", inRow: 1) }),
        ])
    }
  }
}
