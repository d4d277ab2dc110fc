import RowanTesting
import SampleCommandLine
import SampleRecords
import SampleStage

@main @MainActor
struct Browse {
  static func main() async {
    await Stage.open(
      "browse", about: "Filters and folds any file that list-diff reads, or N made-up rows.",
      usage:
        "(FILE [list-diff's flags for reading] | --generate N) ",
      flags: ReadingOptions.flags, options: ReadingOptions.options.union(["--generate"])
    ) { stage in
      if stage.isInteractive { print("Reading…") }
      let branches = try await load(stage.arguments)
      let query = String(branches.lazy.compactMap(\.firstLine).last?.id.prefix(3) ?? "")
      try await stage.play(
        Browser(branches: branches),
        script: [
          ("Switch to a grid", { try $0.pick("Grid", inSection: "browser") }),
          ("Filter by \"\(query)\"", { try await filter($0, by: query) }),
          ("Clear the filter", { try await filter($0, by: "") }),
        ])
    }
  }

  private static func filter(_ list: TestList, by query: String) async throws {
    try list.type(query, inSection: "browser")
    try await list.settle(timeout: .seconds(600))
  }

  private static func load(_ arguments: Arguments) async throws -> [Branch] {
    let count = try arguments.number("--generate", in: 0...10_000_000)
    guard arguments.operands.count == (count == nil ? 1 : 0) else {
      throw Failure("give one FILE, or --generate N; see --help")
    }
    if let count { return Branch.generated(count: count) }
    let file = InputFile(path: arguments.operands[0])
    let input = try await InputLists(reading: [file], options: ReadingOptions(arguments))
    Failure.warn(input.warnings, command: "browse")
    return input.files[0].entries.compactMap { Branch($0, hiding: FieldNames(input.shownFields)) }
  }
}
