import SampleCommandLine
import SampleRecords

/// The kinds of line that a report has.
extension Output {
  /// As in "2 rows changed, 1 added (14 rows before, 15 now)".
  mutating func write(
    summaryOf counts: [(count: Int, verb: String)], noun: String, in comparison: Comparison
  ) {
    let parts = counts.filter { $0.count > 0 }.enumerated().map { position, part in
      "\(position == 0 ? counted(part.count, noun) : String(part.count)) \(part.verb)"
    }
    let summary = parts.isEmpty ? "No \(noun) changed" : parts.joined(separator: ", ")
    let (before, now) = (comparison.old.records.count, comparison.new.records.count)
    let totals =
      before == now ? counted(now, noun) + " in all" : "\(counted(before, noun)) before, \(now) now"
    write(line: "\(styled(summary, .bold)) (\(totals))")
  }

  mutating func write(heading: String) {
    write(line: "")
    write(line: styled(heading, .bold))
  }

  mutating func write(_ change: ValueChange) {
    write(
      line: "      \(Visible.text(change.label)): \(difference(from: change.old, to: change.new))")
  }

  /// Starts a new line before an item that would not fit. No item is broken.
  mutating func write(wrapping items: [String], separator: String, after lead: String, width: Int) {
    guard let first = items.first else { return }
    let indent = "      "
    write(lead + first)
    var length = lead.count + first.count
    for item in items.dropFirst() {
      let fits = length + separator.count + item.count < width
      write(fits ? separator + item : (separator == ", " ? ",\n" : "\n") + indent + item)
      length = (fits ? length + separator.count : indent.count) + item.count
    }
    write(line: "")
  }

  private func difference(from old: Value?, to new: Value?) -> String {
    guard let old, let new, old.kind != .null, new.kind != .null else {
      return styled(Visible.value(old), .red) + " → " + styled(Visible.value(new), .green)
    }
    // Where the kinds differ, the quotes tell the string "4" from the number 4.
    let isSameKind = old.kind == new.kind
    return TextChange(
      from: isSameKind ? old.text : old.json(), to: isSameKind ? new.text : new.json()
    ).line(in: self)
  }
}
