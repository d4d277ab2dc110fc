import Foundation

/// Prints times as ratios within one run. Name groups to run only those: memory, diff, replies, screens,
/// state, lazy, eager, layout, kinds, cards, posts, shapes. The group long-run takes minutes, and runs only if it is the one named.
@main @MainActor
struct Benchmarks {
  static func main() async throws {
    let words = Array(CommandLine.arguments.dropFirst())
    if words.first == Footprint.flag { return Footprint.report(words[1], rows: Int(words[2]) ?? 0) }
    if words == ["long-run"] { return await Footprint.runLong() }
    func wants(_ group: String) -> Bool { words.isEmpty || words.contains(group) }
    // First, since a child starts with its parent's peak.
    if wants("memory") { try Footprint.run() }
    if wants("diff") { DiffBenchmark.run() }
    if wants("replies") { ReplyBenchmark.run() }
    if wants("screens") { ScreenBenchmark.run() }
    if wants("state") { LiveBenchmark.runStateChanges() }
    if wants("lazy") { ParentBenchmark.runLazy() }
    if wants("eager") { ParentBenchmark.runEager() }
    if wants("layout") { LayoutBenchmark.run() }
    if wants("kinds") { SectionKindBenchmark.run() }
    if wants("cards") { CardBenchmark.run() }
    if wants("posts") { PostBenchmark.run() }
    if wants("shapes") { ShapeBenchmark.run() }
  }
}
