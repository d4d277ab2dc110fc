/// What can be said of two runs of lazy sections without building any.
extension LazySectionRun {
  /// Whether elements with the same id have sections with the same id.
  func namesAlike(_ other: LazySectionRun) -> Bool {
    data.model == other.data.model && style.parent == other.style.parent
  }

  /// Whether only a header's or a footer's content can make a section differ.
  func looksAlike(_ old: LazySectionRun) -> Bool {
    container == old.container && background == old.background
      && (headers == nil) == (old.headers == nil) && (footers == nil) == (old.footers == nil)
  }

  /// Whether equal elements have the same rows, but for those that are built in both runs.
  func makesSameRows(as old: LazySectionRun) -> Bool {
    series == old.series && rows.origins == old.rows.origins
      && style.rowHeight == old.style.rowHeight
  }

  /// The offsets in a run of matched sections at which a header or a footer may differ, ascending.
  func changedHeadingOffsets(in run: Run, from old: LazySectionRun) -> [Int] {
    let offsets = [(old.headers, headers), (old.footers, footers)].flatMap { old, new in
      old.flatMap { new?.candidateOffsets(in: run, from: $0) } ?? []
    }
    return Set(offsets).sorted()
  }

  /// The offsets in a run of matched sections at which the rows may differ, ascending.
  func changedRowOffsets(in run: Run, from old: LazySectionRun) -> [Int] {
    guard makesSameRows(as: old) else { return Array(0..<run.count) }
    let rebuilt = built.compactMap { index, section -> Int? in
      let offset = index - run.new
      guard (0..<run.count).contains(offset), let was = old.built[run.old + offset] else {
        return nil
      }
      return was.rows.runs[0].slice?.run === section.rows.runs[0].slice?.run ? nil : offset
    }
    let unequal = data.pair(old: old.data).unequalOffsets(in: run)
    return Set(unequal + rebuilt).sorted()
  }
}
