import Foundation
import RowanTesting
import SampleCommandLine
import SampleRecords

/// Reads two files, compares them, and prints the result.
@main @MainActor
struct ListDiff {
  private enum Format: String, CaseIterable { case text, json, report }

  private let arguments: Arguments
  private let reading: ReadingOptions
  private let format: Format
  private let width: Int
  private let gitFile: GitFile?

  static func main() async {
    // Ends quietly when the pipe closes, even under a parent that ignores the signal.
    signal(SIGPIPE, SIG_DFL)
    do {
      let arguments = try Arguments(
        Array(CommandLine.arguments.dropFirst()),
        flags: ReadingOptions.flags.union(["--no-moves", "--exit-code", "--numeric"]),
        options: ReadingOptions.options.union(["--width", "--format", "--html", "--ignore"]))
      guard !arguments.has("--help") else { return print(help) }
      var output = Output()
      let differs = try await ListDiff(arguments).run(output: &output)
      try output.finish()
      exit(differs && arguments.has("--exit-code") ? 1 : 0)
    } catch {
      Failure.exit(error, command: "list-diff")
    }
  }

  private init(_ arguments: Arguments) throws(Failure) {
    self.arguments = arguments
    format = try arguments.choice("--format") ?? .text
    gitFile = GitFile(operands: arguments.operands)
    guard arguments.operands.count == 2 || gitFile != nil else {
      throw Failure("give two files, OLD and NEW; see --help")
    }
    guard gitFile == nil || !arguments.has("--html") else {
      throw Failure("--html writes one page, and git runs list-diff for each file; leave it out")
    }
    width = try arguments.number("--width", in: 1...100_000) ?? 80
    reading = try ReadingOptions(arguments)
  }

  /// Returns whether the files differ.
  private func run(output: inout Output) async throws -> Bool {
    output.usesColour = usesColour
    guard let gitFile else {
      let page = try arguments.values("--html").last.map {
        try Page(path: $0, inputs: arguments.operands)
      }
      let files = try await InputLists(
        reading: arguments.operands.map { InputFile(path: $0) }, options: reading)
      return try compare(files, page: page, output: &output)
    }
    if format != .json { output.write(line: output.styled("=== " + gitFile.title, .bold)) }
    // The title must come before any warning.
    try output.finish()
    let differs = try await read(gitFile).map { try compare($0, page: nil, output: &output) }
    if format != .json { output.write(line: "") }
    return differs ?? true
  }

  // MARK: Reading

  /// Git gives every file the same flags, and stops at the first failure. So a file that does not suit them is read
  /// as lines, and one that is no text is passed over.
  private func read(_ file: GitFile) async -> InputLists? {
    guard !file.inputs.isEmpty else { return nil }
    let options = reading.readsAsLines(file.inputs.map(\.name)) ? reading.forLines : reading
    do {
      return try await InputLists(reading: file.inputs, options: options)
    } catch {
      let lines = try? await InputLists(reading: file.inputs, options: reading.forLines)
      let outcome = lines == nil ? "not compared" : "compared as lines"
      Failure.warn(["\(outcome): \(error)"], command: "list-diff")
      return lines
    }
  }

  // MARK: Comparing and printing

  private func compare(_ files: InputLists, page: Page?, output: inout Output) throws -> Bool {
    let ignored = arguments.values("--ignore")
    let hidden = FieldNames(files.shownFields + ignored)
    let roots = files.lists.map { Entries(entries: $0, hidden: hidden) }
    let comparison = Comparison(
      from: Side(roots[0]), to: Side(roots[1]),
      by: FieldComparison(ignoring: ignored, isNumeric: arguments.has("--numeric")),
      options: arguments.has("--no-moves") ? .withoutMoves : DiffOptions())
    try page?.write(comparison, between: roots, width: Double(width))
    Failure.warn(files.warnings + warnings(about: comparison), command: "list-diff")

    var layout: ListLayout { roots[1].layout(width: width) }
    switch format {
    case .text:
      TextPrinter(comparison: comparison, layout: layout, hidden: hidden).write(to: &output)
    case .json:
      try JSONPrinter(comparison: comparison, layout: layout, gitFile: gitFile).write(to: &output)
    case .report:
      let showsSections =
        !reading.sections.isEmpty && !reading.sections.contains(where: ignored.contains)
      let report = Report(comparison, showsSectionsAsFields: showsSections)
      let unlisted = FieldNames(files.keyFields + ignored)
      ReportPrinter(report: report, unlisted: unlisted, width: width).write(to: &output)
    }
    return !comparison.changeset.isEmpty
  }

  private func warnings(about comparison: Comparison) -> [String] {
    let lists = [comparison.old.records, comparison.new.records]
    guard gitFile == nil, let first = lists.joined().first else { return [] }
    guard first.fields == nil else {
      return comparison.fields.unusedPaths(in: lists.joined()).map {
        "no record has the --ignore field \"\($0)\""
      }
    }
    let isTable = arguments.operands.contains {
      ["csv", "tsv"].contains(URL(filePath: $0).pathExtension)
    }
    guard format == .report, isTable, !arguments.has("--input") else { return [] }
    return ["the files are compared as lines. To compare their rows, name a column with --key"]
  }

  /// Git's pager shows colour, though it is a pipe.
  private var usesColour: Bool {
    let environment = ProcessInfo.processInfo.environment
    let isPaged = gitFile != nil && environment["GIT_PAGER_IN_USE"] == "true"
    return (isatty(STDOUT_FILENO) == 1 || isPaged) && (environment["NO_COLOR"] ?? "").isEmpty
  }
}
