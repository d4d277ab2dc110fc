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
  /// Makes the edits, taking inserted and updated elements from `new` and keeping all others.
  ///
  /// - Throws: If the changes do not fit the two lists. The array is then as it was.
  /// - Complexity: O(*n* + *k* log *k*) for *k* edits.
  public mutating func apply(
    _ changes: Changes<Int>, from new: some RandomAccessCollection<Element>
  ) throws(ChangesetError) {
    try changes.validate(noun: "element", oldCount: count, newCount: new.count)
    var result = zip(changes.origins(newCount: new.count), new).map { origin, element in
      origin.map { self[$0] } ?? element
    }
    for update in changes.updated { result[update.to] = new[offset: update.to] }
    self = result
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
    func removal(_ from: Int, _ to: Int?) -> Change {
      .remove(offset: from, element: old[offset: from], associatedWith: to)
    }
    func insertion(_ from: Int?, _ to: Int) -> Change {
      .insert(offset: to, element: new[offset: to], associatedWith: from)
    }
    var edits = changes.deleted.map { removal($0, nil) }
    edits += changes.inserted.map { insertion(nil, $0) }
    for pair in Set(changes.moved + changes.updated) {
      edits += [removal(pair.from, pair.to), insertion(pair.from, pair.to)]
    }
    // Validation has ruled out all that this initializer refuses.
    self.init(edits)!
  }
}
