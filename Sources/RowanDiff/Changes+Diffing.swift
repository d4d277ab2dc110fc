extension Changes where Position == Int {
  /// Finds the fewest edits between two collections, matching elements by their `id`.
  ///
  /// Positions count from zero, in slices too.
  ///
  /// - Complexity: O(*n*) for few edits and O(*n* log *n*) for any number. Where ids repeat
  ///   heavily, up to O(*n*² / 64). Memory is always O(*n*). Two versions of one ``RowArray`` cost
  ///   O(log *n*) for each of a few edits.
  @inlinable
  public init<Old: RandomAccessCollection, New: RandomAccessCollection>(
    from old: Old, to new: New, options: DiffOptions = DiffOptions()
  ) where Old.Element == New.Element, Old.Element: Identifiable & Equatable {
    self.init(comparing: CollectionPair(old, new, rule: IdentifiableRule()), options: options)
  }

  /// Finds the fewest edits between two collections whose elements are their own ids.
  ///
  /// There are no updates, since elements that match are equal.
  ///
  /// - Complexity: As for identifiable elements.
  @inlinable @_disfavoredOverload
  public init<Old: RandomAccessCollection, New: RandomAccessCollection>(
    from old: Old, to new: New, options: DiffOptions = DiffOptions()
  ) where Old.Element == New.Element, Old.Element: Hashable {
    self.init(comparing: CollectionPair(old, new, rule: ValueRule()), options: options)
  }

  /// Finds the fewest edits between two collections, matching elements by the given id.
  ///
  /// - Complexity: As for identifiable elements.
  @inlinable
  public init<Old: RandomAccessCollection, New: RandomAccessCollection>(
    from old: Old, to new: New, id: @escaping (Old.Element) -> some Hashable,
    options: DiffOptions = DiffOptions()
  ) where Old.Element == New.Element, Old.Element: Equatable {
    self.init(comparing: CollectionPair(old, new, rule: IDRule(id)), options: options)
  }

  /// Finds the fewest edits between two collections, with your own test of what is an update.
  ///
  /// - Complexity: As for identifiable elements.
  @inlinable
  public init<Old: RandomAccessCollection, New: RandomAccessCollection>(
    from old: Old, to new: New, id: @escaping (Old.Element) -> some Hashable,
    isUnchanged: @escaping (Old.Element, Old.Element) -> Bool,
    options: DiffOptions = DiffOptions()
  ) where Old.Element == New.Element {
    let rule = ClosureRule(id: id, isUnchanged: isUnchanged)
    self.init(comparing: CollectionPair(old, new, rule: rule), options: options)
  }

  @inlinable
  package init(comparing lists: some ListPair, options: DiffOptions) {
    var lists = lists
    var matching = Matching(&lists, options: options)
    let updated = matching.findUpdates(in: lists, options: options)
    self.init(
      sorted: matching.deleted, matching.inserted, matching.moved, updated,
      isShortest: matching.isShortest)
  }
}
