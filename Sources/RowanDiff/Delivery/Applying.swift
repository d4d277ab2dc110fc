extension Changes where Position == Int {
  /// The old position of each new element, or nil for one that is inserted.
  ///
  /// - Complexity: O(*n* + *k* log *k*) for *k* edits.
  package func origins(newCount: Int) -> [Int?] {
    var (leaving, arriving) = (leaving[...], arriving[...])
    var source = 0
    var origins: [Int?] = (0..<newCount).map { target in
      if arriving.first == target {
        arriving.removeFirst()
        return nil
      }
      while leaving.first == source { source = leaving.removeFirst() + 1 }
      source += 1
      return source - 1
    }
    for move in moved { origins[move.to] = move.from }
    return origins
  }
}

extension Array {
  /// Makes the edits, which leaves this array equal to `new`, whatever it held.
  ///
  /// An element that the changes keep is taken from `new` only if it is unequal there, so objects
  /// that are equal keep their identity.
  ///
  /// - Throws: If the changes do not fit the two lists. The array is then as it was.
  /// - Complexity: O(*n* + *k* log *k*) for *k* edits.
  public mutating func apply(
    _ changes: Changes<Int>, from new: some RandomAccessCollection<Element>
  ) throws(ChangesetError) where Element: Equatable {
    try changes.validate(noun: "element", oldCount: count, newCount: new.count)
    var result = zip(changes.origins(newCount: new.count), new).map { origin, element in
      origin.flatMap { self[$0] == element ? self[$0] : nil } ?? element
    }
    for update in changes.updated { result[update.to] = new[offset: update.to] }
    self = result
  }

  /// Checks that the changes fit, and takes every element from `new`, since nothing can show that
  /// an old one is the same.
  ///
  /// - Throws: If the changes do not fit the two lists. The array is then as it was.
  /// - Complexity: O(*n* + *k* log *k*) for *k* edits.
  public mutating func apply(
    _ changes: Changes<Int>, from new: some RandomAccessCollection<Element>
  ) throws(ChangesetError) {
    try changes.validate(noun: "element", oldCount: count, newCount: new.count)
    self = Array(new)
  }
}

extension Array {
  /// Makes the edits in an array of sections, which leaves it equal to `new`, whatever it held.
  ///
  /// A row that the changeset keeps, in its section or in another, is taken from `new` only if it is
  /// unequal there, so objects that are equal keep their identity.
  ///
  /// - Throws: If the changeset does not fit the two lists. The array is then as it was.
  /// - Complexity: O(*n* log *k*) for *k* edits.
  public mutating func apply<Rows: RandomAccessCollection & RangeReplaceableCollection>(
    _ changeset: Changeset, from new: some Collection<Element>, rows: WritableKeyPath<Element, Rows>
  ) throws(ChangesetError) where Rows.Element: Equatable {
    try changeset.validate(old: self, new: new, rows: rows)
    let origins = PathMap(changeset).reversed
    let updated = Set(changeset.rows.updated.map(\.to))
    self = new.enumerated().map { index, section in
      let kept = section[keyPath: rows].enumerated().map { row, element -> Rows.Element in
        let path = RowPath(section: index, row: row)
        guard !updated.contains(path), let origin = origins.newPath(of: path) else {
          return element
        }
        let old = self[origin.section][keyPath: rows][offset: origin.row]
        return old == element ? old : element
      }
      var section = section
      section[keyPath: rows] = Rows(kept)
      return section
    }
  }

  /// Checks that the changeset fits an array of sections, and takes every section from `new`.
  ///
  /// This is for rows that cannot be compared, or cannot be set.
  ///
  /// - Throws: If the changeset does not fit the two lists. The array is then as it was.
  /// - Complexity: O((*s* + *k*) log *k*) for *s* sections and *k* edits.
  @_disfavoredOverload
  public mutating func apply(
    _ changeset: Changeset, from new: some Collection<Element>,
    rows: KeyPath<Element, some Collection>
  ) throws(ChangesetError) {
    try changeset.validate(old: self, new: new, rows: rows)
    self = Array(new)
  }
}

extension Changeset {
  fileprivate func validate<Section>(
    old: [Section], new: some Collection<Section>, rows: KeyPath<Section, some Collection>
  ) throws(ChangesetError) {
    let counts = RowCounts(
      old: old.map { $0[keyPath: rows].count }, new: new.map { $0[keyPath: rows].count })
    try validate(counts, map: PathMap(self))
  }
}

extension CollectionDifference {
  /// Converts changes to the standard library's form.
  ///
  /// That form has no updates, so a moved or updated element becomes a removal and an insertion
  /// that are associated with each other.
  ///
  /// - Throws: If the changes do not fit the two lists.
  /// - Complexity: O(*k* log *k*) for *k* edits.
  public init(
    _ changes: Changes<Int>, from old: some RandomAccessCollection<ChangeElement>,
    to new: some RandomAccessCollection<ChangeElement>
  ) throws(ChangesetError) {
    try changes.validate(noun: "element", oldCount: old.count, newCount: new.count)
    self.init(changes, replacing: changes.moved + changes.updated, from: old, to: new)
  }

  /// Converts changes to the standard library's form, which leads from `old` to `new` even if the
  /// changes were made from other lists.
  ///
  /// An element that moves, or is unequal in `new`, becomes a removal and an insertion that are
  /// associated with each other.
  ///
  /// - Throws: If the changes do not fit the two lists.
  /// - Complexity: O(*n* + *k* log *k*) for *k* edits.
  public init(
    _ changes: Changes<Int>, from old: some RandomAccessCollection<ChangeElement>,
    to new: some RandomAccessCollection<ChangeElement>
  ) throws(ChangesetError) where ChangeElement: Equatable {
    try changes.validate(noun: "element", oldCount: old.count, newCount: new.count)
    var replaced = changes.moved + changes.updated
    for case (let to, let from?) in changes.origins(newCount: new.count).enumerated()
    where old[offset: from] != new[offset: to] {
      replaced.append(.init(from: from, to: to))
    }
    self.init(changes, replacing: replaced, from: old, to: new)
  }

  private init(
    _ changes: Changes<Int>, replacing replaced: [Changes<Int>.Pair],
    from old: some RandomAccessCollection<ChangeElement>,
    to new: some RandomAccessCollection<ChangeElement>
  ) {
    func removal(_ from: Int, _ to: Int?) -> Change {
      .remove(offset: from, element: old[offset: from], associatedWith: to)
    }
    func insertion(_ from: Int?, _ to: Int) -> Change {
      .insert(offset: to, element: new[offset: to], associatedWith: from)
    }
    var edits = changes.deleted.map { removal($0, nil) }
    edits += changes.inserted.map { insertion(nil, $0) }
    for pair in Set(replaced) {
      edits += [removal(pair.from, pair.to), insertion(pair.from, pair.to)]
    }
    // Validation has ruled out all that this initializer refuses.
    self.init(edits)!
  }
}
