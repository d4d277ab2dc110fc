import RowanTesting
import SampleScreens
import SampleStage

@main @MainActor
struct ContactsCommand {
  static func main() async {
    await Stage.open("contacts", about: "A directory with a search bar and an index.") { stage in
      try await stage.play(
        ContactList(),
        script: [
          ("Go to M in the index", { try $0.scroll(toIndexTitle: "M") }),
          ("Star Maple Bank", { try $0.press("Add star", inRow: 180) }),
          ("Search for a name", { try $0.type("rowan hill") }),
          ("Search for one that is not there", { try $0.type("rowan hillock") }),
        ])
    }
  }
}
