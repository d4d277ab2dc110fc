extension Changeset {
  /// Finds the fewest edits between two sectioned lists, matching sections and rows by their `id`.
  ///
  /// - Parameters:
  ///   - old: The sections before.
  ///   - new: The sections after.
  ///   - rows: The rows of a section.
  ///   - isSectionUnchanged: Whether a section is the same, its rows aside.
  ///   - options: What to report.
  /// - Complexity: That of ``Changes``, for the sections and for the rows of each.
  @inlinable
  public init<Sections: RandomAccessCollection, Rows: RandomAccessCollection>(
    from old: Sections, to new: Sections, rows: (Sections.Element) -> Rows,
    isSectionUnchanged: @escaping (Sections.Element, Sections.Element) -> Bool,
    options: DiffOptions = DiffOptions()
  ) where Sections.Element: Identifiable, Rows.Element: Identifiable & Equatable {
    self.init(
      from: old, to: new, sectionRule: ComparingRule(isUnchanged: isSectionUnchanged),
      rows: rows,
      rowRule: IdentifiableRule(), options: options)
  }

  /// Finds the fewest edits between two sectioned lists, matching by the given ids.
  ///
  /// - Complexity: That of ``Changes``, for the sections and for the rows of each.
  @inlinable
  public init<Sections: RandomAccessCollection, Rows: RandomAccessCollection>(
    from old: Sections, to new: Sections,
    sectionID: @escaping (Sections.Element) -> some Hashable, rows: (Sections.Element) -> Rows,
    rowID: @escaping (Rows.Element) -> some Hashable,
    isSectionUnchanged: @escaping (Sections.Element, Sections.Element) -> Bool,
    options: DiffOptions = DiffOptions()
  ) where Rows.Element: Equatable {
    self.init(
      from: old, to: new, sectionRule: ClosureRule(id: sectionID, isUnchanged: isSectionUnchanged),
      rows: rows,
      rowRule: IDRule(rowID), options: options)
  }

  /// Finds the fewest edits between two sectioned lists, with your own test of which rows are updated.
  ///
  /// - Complexity: That of ``Changes``, for the sections and for the rows of each.
  @inlinable
  public init<Sections: RandomAccessCollection, Rows: RandomAccessCollection>(
    from old: Sections, to new: Sections, rows: (Sections.Element) -> Rows,
    isUnchanged: @escaping (Rows.Element, Rows.Element) -> Bool,
    isSectionUnchanged: @escaping (Sections.Element, Sections.Element) -> Bool,
    options: DiffOptions = DiffOptions()
  ) where Sections.Element: Identifiable, Rows.Element: Identifiable {
    self.init(
      from: old, to: new, sectionID: { $0.id }, rows: rows, rowID: { $0.id },
      isUnchanged: isUnchanged, isSectionUnchanged: isSectionUnchanged, options: options)
  }

  /// Finds the fewest edits between two sectioned lists, matching by the given ids, and with your own
  /// test of which rows are updated.
  ///
  /// - Complexity: That of ``Changes``, for the sections and for the rows of each.
  @inlinable
  public init<Sections: RandomAccessCollection, Rows: RandomAccessCollection>(
    from old: Sections, to new: Sections,
    sectionID: @escaping (Sections.Element) -> some Hashable, rows: (Sections.Element) -> Rows,
    rowID: @escaping (Rows.Element) -> some Hashable,
    isUnchanged: @escaping (Rows.Element, Rows.Element) -> Bool,
    isSectionUnchanged: @escaping (Sections.Element, Sections.Element) -> Bool,
    options: DiffOptions = DiffOptions()
  ) {
    self.init(
      from: old, to: new, sectionRule: ClosureRule(id: sectionID, isUnchanged: isSectionUnchanged),
      rows: rows,
      rowRule: ClosureRule(id: rowID, isUnchanged: isUnchanged), options: options)
  }

  @inlinable
  init<Sections: RandomAccessCollection, Rows: RandomAccessCollection>(
    from old: Sections, to new: Sections, sectionRule: some MatchingRule<Sections.Element>,
    rows: (Sections.Element) -> Rows, rowRule: some MatchingRule<Rows.Element>,
    options: DiffOptions
  ) {
    let allRows = SectionedCollections(old: old.map(rows), new: new.map(rows), rule: rowRule)
    self.init(
      comparing: CollectionPair(old, new, rule: sectionRule), rows: allRows, options: options)
  }

  @inlinable
  package init(comparing sections: some ListPair, rows: some SectionedRows, options: DiffOptions) {
    var sections = sections
    var matching = Matching(&sections, options: options)
    let updated = matching.findUpdates(in: sections, options: options)
    var edits = RowEdits()
    matching.forEachCandidate(in: sections) { old, new in
      edits.add(rows.changes(old: old, new: new, options: options), from: old, to: new)
    }
    if options.detectsMoves { edits.matchAcrossSections(rows, sections: matching) }
    self.init(
      sections: Changes(
        sorted: matching.deleted, matching.inserted, matching.moved, updated,
        isShortest: matching.isShortest),
      rows: edits.finish())
  }
}
