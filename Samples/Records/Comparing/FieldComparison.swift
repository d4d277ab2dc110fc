/// One place at which two records differ.
public struct FieldChange {
  /// The way to it as UTF-8, such as `name.native[2]`.
  public let pathBytes: [UInt8]
  /// Whether it lies inside one of the record's own fields.
  public let isNested: Bool
  /// What was there, if anything.
  public let old: Value?
  /// What is there now, if anything.
  public let new: Value?

  /// The way to it.
  public var path: String { String(decoding: pathBytes, as: UTF8.self) }
}

/// Says what counts as a difference between two records.
public struct FieldComparison: Sendable {
  private let ignoredPaths: [String]
  let ignored: FieldNames
  /// More of the record's own fields to leave out. Their names are no paths, whatever dots they have.
  private(set) var ignoredOwn: FieldNames = FieldNames([])
  let isNumeric: Bool

  /// Creates a comparison.
  ///
  /// - Parameters:
  ///   - paths: The fields to leave out. `items.seen` is that field of every element of `items`.
  ///   - isNumeric: Whether two spellings of one number are the same.
  public init(ignoring paths: [String] = [], isNumeric: Bool = false) {
    ignoredPaths = paths
    ignored = FieldNames(paths)
    self.isNumeric = isNumeric
  }

  /// The same comparison, leaving out just these of the record's own fields too.
  public func ignoringOwnFields(_ names: [String]) -> FieldComparison {
    var copy = self
    copy.ignoredOwn = FieldNames(names)
    return copy
  }

  /// Whether a field of a record's own is left out.
  public func ignores(_ name: Value) -> Bool { ignored.contains(name) }

  /// Whether two values have no difference.
  public func areSame(_ old: Value?, _ new: Value?) -> Bool {
    old == new || isLenient && changes(from: old, to: new, limit: 1).isEmpty
  }

  /// Whether two records have no difference.
  public func areSame(_ old: Record, _ new: Record) -> Bool {
    old.stored == new.stored || isLenient && areSame(old.fields, new.fields)
  }

  private var isLenient: Bool { isNumeric || !ignored.isEmpty || !ignoredOwn.isEmpty }

  /// Visits the innermost places at which two values differ, in order of name, for as long as `visit` returns true.
  public func forEachChange(from old: Value?, to new: Value?, _ visit: (FieldChange) -> Bool) {
    withoutActuallyEscaping(visit) { visit in
      var finder = ChangeFinder(self, visit: visit)
      finder.compare(old, new)
    }
  }

  /// The first of those places.
  public func changes(from old: Value?, to new: Value?, limit: Int) -> [FieldChange] {
    var changes: [FieldChange] = []
    forEachChange(from: old, to: new) { change in
      changes.append(change)
      return changes.count < limit
    }
    return changes
  }

  /// The ignored paths that none of some values has.
  public func unusedPaths(in values: some Collection<Value?>) -> [String] {
    ignoredPaths.filter { path in !values.contains { $0?.hasField(at: path[...]) == true } }
  }
}
