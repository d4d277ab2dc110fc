import RowanTesting
import SampleStage

@main @MainActor
struct Controls {
  static func main() async {
    await Stage.open("controls", about: "Every control, and a login form, driven by a Program.") {
      stage in
      try await stage.play(
        Panels(seed: stage.isInteractive ? nil : 1),
        script: [
          ("Roll the die", { try $0.press("Roll") }),
          ("Raise the volume", { try $0.slide(to: 0.8) }),
          ("Turn the sound off", { try $0.toggle("Sound") }),
          ("Ask for three copies", { try $0.step(by: 2) }),
          ("Pick a size", { try $0.pick("Large") }),
          ("Type a name", { try $0.type("guest", into: "Name") }),
          ("Type a password", { try $0.type("mountain ash", into: "Password") }),
          ("Sign in", { try $0.press("Sign in") }),
          ("Wait for the answer", { try await $0.settle() }),
        ])
    }
  }
}
