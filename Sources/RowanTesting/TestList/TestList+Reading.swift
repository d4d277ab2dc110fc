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

  /// The frame of the first row with this id.
  ///
  /// - Complexity: O(*n*).
  public func frame(ofRow id: some Hashable, inSection section: (any Hashable)? = nil) throws
    -> Frame
  {
    // The snapshot and the layout are always of the same update.
    layout.frame(of: try row(id, inSection: section).path)!
  }

  /// The rows in the viewport, with any that a sticky header covers.
  ///
  /// - Complexity: O(log *n*) for each.
  public var visibleRows: [SnapshotRow] {
    layout.items(in: viewport).map(\.row).filter { $0.path.rowPath != nil }
  }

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
  /// A secure field shows a dot for each character.
  ///
  /// - Complexity: O(*n*). It builds every lazy row.
  public var text: String {
    snapshot.sections.flatMap { section in
      let heading =
        "[\(CellText.visible(section.id.description))]"
        + (section.header.map { " \($0.line)" } ?? "")
      let rows = section.rows.map {
        "  " + ($0.id.isExplicit ? "\(CellText.visible($0.id.description)): " : "") + $0.line
      }
      return (section.depth > 0 || section.id.isContinuation ? [heading] : []) + rows
        + (section.footer.map { ["  -- \($0.line)"] } ?? [])
    }.joined(separator: "\n")
  }

  /// Checks ``text``.
  ///
  /// - Throws: A short diff of the lines, if it is not as expected.
  /// - Complexity: O(*n*).
  public func expectText(_ expected: String) throws {
    try expect(text, toBe: expected, what: "The list") { _ in "" }
  }

  /// Checks the description of the last action's changeset.
  ///
  /// - Throws: A short diff of the lines that names rows by id, if it is not as expected. It throws
  ///   too if the list has a change that was made outside an action.
  /// - Complexity: O(*k* log *n*) for *k* edits.
  public func expectChanges(_ expected: String) throws {
    try checkNothingIsUnreported()
    let (sections, rows) = (lastChangeset.sections, lastChangeset.rows)
    var ids = sections.deleted.map { before.sections[$0].id.description }
    ids += (sections.inserted + (sections.moved + sections.updated).map(\.to)).map {
      snapshot.sections[$0].id.description
    }
    ids += rows.deleted.map { before[$0]?.id.description ?? "" }
    ids += (rows.inserted + (rows.moved + rows.updated).map(\.to)).map {
      snapshot[$0]?.id.description ?? ""
    }
    try expect(lastChangeset.description, toBe: expected, what: "The changeset") {
      "  (id \(ids[$0]))"
    }
  }

  private func expect(_ actual: String, toBe expected: String, what: String, note: (Int) -> String)
    throws
  {
    let (wanted, found) = (
      expected.split(whereSeparator: \.isNewline), actual.split(whereSeparator: \.isNewline)
    )
    let changes = Changes(from: wanted, to: found, options: .withoutMoves)
    guard !changes.isEmpty else { return }
    let missing = changes.deleted.map { (line: $0, text: "- \(wanted[$0])") }
    let extra = changes.inserted.map { (line: $0, text: "+ \(found[$0])\(note($0))") }
    let lines = (missing + extra).sorted { $0.line < $1.line }.map(\.text)
    let same = found.count - extra.count
    throw ListTestError(
      "\(what) differs (- expected, + actual; \(same) line(s) match):\n\(excerpt(lines))")
  }

  /// The first few lines for a failure's message, indented, and how many more there are.
  func excerpt(_ lines: some Collection<some StringProtocol>, of total: Int? = nil) -> String {
    let secrets = driver.secrets
    var shown = lines.prefix(12).map { CellText.visible(secrets.hidden(in: String($0))) }
    let rest = (total ?? lines.count) - shown.count
    if rest > 0 { shown.append("... and \(rest) more") }
    return (shown.isEmpty ? ["(none)"] : shown).map { "  " + $0 }.joined(separator: "\n")
  }
}

extension SnapshotRow {
  var name: String { id.isExplicit ? "\(path) (id \(id))" : "\(path)" }

  /// The row's elements on one line.
  @MainActor var line: String {
    elements.filter { $0.kind != .box }.map { element in
      let values = element.values
      switch element.kind {
      case .label: return CellText.visible(values.text)
      case .textInput, .textArea:
        return CellText.visible("<\(values.placeholder): \(values.shownText)>")
      case .slider: return "<\(values.number) in \(values.range)>"
      default: return CellMeasurer().lines(of: element, width: 0).joined()
      }
    }.joined(separator: " ")
  }
}
