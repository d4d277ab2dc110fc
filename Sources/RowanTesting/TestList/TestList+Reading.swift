import Rowan

extension TestList {
  /// The first row with this id.
  ///
  /// - Throws: If there is none, or if several sections have one and `section` does not choose.
  ///   Lazy rows that are not built count only if no other row has the id.
  /// - Complexity: O(*n*).
  public func row(_ id: some Hashable, inSection section: (any Hashable)? = nil) throws
    -> SnapshotRow
  {
    try rows(id, inSection: section)[0]
  }

  /// The text of each label, button and field in the rows with this id, a secure one included.
  ///
  /// - Complexity: O(*n*).
  public func texts(inRow id: some Hashable, inSection section: (any Hashable)? = nil) throws
    -> [String]
  {
    try rows(id, inSection: section).flatMap(\.texts)
  }

  /// The frame of the first row with this id. That of a bar's or an overlay's row is in the view.
  ///
  /// - Complexity: O(*n*).
  public func frame(ofRow id: some Hashable, inSection section: (any Hashable)? = nil) throws
    -> Frame
  {
    let path = try row(id, inSection: section).path
    guard let frame = layout.frame(of: path) ?? screen.item(at: path)?.frame else {
      throw ListTestError("Row \(id) is in a bar or an overlay, and the list has no size.")
    }
    return frame
  }

  /// The rows in the viewport, with any that a sticky header covers.
  ///
  /// - Complexity: O(log *n*) for each.
  public var visibleRows: [SnapshotRow] {
    layout.items(in: viewport).map(\.row).filter { $0.path.rowPath != nil }
  }

  /// The sticky headers and footers that are stuck, away from their own places, in reading order.
  ///
  /// - Complexity: O(log *n*) for each section in the viewport.
  public var stuckItems: [SnapshotRow] { layout.stuckItems(in: viewport).map(\.row) }

  /// The height of all the list's content. Rows far from the viewport are estimates until ``measureAll()``.
  public var contentHeight: Double { layout.height }

  /// The titles of the index, in order.
  ///
  /// - Complexity: O(*t*) for *t* titles.
  public var indexTitles: [String] { snapshot.indexTitles }

  /// The backgrounds and separators in the viewport, in the order in which they are drawn.
  ///
  /// - Complexity: O(log *n*) for each item there.
  public var visibleDecorations: [ListDecoration] { layout.decorations(in: viewport) }

  /// How far a carousel is scrolled.
  ///
  /// - Complexity: O(*s*) for *s* sections.
  public func offset(ofSection id: some Hashable) throws -> Double { try carousel(id).offset }

  /// The whole list: a line `[id] header` for each section, and `  id: content` for each row.
  ///
  /// A fixed row is a line such as `(top bar) content`, before or after those. A secure field shows a dot for each character.
  ///
  /// - Complexity: O(*n*). It builds every lazy row.
  public var text: String {
    var lines = snapshot.fixedRows.map { "(\($0.section)) \($0.line)" }
    lines.insert(contentsOf: sectionLines, at: snapshot.topBarRowCount)
    return lines.joined(separator: "\n")
  }

  private var sectionLines: [String] {
    snapshot.sections.flatMap { section in
      let heading =
        "[\(CellText.visible(section.id.description))]"
        + (section.header.map { " \($0.line)" } ?? "")
      let rows = section.rows.map {
        "  " + ($0.id.isExplicit ? "\(CellText.visible($0.id.description)): " : "") + $0.line
      }
      return (section.depth > 0 || section.id.isContinuation ? [heading] : []) + rows
        + (section.footer.map { ["  -- \($0.line)"] } ?? [])
    }
  }

  /// The first few lines for a failure's message, indented, and how many more there are.
  func excerpt(_ lines: some Collection<some StringProtocol>, of total: Int? = nil) -> String {
    var shown = lines.prefix(12).map { CellText.visible(String($0)) }
    let rest = (total ?? lines.count) - shown.count
    if rest > 0 { shown.append("... and \(rest) more") }
    return (shown.isEmpty ? ["(none)"] : shown).map { "  " + $0 }.joined(separator: "\n")
  }
}

extension SnapshotRow {
  var name: String {
    (path.isFixed ? "the \(section)" : "\(path)") + (id.isExplicit ? " (id \(id))" : "")
  }

  /// The row's elements on one line.
  @MainActor var line: String {
    elements.filter { $0.kind != .box }.map { element in
      let values = element.values
      switch element.kind {
      case .label: return CellText.visible(values.text)
      case .textInput, .textArea:
        return CellText.visible("<\(values.placeholder): \(values.shownText)>")
      case .slider: return "<\(values.number) in \(values.range)>"
      case .progress: return "<\(values.percentage)>"
      default: return CellMeasurer().lines(of: element, width: 0).joined()
      }
    }.joined(separator: " ")
  }
}
