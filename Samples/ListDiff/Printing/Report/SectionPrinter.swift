import Rowan
import SampleCommandLine

/// The part of a report that is about sections.
struct SectionPrinter {
  private static let listedChanges: Int = 50

  let comparison: Comparison

  func write(to output: inout Output) {
    let edits = comparison.changeset.sections
    guard !edits.isEmpty else { return }
    let (before, after) = (comparison.old.sections, comparison.new.sections)
    func write(_ mark: String, _ style: Output.Style, _ section: Side.Section, _ event: String) {
      output.write(
        line: "  \(output.styled(mark, style)) \(Visible.text(section.name)) \(event)")
    }
    output.write(heading: "Sections")
    for index in edits.inserted {
      write("+", .green, after[index], "was added, with \(counted(after[index].rows.count, "row"))")
    }
    for index in edits.deleted {
      write(
        "-", .red, before[index], "was removed, and had \(counted(before[index].rows.count, "row"))"
      )
    }
    for pair in edits.moved { write("~", .blue, after[pair.to], "has another place in the order") }
    for pair in edits.updated {
      write("~", .yellow, after[pair.to], "has changed")
      let (was, now) = (before[pair.from], after[pair.to])
      let fields = comparison.fields.forSections(was, now)
      for change in fields.changes(
        from: was.object ?? now.object, to: now.object ?? was.object, limit: Self.listedChanges)
      {
        output.write(ValueChange(change))
      }
    }
  }
}
