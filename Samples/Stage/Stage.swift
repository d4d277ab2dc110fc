import RowanTerminal
import RowanTesting
import SampleCommandLine

/// Runs a sample: interactively on a terminal, and otherwise as a script that prints its changesets.
@MainActor
public struct Stage {
  /// One step of a script: what it does, in words and in code.
  public typealias Step = (title: String, act: @MainActor (TestList) async throws -> Void)

  /// The command's arguments.
  public let arguments: Arguments

  /// Reads the arguments, handles `--help`, and reports any error that `body` throws.
  public static func open(
    _ command: String, about: String, usage: String = "", flags: Set<String> = [],
    options: Set<String> = [],
    _ body: (Stage) async throws -> Void
  ) async {
    do {
      let arguments = try Arguments(
        Array(CommandLine.arguments.dropFirst()), flags: flags.union(["--script"]), options: options
      )
      if arguments.has("--help") {
        return print(
          """
          \(about)

          usage: \(command) \(usage)[--script]

          With --script, or with no terminal, it plays a few steps and prints the changeset of each.
          """)
      }
      if usage.isEmpty, let extra = arguments.operands.first {
        throw Failure("unexpected argument \(extra); see --help")
      }
      try await body(Stage(arguments: arguments))
    } catch {
      Failure.exit(error, command: command)
    }
  }

  /// Whether the sample runs full screen.
  public var isInteractive: Bool { TerminalList.isAvailable && !arguments.has("--script") }

  /// Shows `root`, or plays `script` on it.
  public func play(
    _ root: some Component, pictures: (@MainActor (String) async throws -> String)? = nil,
    script: [Step]
  ) async throws {
    if isInteractive {
      try await show(root, pictures: pictures)
    } else {
      try await narrate(TestList(root, width: 60, height: 12), script)
    }
  }

  private func show(_ root: some Component, pictures: (@MainActor (String) async throws -> String)?)
    async throws
  {
    let terminal = TerminalList(root)
    if let pictures { terminal.loadPictures(with: pictures) }
    terminal.status = ""
    terminal.driver.observeUpdates { [unowned terminal] update in
      if !update.changeset.isEmpty {
        terminal.status = Self.lines(of: update.changeset, limit: 3).joined(separator: "; ")
      }
    }
    try await terminal.run()
  }

  private func narrate(_ list: TestList, _ script: [Step]) async throws {
    try await list.settle(timeout: .seconds(600))
    for step in script {
      let before = list.snapshot
      try await step.act(list)
      print("> \(escaped(step.title))")
      for line in Self.lines(of: Changeset(from: before, to: list.snapshot), limit: 12) {
        print("  \(line)")
      }
    }
  }

  /// The edits, or only their counts if there are more than `limit`.
  private static func lines(of changeset: Changeset, limit: Int) -> [String] {
    func counts(_ edits: Changes<some Any>, _ noun: String) -> [(String, Int)] {
      [
        ("delete \(noun)", edits.deleted.count), ("insert \(noun)", edits.inserted.count),
        ("move \(noun)", edits.moved.count), ("update \(noun)", edits.updated.count),
      ].filter { $0.1 > 0 }
    }
    let totals = counts(changeset.sections, "sections") + counts(changeset.rows, "rows")
    guard totals.reduce(0, { $0 + $1.1 }) <= limit else { return totals.map { "\($0): \($1)" } }
    return changeset.isEmpty
      ? ["(no change)"] : changeset.description.split(separator: "\n").map(String.init)
  }
}
