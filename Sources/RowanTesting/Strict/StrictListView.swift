import Rowan

/// A model of `UITableView` and `UICollectionView` that throws wherever either might crash.
///
/// It applies batches as UIKit does and follows each cell. Unlike UIKit, it also checks that every
/// cell ends up at a row with its id. It shares no logic with the differ.
public struct StrictListView<ID: Hashable> {
  /// A section as a data source reports it.
  public struct Section: Hashable {
    /// The section's id.
    public var id: ID
    /// The ids of its rows.
    public var rows: [ID]

    /// Creates a section.
    public init(id: ID, rows: [ID]) {
      self.id = id
      self.rows = rows
    }
  }

  /// What the view shows.
  public private(set) var sections: [Section] = []
  /// A number for each row's cell. It stays the same for as long as the row keeps that cell.
  public private(set) var cells: [[Int]] = []
  private var cellsMade: Int = 0
  private var isInBatch: Bool = false

  /// Creates a view that has loaded `sections`.
  ///
  /// - Complexity: O(*n*).
  public init(_ sections: [Section] = []) {
    load(sections)
  }

  /// Replaces every cell, as `reloadData` does.
  ///
  /// - Throws: Inside a batch.
  /// - Complexity: O(*n*).
  public mutating func reloadData(_ sections: [Section]) throws(ListTestError) {
    guard !isInBatch else { throw ListTestError("reloadData is called inside a batch.") }
    load(sections)
  }

  /// Opens a batch, as the start of `performBatchUpdates` does. ``apply(_:after:)`` closes it.
  ///
  /// - Throws: If the data source, which says `current`, has been swapped too early.
  /// - Complexity: O(*n*).
  public mutating func beginBatch(dataSource current: [Section]) throws(ListTestError) {
    guard current == sections else {
      throw ListTestError("The data source changed before the batch began.")
    }
    isInBatch = true
  }

  /// Applies one batch, after which the data source says `after`.
  ///
  /// An update in `batch` counts as a reload of its old position, which replaces the cell.
  ///
  /// - Throws: If UIKit might. The view is then as it was.
  /// - Complexity: O(*n*).
  public mutating func apply(_ batch: Changeset, after: [Section]) throws(ListTestError) {
    isInBatch = false
    try BatchRules(batch, before: sections.map(\.rows.count), after: after.map(\.rows.count))
      .check()
    let origins = try rowOrigins(batch, after: after)
    let reloadedRows = Set(batch.rows.updated.map(\.from))
    let reloadedSections = Set(batch.sections.updated.map(\.from))
    let oldCells = cells
    cells = origins.map { section in
      section.map { origin in
        guard let origin, !reloadedRows.contains(origin), !reloadedSections.contains(origin.section)
        else { return makeCell() }
        return oldCells[origin.section][origin.row]
      }
    }
    sections = after
  }

  /// Refreshes a row and keeps its cell, as `reconfigureItems` does.
  ///
  /// - Throws: Inside a batch, where its index space is undefined, or if there is no such row.
  public func reconfigure(_ path: RowPath) throws(ListTestError) {
    guard !isInBatch else { throw ListTestError("Row \(path) is reconfigured inside a batch.") }
    guard cells.indices.contains(path.section), cells[path.section].indices.contains(path.row)
    else { throw ListTestError("Row \(path) is reconfigured, but there is no such row.") }
  }

  private mutating func load(_ loaded: [Section]) {
    sections = loaded
    cells = loaded.map { $0.rows.map { _ in makeCell() } }
  }

  private mutating func makeCell() -> Int {
    cellsMade += 1
    return cellsMade
  }

  /// For each new row, the old row whose cell it gets.
  private func rowOrigins(_ batch: Changeset, after: [Section]) throws(ListTestError)
    -> [[RowPath?]]
  {
    let sectionEdits = Placement(batch.sections)
    let rowEdits = Placement(batch.rows)
    let sectionOrigins = try sectionEdits.origins(
      of: Array(after.indices), from: Array(sections.indices), what: "sections")
    let reloadedSections = Set(batch.sections.updated.map(\.from))
    var origins: [[RowPath?]] = []
    for (new, old) in sectionOrigins.enumerated() {
      guard let old, !reloadedSections.contains(old) else {
        origins.append(after[new].rows.map { _ in nil })
        continue
      }
      try Self.check(sections[old].id, endsUpAt: after[new].id, "Section \(old)", "\(new)")
      let paths = after[new].rows.indices.map { RowPath(section: new, row: $0) }
      let rows = try rowEdits.origins(
        of: paths, from: sections[old].rows.indices.map { RowPath(section: old, row: $0) },
        what: "rows in section \(new)")
      for case (let path, let origin?) in zip(paths, rows) {
        try Self.check(
          sections[origin.section].rows[origin.row], endsUpAt: after[new].rows[path.row],
          "Row \(origin)", "\(path)")
      }
      origins.append(rows)
    }
    return origins
  }

  private static func check(
    _ id: ID, endsUpAt expected: ID, _ name: @autoclosure () -> String,
    _ place: @autoclosure () -> String
  ) throws(ListTestError) {
    guard id != expected else { return }
    throw ListTestError("\(name()) (\(id)) ends up at \(place()), where the data has \(expected).")
  }
}

/// UIKit's way of placing things: the named ones first, then the rest in order.
private struct Placement<Position: Hashable & Comparable & Sendable & Codable> {
  private let named: [Position: Position?]
  private let vacated: Set<Position>

  init(_ changes: Changes<Position>) {
    named = Dictionary(
      uniqueKeysWithValues: changes.inserted.map { ($0, nil) }
        + changes.moved.map { ($0.to, $0.from) })
    vacated = Set(changes.deleted + changes.moved.map(\.from))
  }

  func origins(of new: [Position], from old: [Position], what: String) throws(ListTestError)
    -> [Position?]
  {
    var unnamed = old.filter { !vacated.contains($0) }[...]
    let expected = unnamed.count + new.count { named[$0] != nil }
    guard expected == new.count else {
      throw ListTestError(
        "Invalid number of \(what): the edits leave \(expected), but the data has \(new.count).")
    }
    return new.map { named[$0] ?? unnamed.removeFirst() }
  }
}

extension StrictListView {
  /// What a data source says after a batch, on the way from `old` to `new`.
  ///
  /// - Complexity: O(*n*).
  public static func sections(after batch: Batch, old: [Section], new: [Section]) -> [Section] {
    batch.sections.map { section in
      Section(
        id: section.newIndex.map { new[$0].id } ?? old[section.oldIndex ?? 0].id,
        rows: (0..<section.rowCount).map {
          section.row(
            at: $0, old: { old[$0.section].rows[$0.row] }, new: { new[$0.section].rows[$0.row] })
        })
    }
  }
}
