import RowanTesting
import SampleScreens
import SampleStage

@main @MainActor
struct TimelineCommand {
  static func main() async {
    await Stage.open(
      "timeline", about: "Posts with mentions and likes, their threads, and profiles."
    ) { stage in
      try await stage.play(
        Timeline(), pictures: { try await picture(of: $0) },
        script: [
          ("Like post 240", { try $0.press("Like", inRow: 240) }),
          ("Wait for the server to refuse that", { try await $0.settle() }),
          ("Open its thread", { try $0.select(row: 240) }),
          ("Wait for the posts that it answers", { try await $0.settle() }),
          ("Follow a mention", { try $0.press("@seeds", inRow: 240) }),
          ("Show only its photos", { try $0.pick("Photos") }),
          ("Go back", { try $0.press("Back") }),
        ])
    }
  }

  /// This stands for the network.
  private static func picture(of source: String) async throws -> String {
    try await Task.sleep(for: .milliseconds(300))
    return ["seeds": "🌱", "bees": "🐝", "frost": "🧊", "press": "🍏", "tools": "🔧"][source] ?? "🌳🌻🌳"
  }
}
