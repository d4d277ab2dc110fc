import Rowan
import SampleRecords

/// How many lines each section of a list takes in a terminal, with a label for each header and row.
///
/// A `ListLayout` gives the same, but would build every row on the main actor.
struct Heights {
  let width: Int
  let sections: [Int]

  var total: Int { sections.reduce(0, +) }

  init(of side: Side, hiding hidden: FieldNames, width: Int) async {
    let halves = [
      side.records.prefix(side.records.count / 2), side.records.dropFirst(side.records.count / 2),
    ]
    let tasks = halves.map { records in
      Task { records.map { CellMeasurer.lineCount(of: $0.label(hiding: hidden), width: width) } }
    }
    let rows = await tasks[0].value + tasks[1].value
    self.width = width
    sections = side.sections.map { section in
      let header = section.header.map { CellMeasurer.lineCount(of: $0, width: width) } ?? 0
      return header + section.rows.indices.reduce(0) { $0 + rows[$1] }
    }
  }
}

extension Record {
  /// What a row for it says.
  func label(hiding hidden: FieldNames) -> String {
    let summary = summary(hiding: hidden)
    return summary.isEmpty ? id.description : id.description + "  " + summary
  }
}
