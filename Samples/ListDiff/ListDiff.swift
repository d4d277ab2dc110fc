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
        flags: ReadingOptions.flags.union([
          "--no-moves", "--exit-code", "--numeric", "--ignore-order",
        ]),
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
      return try await compare(files, page: page, output: &output)
    }
    if format != .json { output.write(line: output.styled("=== " + gitFile.title, .bold)) }
    // The title must come before any warning.
    try output.finish()
    defer { if format != .json { output.write(line: "") } }
    do {
      return try await compare(read(gitFile), page: nil, output: &output)
    } catch {
      try write(error, about: gitFile, to: &output)
      return true
    }
  }

  // MARK: In git

  /// Git gives every file the same flags, and stops at the first failure. So a file that does not suit them is read as lines.
  private func read(_ file: GitFile) async throws -> InputLists {
    guard !file.inputs.isEmpty else { throw Failure("it has a conflict") }
    let options = reading.readsAsLines(file.inputs.map(\.name)) ? reading.forLines : reading
    do {
      return try await InputLists(reading: file.inputs, options: options)
    } catch {
      let lines = try await InputLists(reading: file.inputs, options: reading.forLines)
      Failure.warn(["compared as lines: \(error)"], command: "list-diff")
      return lines
    }
  }

  /// This is in the output, since a pager may not show standard error, and a title alone would look like no change.
  private func write(_ error: any Error, about file: GitFile, to output: inout Output) throws {
    guard format == .json else { return output.write(line: escaped("Not compared: \(error)")) }
    output.write(#"{"error":"#)
    try output.write(encoding: "\(error)")
    output.write(#","file":"#)
    try output.write(encoding: file.names)
    output.write(line: "}")
  }

  // MARK: Comparing and printing

  private func compare(_ input: InputLists, page: Page?, output: inout Output) async throws -> Bool
  {
    let ignored = arguments.values("--ignore")
    let hidden = FieldNames(input.shownFields + ignored)
    var order = CommonOrder(hiding: hidden)
    let sides = input.files.map {
      Side(arguments.has("--ignore-order") ? order.sorted($0.entries) : $0.entries)
    }
    // The heights need only the new file, so they are worked out during the diff.
    let heights =
      format == .report
      ? nil : Task.detached { [width] in await Heights(of: sides[1], hiding: hidden, width: width) }
    var comparison = Comparison(
      from: sides[0], to: sides[1],
      by: FieldComparison(ignoring: ignored, isNumeric: arguments.has("--numeric")),
      options: arguments.has("--no-moves") ? .withoutMoves : DiffOptions())
    comparison.compareOutside(from: input.files[0], to: input.files[1])
    try page?.write(comparison, hiding: hidden, width: Double(width))
    Failure.warn(input.warnings + warnings(about: comparison, of: input), command: "list-diff")

    switch await heights?.value {
    case let heights? where format == .json:
      try JSONPrinter(comparison: comparison, heights: heights, gitFile: gitFile).write(to: &output)
    case let heights?:
      TextPrinter(comparison: comparison, heights: heights, hidden: hidden).write(to: &output)
    case nil:
      let showsSections =
        !reading.sections.isEmpty && !reading.sections.contains(where: ignored.contains)
      let report = Report(comparison, showsSectionsAsFields: showsSections)
      let unlisted = FieldNames(input.keyFields + ignored)
      ReportPrinter(report: report, unlisted: unlisted, width: width).write(to: &output)
    }
    return !comparison.isEmpty
  }

  private func warnings(about comparison: Comparison, of input: InputLists) -> [String] {
    let records = [comparison.old.records, comparison.new.records].joined()
    guard gitFile == nil, let first = records.first else { return [] }
    guard first.fields == nil else {
      let besideSections = Set(comparison.fields.unusedPaths(in: input.files.map(\.sectionedRoot)))
      return comparison.fields.unusedPaths(in: records.lazy.map(\.fields)).filter(
        besideSections.contains
      ).map {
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
