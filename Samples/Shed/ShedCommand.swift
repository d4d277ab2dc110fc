import RowanTesting
import SampleScreens
import SampleStage

@main @MainActor
struct ShedCommand {
  static func main() async {
    await Stage.open("shed", about: "Drag things into boxes, and shelves by their headers.") {
      stage in
      try await stage.play(
        Shed(),
        script: [
          ("Open the seed tin", { try $0.select(row: "Seed tin") }),
          ("Drop the labels into it", { try $0.drag(row: "Labels", into: "Seed tin") }),
          (
            "Move the saw up, while the store takes its time",
            { try $0.perform("Move up", inRow: "Saw") }
          ),
          ("Wait for the store", { try await $0.settle() }),
          ("Drag the floor to the top", { try $0.drag(section: "Floor", before: "Top shelf") }),
        ])
    }
  }
}
