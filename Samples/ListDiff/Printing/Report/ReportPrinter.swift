import Rowan
import SampleCommandLine
import SampleRecords

/// The output for a person: a summary, and then what has changed, by key and by field.
struct ReportPrinter {
  /// How many fields of a row are listed, and how many examples of a column.
  private static let listedFields: Int = 50
  private static let listedExamples: Int = 3
  /// A change that this many rows have, and have no other, is said once.
  private static let sharedChangeCount: Int = 3

  let report: Report
  /// The fields that are ignored, or that make up a row's name.
  let unlisted: FieldNames
  let width: Int

  func write(to output: inout Output) {
    guard !report.comparison.isEmpty else {
      return output.write(line: "The files have the same rows.")
    }
    defer { writeOutside(to: &output) }
    guard !report.isOfLines else { return LinePrinter(report: report).write(to: &output) }
    let rowCounts = [
      (report.changed.count, "changed"), (report.added.count, "added"),
      (report.removed.count, "removed"),
      (report.transferred.count + report.reordered.count, "moved"),
    ]
    output.write(summaryOf: rowCounts, noun: "row", in: report.comparison)
    writeColumns(to: &output)
    SectionPrinter(comparison: report.comparison).write(to: &output)
    writeChangedRows(to: &output)
    write(report.added, under: "Added", mark: output.styled("+", .green), to: &output)
    write(report.removed, under: "Removed", mark: output.styled("-", .red), to: &output)
    writeMoves(to: &output)
  }

  private func writeOutside(to output: inout Output) {
    guard !report.comparison.outside.isEmpty else { return }
    output.write(heading: "Outside the rows")
    for change in report.comparison.outside { output.write(change) }
  }

  private func name(of record: Record) -> String { Visible.text(record.id.description) }

  /// For a list with commas between its names.
  private func listedName(of record: Record) -> String {
    record.id.description.contains(",") ? "(\(name(of: record)))" : name(of: record)
  }

  // MARK: Columns

  private func writeColumns(to output: inout Output) {
    let columns = report.columns
    guard !columns.isEmpty else { return }
    output.write(heading: "Columns")
    for rename in columns.renamed {
      output.write(
        line:
          "  \(output.styled("~", .yellow)) \(Visible.text(rename.old)) was renamed to \(Visible.text(rename.new))"
      )
    }
    let sides: [(names: [String], mark: String, verb: String, records: [Record])] = [
      (columns.added, output.styled("+", .green), "added", report.comparison.new.records),
      (columns.removed, output.styled("-", .red), "removed", report.comparison.old.records),
    ]
    for side in sides {
      let filled = filledRows(of: side.names, in: side.records)
      for column in side.names {
        let contents = filled[ExactText(column)].map {
          "filled in \(counted($0.count, "row")): \($0.examples.joined(separator: ", "))"
            + ($0.count > $0.examples.count ? ", …" : "")
        }
        output.write(
          line:
            "  \(side.mark) \(Visible.text(column)) was \(side.verb), \(contents ?? "and is empty")"
        )
      }
    }
  }

  private func filledRows(of columns: [String], in records: [Record]) -> [ExactText: (
    count: Int, examples: [String]
  )] {
    let wanted = FieldNames(columns)
    var filled: [ExactText: (count: Int, examples: [String])] = [:]
    for record in columns.isEmpty ? [] : records {
      guard let fields = record.fields else { continue }
      for (column, value) in zip(fields.names, fields.members)
      where value.hasText && wanted.contains(column) {
        var entry = filled[ExactText(column.text)] ?? (0, [])
        entry.count += 1
        if entry.count <= Self.listedExamples {
          entry.examples.append("\(Visible.value(value)) (\(name(of: record)))")
        }
        filled[ExactText(column.text)] = entry
      }
    }
    return filled
  }

  // MARK: Changed rows

  private func writeChangedRows(to output: inout Output) {
    guard !report.changed.isEmpty else { return }
    output.write(heading: "Changed")
    let onlyChanges = report.changed.map { pair in
      let changes = report.changes(in: pair, limit: 2)
      return changes.count == 1 ? changes[0] : nil
    }
    var groups = Dictionary(grouping: report.changed.indices.filter { onlyChanges[$0] != nil }) {
      onlyChanges[$0]
    }
    .filter { $1.count >= Self.sharedChangeCount }
    let isShared = onlyChanges.map { groups[$0] != nil }
    for case let change? in onlyChanges {
      guard let rows = groups.removeValue(forKey: change) else { continue }
      output.write(line: "  \(output.styled("~", .yellow)) \(rows.count) rows with the same change")
      output.write(change)
      output.write(
        wrapping: rows.map { listedName(of: report.changed[$0].new) }, separator: ", ",
        after: "      in ", width: width)
    }
    for (pair, isShared) in zip(report.changed, isShared) where !isShared {
      write(pair, to: &output)
    }
  }

  private func write(_ pair: Report.Pair, to output: inout Output) {
    output.write(
      line: "  \(output.styled("~", .yellow)) \(output.styled(name(of: pair.new), .bold))")
    let changes = report.changes(in: pair, limit: Self.listedFields + 1)
    for change in changes.prefix(Self.listedFields) { output.write(change) }
    if changes.count > Self.listedFields {
      output.write(line: "      and more changes")
    }
  }

  // MARK: Whole rows

  private func listedFields(of record: Record) -> [(name: Value, value: Value)] {
    (record.fields?.fieldsInFileOrder ?? []).filter {
      $0.value.hasText && !unlisted.contains($0.name)
    }
  }

  private func write(
    _ records: [Record], under heading: String, mark: String, to output: inout Output
  ) {
    guard !records.isEmpty else { return }
    output.write(heading: heading)
    for record in records {
      output.write(line: "  \(mark) \(output.styled(name(of: record), .bold))")
      let fields = listedFields(of: record)
      var items = fields.prefix(Self.listedFields).map {
        "\(Visible.text($0.name.text)): \(Visible.value($0.value))"
      }
      if fields.count > items.count { items.append("and \(fields.count - items.count) more") }
      output.write(wrapping: items, separator: " · ", after: "      ", width: width)
    }
  }

  private func writeMoves(to output: inout Output) {
    guard !report.transferred.isEmpty || !report.reordered.isEmpty else { return }
    output.write(heading: "Moved")
    for (record, from, to) in report.transferred {
      output.write(
        line:
          "  \(output.styled(name(of: record), .bold)) from \(Visible.text(from)) to \(Visible.text(to))"
      )
    }
    guard !report.reordered.isEmpty else { return }
    var names = report.reordered.prefix(Self.listedFields).map { listedName(of: $0.new) }
    if report.reordered.count > names.count {
      names.append("and \(report.reordered.count - names.count) more")
    }
    output.write(
      wrapping: names, separator: ", ", after: "  To another place in the order: ", width: width)
  }
}
