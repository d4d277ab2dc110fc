import RowanStorage

/// Where a section starts, with its header, or ends, with its footer.
struct Boundary {
  enum Side { case start, end }

  let side: Side
  let name: TypedKey<SectionName>
  let container: Container
  let headerOrFooter: RowRecord?
  var background: Background?
  /// For the start of a `LazySections`, whose sections all lie between two boundaries. They have the name of
  /// the first.
  var lazySections: LazySectionRun?
}

/// A boundary, and the rows from there to the next.
struct Passage: RopeElement {
  /// What the passage is among the flat sections.
  enum Role: Equatable {
    /// Nothing, since it is only a gap between two boundaries.
    case gap
    /// A loose part that has yet to be matched with those of the last snapshot.
    case unidentified
    case section(SectionID.Part)
  }

  struct Summary: RopeSummary {
    var runs: Int = 0
    var flatSections: Int = 0
    var unidentified: Int = 0

    static var zero: Summary { Summary() }

    mutating func add(_ next: Summary) {
      runs += next.runs
      flatSections += next.flatSections
      unidentified += next.unidentified
    }
  }

  var boundary: Boundary
  var runs: Rope<RowRun> = Rope()
  var role: Role = .gap

  var summary: Summary {
    switch role {
    case .gap: Summary(runs: runs.count)
    case .unidentified: Summary(runs: runs.count, flatSections: 1, unidentified: 1)
    case .section: Summary(runs: runs.count, flatSections: 1)
    }
  }

  /// The flat section or the lazy ones that this passage is, unless it is only a gap.
  func flatSections(before next: Boundary?) -> SectionRun? {
    guard let run = boundary.lazySections else {
      return flatSection(before: next).map { .section($0) }
    }
    return .lazy(LazySlice(run))
  }

  private func flatSection(before next: Boundary?) -> SectionRecord? {
    let isStart = boundary.side == .start
    // After a section's end, the rows are those of the section around it.
    let name = isStart ? boundary.name : boundary.name.id.parent ?? boundary.name
    let container = isStart ? boundary.container : boundary.container.parent ?? boundary.container
    let header = isStart ? boundary.headerOrFooter : nil
    let footer = next?.side == .end ? next?.headerOrFooter : nil
    let rows = RowList(runs: runs)
    guard (isStart && container.depth > 0) || !rows.isEmpty || footer != nil else { return nil }

    var id = SectionID(name: name, position: position(before: next))
    if case .section(let identity) = role { id.identity = identity }
    return SectionRecord(
      id: id, container: container, header: header.map { .record($0) },
      footer: footer.map { .record($0) },
      background: isStart ? boundary.background : nil, rows: rows)
  }

  private func position(before next: Boundary?) -> SectionID.Part {
    guard boundary.side == .end else { return .first }
    guard let next, next.side == .start else { return .last }
    return .before(next.name)
  }
}
