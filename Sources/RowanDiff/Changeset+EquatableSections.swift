/// A section is updated if it is unequal to the old one, once that has been given its rows.
///
/// Each of these costs what ``Changes`` does, for the sections and for the rows of each.
extension Changeset {
  /// Finds the fewest edits between two lists of `Equatable` sections, matching sections and rows by their `id`.
  ///
  /// ```swift
  /// let changeset = Changeset(from: old, to: new, rows: \.chores)
  /// ```
  @inlinable
  public init<Sections: RandomAccessCollection, Rows: RandomAccessCollection>(
    from old: Sections, to new: Sections, rows: WritableKeyPath<Sections.Element, Rows>,
    options: DiffOptions = DiffOptions()
  ) where Sections.Element: Identifiable & Equatable, Rows.Element: Identifiable & Equatable {
    self.init(
      from: old, to: new, rows: { $0[keyPath: rows] },
      isSectionUnchanged: Self.equality(apartFrom: rows), options: options)
  }

  /// The same, matching by the given ids.
  @inlinable
  public init<Sections: RandomAccessCollection, Rows: RandomAccessCollection>(
    from old: Sections, to new: Sections, sectionID: @escaping (Sections.Element) -> some Hashable,
    rows: WritableKeyPath<Sections.Element, Rows>, rowID: @escaping (Rows.Element) -> some Hashable,
    options: DiffOptions = DiffOptions()
  ) where Sections.Element: Equatable, Rows.Element: Equatable {
    self.init(
      from: old, to: new, sectionID: sectionID, rows: { $0[keyPath: rows] }, rowID: rowID,
      isSectionUnchanged: Self.equality(apartFrom: rows), options: options)
  }

  /// The same, with your own test of which rows are updated.
  @inlinable
  public init<Sections: RandomAccessCollection, Rows: RandomAccessCollection>(
    from old: Sections, to new: Sections, rows: WritableKeyPath<Sections.Element, Rows>,
    isUnchanged: @escaping (Rows.Element, Rows.Element) -> Bool,
    options: DiffOptions = DiffOptions()
  ) where Sections.Element: Identifiable & Equatable, Rows.Element: Identifiable {
    self.init(
      from: old, to: new, sectionID: { $0.id }, rows: rows, rowID: { $0.id },
      isUnchanged: isUnchanged, options: options)
  }

  /// The same, matching by the given ids, and with your own test of which rows are updated.
  @inlinable
  public init<Sections: RandomAccessCollection, Rows: RandomAccessCollection>(
    from old: Sections, to new: Sections, sectionID: @escaping (Sections.Element) -> some Hashable,
    rows: WritableKeyPath<Sections.Element, Rows>, rowID: @escaping (Rows.Element) -> some Hashable,
    isUnchanged: @escaping (Rows.Element, Rows.Element) -> Bool,
    options: DiffOptions = DiffOptions()
  ) where Sections.Element: Equatable {
    self.init(
      from: old, to: new, sectionID: sectionID, rows: { $0[keyPath: rows] }, rowID: rowID,
      isUnchanged: isUnchanged,
      isSectionUnchanged: Self.equality(apartFrom: rows), options: options)
  }

  /// A write through a class would change the user's object and not a copy, so such sections are compared whole.
  @inlinable
  static func equality<Section: Equatable, Rows>(apartFrom rows: WritableKeyPath<Section, Rows>)
    -> (Section, Section) -> Bool
  {
    guard !(rows is ReferenceWritableKeyPath<Section, Rows>) else { return { $0 == $1 } }
    return { old, new in
      var section = old
      section[keyPath: rows] = new[keyPath: rows]
      return section == new
    }
  }
}

/// These exist only to give a clear error.
@available(
  *, unavailable,
  message:
    "Rowan cannot compare these sections apart from their rows. Make them an Equatable struct and give rows: the key path of a var, or add isSectionUnchanged: { $0.title == $1.title }."
)
extension Changeset {
  /// Not without `isSectionUnchanged`.
  public init<Sections: RandomAccessCollection, Rows: RandomAccessCollection>(
    from old: Sections, to new: Sections, rows: (Sections.Element) -> Rows,
    isUnchanged: ((Rows.Element, Rows.Element) -> Bool)? = nil, options: DiffOptions = DiffOptions()
  ) { self.init() }

  /// Not without `isSectionUnchanged`.
  public init<Sections: RandomAccessCollection, Rows: RandomAccessCollection>(
    from old: Sections, to new: Sections, sectionID: (Sections.Element) -> some Hashable,
    rows: (Sections.Element) -> Rows, rowID: (Rows.Element) -> some Hashable,
    isUnchanged: ((Rows.Element, Rows.Element) -> Bool)? = nil, options: DiffOptions = DiffOptions()
  ) { self.init() }
}
