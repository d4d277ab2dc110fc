/// One title of a list's index, and the flat section that it leads to.
struct IndexEntry: Equatable {
  let title: String
  let section: Int
}

extension ListSnapshot {
  /// The titles of the index, in the order of their sections, each once.
  ///
  /// - Complexity: O(*t*) for *t* titles.
  public var indexTitles: [String] { index.map(\.title) }

  /// The index of the first flat section that has this title.
  ///
  /// - Complexity: O(*t*) for *t* titles.
  public func section(forIndexTitle title: String) -> Int? {
    index.first { $0.title == title }?.section
  }
}
