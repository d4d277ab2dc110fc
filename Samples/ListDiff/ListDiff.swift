import Foundation
import RowanTesting
import SampleCommandLine
import SampleRecords

@main @MainActor
struct ListDiff {
  private enum Format: String, CaseIterable { case text, json }

  private static let help: String = """
    Prints the fewest edits that turn one list into another.

    usage: list-diff OLD NEW [--key FIELD] [--section FIELD]... [--width N] [--no-moves]
                             [--format text|json] [--html FILE] [--exit-code]
                             [--input json|jsonl|csv|tsv|lines] [--rows PATH]

    A .json file holds an array of records, or {"sections": [{"id", "header", "rows"}]}.
    With --key or --section, a .jsonl, .ndjson, .csv or .tsv file holds records too.
    Any other file is a list of lines. OLD or NEW may be - for standard input. One with
    no extension takes the other's format, and an empty one is an empty list.

      --key FIELD      the field that identifies a record (default: id); it may be a
                       path, as name.common, or several fields, as region,town
      --section FIELD  group records into sections by this field; give it again to nest
      --input FORMAT   read both files as this, whatever their names
      --rows PATH      take the records from the array at this path of a JSON object
      --width N        lay out the list N cells wide (default: 80)
      --no-moves       report a move as a delete and an insert
      --format FORMAT  text (default) or json, which adds the batches and the frames
      --html FILE      also write a page that draws both lists and the edits; it
                       replaces only an empty file or an earlier page
      --exit-code      exit with 1 if the lists differ (errors exit with 2)

    A file is UTF-8, with at most \(Limit.bytes.most >> 20) MiB, \(Limit.rows.most) rows, \(Limit.sections.most) sections,
    \(Limit.columns.most) columns, \(Limit.sectionDepth.most) levels of sections and \(Limit.valueDepth.most) of JSON.

    examples:
      list-diff old.txt new.txt
      list-diff Samples/Data/orchard-spring.json Samples/Data/orchard-autumn.json --section plot
      git show HEAD:prices.csv | list-diff - prices.csv --key Symbol
      list-diff old.json new.json --rows data.items --key name.common --format json
    """

  static func main() {
    // Ends quietly when the pipe closes, even under a parent that ignores the signal.
    signal(SIGPIPE, SIG_DFL)
    do {
      var output = Output()
      let status = try run(Array(CommandLine.arguments.dropFirst()), output: &output)
      try output.finish()
      exit(status)
    } catch {
      Failure.exit(error, command: "list-diff")
    }
  }

  private static func run(_ words: [String], output: inout Output) throws -> Int32 {
    let arguments = try Arguments(
      words, flags: ["--no-moves", "--exit-code"],
      options: RecordReader.options.union(["--width", "--format", "--html"]))
    if arguments.has("--help") {
      output.write(line: help)
      return 0
    }
    let format: Format = try arguments.choice("--format") ?? .text
    guard arguments.operands.count == 2 else {
      throw Failure("give two files, OLD and NEW; see --help")
    }
    let width = Double(try arguments.number("--width", in: 1...100_000) ?? 80)
    let options = arguments.has("--no-moves") ? .withoutMoves : DiffOptions()
    let page = try arguments.values("--html").last.map {
      try Page(path: $0, inputs: arguments.operands)
    }

    var reader = try RecordReader(arguments)
    let lists = try reader.read(arguments.operands)
    let isLazy = page == nil || !Page.drawsEveryRow(of: lists)
    let sides = lists.map { Side(Entries(entries: $0, hidden: reader.shownFields, isLazy: isLazy)) }
    let (old, new) = (sides[0], sides[1])
    let changeset = Changeset(from: old, to: new, options: options)
    try page?.check(changeset, between: sides.map(\.snapshot))
    let layout = ListLayout(new.snapshot, width: width)
    try page?.write(
      ListInspector(changeset, from: ListLayout(old.snapshot, width: width), to: layout))

    Failure.warn(reader.warnings, command: "list-diff")
    switch format {
    case .json:
      try JSONReport(changeset: changeset, old: old, new: new, layout: layout).write(to: &output)
    case .text:
      TextReport(
        changeset: changeset, old: old, new: new, layout: layout, hidden: reader.shownFields,
        usesColour: usesColour
      )
      .write(to: &output)
    }
    return arguments.has("--exit-code") && !changeset.isEmpty ? 1 : 0
  }

  private static var usesColour: Bool {
    isatty(STDOUT_FILENO) == 1 && (ProcessInfo.processInfo.environment["NO_COLOR"] ?? "").isEmpty
  }
}
