import RowanTesting
import SampleScreens
import SampleStage

@main @MainActor
struct CheckoutCommand {
  static func main() async {
    await Stage.open("checkout", about: "A form with a pinned total. Enter goes to the next field.")
    { stage in
      try await stage.play(
        Checkout(),
        script: [
          ("Add a tree guard", { try $0.step("Tree guard") }),
          ("Try to pay, which goes to the first empty field", { try $0.press("Pay") }),
          ("Type a name", { try $0.type("Rowan Hill", into: "Name") }),
          ("Go to the next field", { try $0.submit("Name") }),
          ("Put off the delivery by a day", { try $0.step("Day") }),
        ])
    }
  }
}
