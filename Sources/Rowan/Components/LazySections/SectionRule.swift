import RowanStorage

/// How the elements of a `LazySections` are matched and compared, and how their rows are found.
///
/// It is all inlinable, so that the loops over every section are compiled for the user's types.
@usableFromInline
struct SectionRule<
  Element: Equatable, ID: Hashable, Rows: RandomAccessCollection, RowRule: MatchingRule
>:
  MatchingRule
where RowRule.Element == Rows.Element {
  @usableFromInline let identify: (Element) -> ID
  @usableFromInline let rows: (Element) -> Rows
  @usableFromInline let rowRule: RowRule

  @inlinable
  init(id: @escaping (Element) -> ID, rows: @escaping (Element) -> Rows, rowRule: RowRule) {
    identify = id
    self.rows = rows
    self.rowRule = rowRule
  }

  @inlinable func id(of element: Element) -> ID { identify(element) }

  /// An element's `==` may leave out its rows.
  @inlinable
  func isUnchanged(_ old: Element, _ new: Element) -> Bool {
    guard old == new else { return false }
    let pair = CollectionPair(rows(old), rows(new), rule: rowRule)
    guard !pair.old.sharesStorage(with: pair.new) else { return true }
    return pair.oldCount == pair.newCount
      && pair.unequalOffsets(in: Run(old: 0, new: 0, count: pair.newCount)).isEmpty
  }

  /// `keyPaths` lead to a section's id, and to its rows and then their ids.
  @MainActor @inlinable @inline(__always)
  func source(
    over elements: some RandomAccessCollection<Element>, model: Any.Type,
    keyPaths: (id: IDOrigin, rows: [AnyKeyPath]), layout: SectionLayout, rowHeight: Double?,
    row: @escaping (Rows.Element) -> some Component
  ) -> LazySectionsSource {
    let data = CollectionData(
      elements, rule: self, idOrigin: keyPaths.id, loops: .init(), model: model,
      isComparedByRendering: true)
    let rowIDs = keyPaths.rows.last.map(IDOrigin.keyPath) ?? .closure
    return LazySectionsSource(
      data, rows: sectionRows(of: elements, keyPaths: keyPaths.rows, rowIDs: rowIDs),
      layout: layout,
      rowHeight: rowHeight
    ) { index in
      let rows = rows(elements[offset: index])
      let data = CollectionData(rows, rule: rowRule, idOrigin: rowIDs, loops: .init())
      return LazySource(data, rowHeight: nil) { row(rows[offset: $0]) }
    }
  }

  @inlinable @inline(__always)
  func sectionRows(
    of elements: some RandomAccessCollection<Element>, keyPaths: [AnyKeyPath], rowIDs: IDOrigin
  )
    -> SectionRows
  {
    SectionRows(model: Rows.Element.self, keyPaths: keyPaths) { index in
      CollectionData(rows(elements[offset: index]), rule: rowRule, idOrigin: rowIDs, loops: .init())
    } counts: { indices in
      var counts: [ValueRun<RowCount>] = []
      if indices.count == elements.count {
        for element in elements { counts.append(RowCount(rows(element).count), count: 1) }
      } else {
        for index in indices {
          counts.append(RowCount(rows(elements[offset: index]).count), count: 1)
        }
      }
      return counts
    } sections: { id in
      guard type(of: id) == RowRule.ID.self, let id = id as? RowRule.ID else { return [] }
      var found: [Int] = []
      for (index, element) in elements.enumerated()
      where rows(element).contains(where: { rowRule.id(of: $0) == id }) {
        found.append(index)
      }
      return found
    }
  }
}

/// An element with the id and the rows that it had in one render.
@usableFromInline
struct ReadSection<Element: Equatable, ID: Hashable, Rows: RandomAccessCollection>: Equatable {
  @usableFromInline let element: Element
  @usableFromInline let id: ID
  @usableFromInline let rows: Rows

  @inlinable
  init(element: Element, id: ID, rows: Rows) {
    self.element = element
    self.id = id
    self.rows = rows
  }

  @inlinable static func == (lhs: Self, rhs: Self) -> Bool { lhs.element == rhs.element }

  @inlinable
  static func rule<RowRule>(for sections: [Self], rowRule: RowRule) -> SectionRule<
    Self, ID, Rows, RowRule
  > {
    SectionRule(id: { $0.id }, rows: { $0.rows }, rowRule: rowRule)
  }
}
