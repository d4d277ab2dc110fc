/// How much of a document something takes up, or how much comes before it.
struct Extent: AdditiveArithmetic {
  var boundaries: Int32 = 0
  var rows: Int32 = 0

  static var zero: Extent { Extent() }

  static func + (lhs: Extent, rhs: Extent) -> Extent {
    Extent(boundaries: lhs.boundaries + rhs.boundaries, rows: lhs.rows + rhs.rows)
  }

  static func - (lhs: Extent, rhs: Extent) -> Extent {
    Extent(boundaries: lhs.boundaries - rhs.boundaries, rows: lhs.rows - rhs.rows)
  }
}

/// Where a section starts, with its header, or ends, with its footer.
struct Boundary {
  let scope: SectionScope
  let isStart: Bool
  let decoration: RowRecord?
}

/// A boundary, and the rows from there to the next.
struct Passage: RopeElement {
  struct Summary: RopeSummary {
    var rows: Int = 0
    var flatSections: Int = 0

    static var zero: Summary { Summary() }

    mutating func add(_ next: Summary) {
      rows += next.rows
      flatSections += next.flatSections
    }
  }

  var boundary: Boundary
  var rows: Rope<RowRecord>
  var isFlatSection: Bool = false

  var summary: Summary { Summary(rows: rows.count, flatSections: isFlatSection ? 1 : 0) }

  /// The flat section that this passage is, unless it is only a gap between boundaries.
  func flatSection(before next: Boundary?) -> SectionRecord? {
    let scope = boundary.isStart ? boundary.scope : boundary.scope.parent ?? boundary.scope
    let footer = next?.isStart == false ? next?.decoration : nil
    let opensSection = boundary.isStart && scope.parent != nil
    guard opensSection || !rows.isEmpty || footer != nil else { return nil }
    var part: SectionID.Part = boundary.isStart ? .first : .last
    if let next, next.isStart, !boundary.isStart { part = .before(next.scope.name) }
    return SectionRecord(
      id: SectionID(name: scope.name, part: part), container: scope.container,
      header: boundary.isStart ? boundary.decoration : nil, footer: footer, rows: rows)
  }
}

/// The whole list in reading order, as rows between section boundaries.
///
/// It is edited as text is, with boundaries for line breaks, and keeps the flat sections in step.
struct Document {
  private var passages: Rope<Passage>
  private var flatSections: Rope<SectionRecord> = Rope()
  /// A passage whose flat section is out of date. Leaving it so lets a run of edits to its rows
  /// change them in place.
  private var edited: Int?

  init(root: SectionScope) {
    let start = Boundary(scope: root, isStart: true, decoration: nil)
    passages = Rope([Passage(boundary: start, rows: Rope())])
  }

  mutating func snapshot() -> ListSnapshot {
    finishEditing()
    return ListSnapshot(records: flatSections)
  }

  private func locate(_ position: Extent) -> (passage: Int, row: Int) {
    let passage = Int(position.boundaries)
    return (passage, Int(position.rows) - passages.summary(before: passage).rows)
  }

  // MARK: Editing

  mutating func setRow(at position: Extent, to record: RowRecord) {
    let (passage, row) = locate(position)
    editRows(of: passage) { $0.modify(at: row) { $0 = record } }
  }

  /// Replaces the boundary that follows `position`.
  mutating func setBoundary(after position: Extent, to boundary: Boundary) {
    finishEditing()
    let before = Int(position.boundaries)
    var pair = passages.elements(in: before..<before + 2)
    pair[1].boundary = boundary
    replacePassages(before..<before + 2, with: pair)
  }

  mutating func replace(from start: Extent, to end: Extent, with fragment: Fragment) {
    let (first, last) = (locate(start), locate(end))
    if first.passage == last.passage && fragment.passages.isEmpty {
      return editRows(of: first.passage) {
        $0.replaceSubrange(first.row..<last.row, with: fragment.tail)
      }
    }
    finishEditing()
    var (opening, closing) = (passages[first.passage], passages[last.passage].rows)
    closing.replaceSubrange(0..<last.row, with: fragment.tail)
    var added = fragment.passages
    let continuation = added.isEmpty ? closing.elements() : fragment.head
    opening.rows.replaceSubrange(first.row..<opening.rows.count, with: continuation)
    if !added.isEmpty { added[added.count - 1].rows = closing }
    replacePassages(first.passage..<last.passage + 1, with: [opening] + added)
  }

  /// Appends a part of the document to `fragment`. Whole passages keep sharing their rows.
  func copy(from start: Extent, to end: Extent, into fragment: inout Fragment) {
    let (first, last) = (locate(start), locate(end))
    for index in first.passage...last.passage {
      let passage = passages[index]
      if index > first.passage { fragment.append(passage.boundary) }
      if index > first.passage && index < last.passage {
        fragment.adopt(passage.rows)
      } else {
        let upper = index == last.passage ? last.row : passage.rows.count
        fragment.append(passage.rows, in: (index == first.passage ? first.row : 0)..<upper)
      }
    }
  }

  private mutating func editRows(of passage: Int, _ edit: (inout Rope<RowRecord>) -> Void) {
    if edited != passage { finishEditing() }
    passages.modify(at: passage) { edit(&$0.rows) }
    edited = passage
  }

  private mutating func finishEditing() {
    guard let index = edited.take() else { return }
    let passage = passages[index]
    guard passage.isFlatSection, let section = passage.flatSection(before: boundary(at: index + 1))
    else { return replacePassages(index..<index + 1, with: [passage]) }
    flatSections.modify(at: passages.summary(before: index).flatSections) { $0 = section }
  }

  private func boundary(at index: Int) -> Boundary? {
    index < passages.count ? passages[index].boundary : nil
  }

  private mutating func replacePassages(_ range: Range<Int>, with replacements: [Passage]) {
    var new = replacements
    let sections = new.indices.compactMap { index in
      let next = index + 1 < new.count ? new[index + 1].boundary : boundary(at: range.upperBound)
      let section = new[index].flatSection(before: next)
      new[index].isFlatSection = section != nil
      return section
    }
    let lower = passages.summary(before: range.lowerBound).flatSections
    let upper = passages.summary(before: range.upperBound).flatSections
    flatSections.replaceSubrange(lower..<upper, with: sections)
    passages.replaceSubrange(range, with: new)
  }
}
