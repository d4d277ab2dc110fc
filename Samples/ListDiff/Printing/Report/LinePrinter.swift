import Rowan
import SampleRecords

/// A report on two files of lines, in the order of the lines. One that was replaced by a similar one has changed.
struct LinePrinter {
  private enum Edit {
    case removed(Record)
    case added(Record)
    case changed(Record, TextChange)
    case moved(from: Record, to: Record)
  }

  let report: Report

  func write(to output: inout Output) {
    let edits = edits
    let changedCount = edits.count { if case .changed = $0 { true } else { false } }
    let counts = [
      (changedCount, "changed"), (report.added.count - changedCount, "added"),
      (report.removed.count - changedCount, "removed"), (report.reordered.count, "moved"),
    ]
    output.write(summaryOf: counts, noun: "line", in: report.comparison)
    output.write(line: "")
    func write(_ mark: String, _ style: Output.Style, _ record: Record, _ text: String) {
      output.write(line: "  \(output.styled("\(mark) line \(record.line)", style))  \(text)")
    }
    func text(of record: Record) -> String {
      let text = record.id.description
      return text.allSatisfy { $0 == " " } ? Visible.text(text) : Visible.line(text)
    }
    for edit in edits {
      switch edit {
      case .removed(let record): write("-", .red, record, text(of: record))
      case .added(let record): write("+", .green, record, text(of: record))
      case .changed(let record, let change): write("~", .yellow, record, change.line(in: output))
      case .moved(let from, let to):
        write(">", .blue, to, text(of: to) + output.styled("  (was line \(from.line))", .faint))
      }
    }
  }

  /// Walks both files in step. Between two lines that stay, what went is paired in order with what came.
  private var edits: [Edit] {
    let (old, new) = (report.comparison.old.records, report.comparison.new.records)
    let rows = report.comparison.changeset.rows
    let (deleted, inserted) = (Set(rows.deleted.map(\.row)), Set(rows.inserted.map(\.row)))
    let leaving = Set(rows.moved.map(\.from.row))
    let origins = Dictionary(uniqueKeysWithValues: rows.moved.map { ($0.to.row, $0.from.row) })
    var edits: [Edit] = []
    var (from, to) = (0, 0)
    while from < old.count || to < new.count {
      if leaving.contains(from) {
        from += 1
      } else if let origin = origins[to] {
        edits.append(.moved(from: old[origin], to: new[to]))
        to += 1
      } else {
        let (was, now) = (
          deleted.contains(from) ? old[from] : nil, inserted.contains(to) ? new[to] : nil
        )
        edits += self.edits(replacing: was, with: now)
        if was != nil || now == nil { from += 1 }
        if now != nil || was == nil { to += 1 }
      }
    }
    return edits
  }

  private func edits(replacing was: Record?, with now: Record?) -> [Edit] {
    if let was, let now {
      let change = TextChange(from: was.id.description, to: now.id.description)
      if change.isSlight { return [.changed(now, change)] }
    }
    return [was.map(Edit.removed), now.map(Edit.added)].compactMap { $0 }
  }
}
