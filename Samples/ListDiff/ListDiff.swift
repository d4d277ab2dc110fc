import Foundation
import RowanTesting
import SampleCommandLine
import SampleRecords

@main @MainActor
struct ListDiff {
  private static let help: String = """
    Prints the fewest edits that turn one list into another.

    usage: list-diff OLD NEW [--key FIELD] [--section FIELD]... [--width N] [--no-moves]
                             [--format text|json] [--html FILE] [--exit-code]

    A .json file holds an array of records, or {"sections": [{"id", "header", "rows"}]}.
    Any other file is a list of lines.

      --key FIELD      the field that identifies a record (default: id)
      --section FIELD  group records into sections by this field; give it again to nest
      --width N        lay out the list N cells wide (default: 80)
      --no-moves       report a move as a delete and an insert
      --format FORMAT  text (default) or json, which adds the batches and the frames
      --html FILE      also write a page that draws both lists and the edits
      --exit-code      exit with 1 if the lists differ (errors exit with 2)

    A file is UTF-8, with at most \(RecordReader.sizeLimit >> 20) MiB, \(RecordReader.rowLimit) rows, \
    \(RecordReader.depthLimit) levels of sections and 512 of JSON.

    examples:
      list-diff old.txt new.txt
      list-diff Samples/Data/orchard-spring.json Samples/Data/orchard-autumn.json --section plot
      list-diff old.json new.json --key symbol --format json

    """

  static func main() {
    // Ends quietly when the pipe closes, even under a parent that ignores the signal.
    signal(SIGPIPE, SIG_DFL)
    do {
      exit(try run(Array(CommandLine.arguments.dropFirst())))
    } catch {
      Failure.exit(error, command: "list-diff")
    }
  }

  private static func run(_ words: [String]) throws -> Int32 {
    let arguments = try Arguments(
      words, flags: ["--no-moves", "--exit-code"],
      options: ["--key", "--section", "--width", "--format", "--html"])
    if arguments.has("--help") {
      try write(Data(help.utf8))
      return 0
    }
    let format = arguments.values("--format").last ?? "text"
    guard ["text", "json"].contains(format) else {
      throw Failure("--format must be text or json, not \"\(format)\"")
    }
    guard arguments.operands.count == 2 else {
      throw Failure("give two files, OLD and NEW; see --help")
    }
    let width = Double(try arguments.number("--width", in: 1...100_000) ?? 80)
    let options = arguments.has("--no-moves") ? .withoutMoves : DiffOptions()

    let reader = try RecordReader(arguments)
    let hidden = [reader.key] + reader.sections
    let sides = try reader.read(arguments.operands).map { Side($0, hidden: hidden) }
    let changeset = Changeset(from: sides[0].snapshot, to: sides[1].snapshot, options: options)
    let layout = ListLayout(sides[1].snapshot, width: width)

    if let path = arguments.values("--html").last {
      let inspector = ListInspector(
        from: ListLayout(sides[0].snapshot, width: width), to: layout, options: options)
      try writePage(inspector, to: path, inputs: arguments.operands)
    }
    if format == "json" {
      try write(JSONReport(changeset, old: sides[0], new: sides[1], layout: layout).encoded())
    } else {
      let usesColour =
        isatty(STDOUT_FILENO) == 1
        && (ProcessInfo.processInfo.environment["NO_COLOR"] ?? "").isEmpty
      let report = TextReport(
        changeset: changeset, old: sides[0], new: sides[1], layout: layout, hidden: hidden,
        usesColour: usesColour)
      try write(Data(report.text.utf8))
    }
    return arguments.has("--exit-code") && !changeset.isEmpty ? 1 : 0
  }

  private static func writePage(_ inspector: ListInspector, to path: String, inputs: [String])
    throws
  {
    let (target, sources) = (URL(filePath: path), inputs.map { URL(filePath: $0) })
    guard
      !sources.contains(where: {
        $0.resolvingSymlinksInPath().path == target.resolvingSymlinksInPath().path
      })
    else { throw Failure("\(path): --html would overwrite this input") }
    let page = inspector.html(title: sources.map(\.lastPathComponent).joined(separator: " → "))
    do {
      try Data(page.utf8).write(to: target)
    } catch {
      throw Failure("\(path): cannot be written: \(Failure.reason(error))")
    }
  }

  private static func write(_ data: Data) throws {
    do {
      try FileHandle.standardOutput.write(contentsOf: data)
    } catch {
      throw Failure("the output cannot be written: \(Failure.reason(error))")
    }
  }
}
