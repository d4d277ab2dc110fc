import RowanStorage

/// How the elements of a `LazySections` are matched and compared, and how their rows are found.
///
/// It is all inlinable, so that the loops over every section are compiled for the user's types.
@usableFromInline
struct SectionRule<OwnRule: MatchingRule, Rows: RandomAccessCollection, RowRule: MatchingRule>:
  MatchingRule
where RowRule.Element == Rows.Element {
  @usableFromInline typealias Element = OwnRule.Element

  @usableFromInline let own: Identification<OwnRule>
  @usableFromInline let rows: Field<Element, Rows>
  @usableFromInline let row: Identification<RowRule>

  @inlinable
  init(_ own: Identification<OwnRule>, rows: KeyPath<Element, Rows>, _ row: Identification<RowRule>)
  {
    self.own = own
    self.rows = Field(rows)
    self.row = row
  }

  @inlinable func id(of element: Element) -> OwnRule.ID { own.rule.id(of: element) }

  /// An element's `==` may leave out its rows.
  @inlinable
  func isUnchanged(_ old: Element, _ new: Element) -> Bool {
    guard own.rule.isUnchanged(old, new) else { return false }
    let pair = CollectionPair(rows.read(from: old), rows.read(from: new), rule: row.rule)
    guard !pair.old.sharesStorage(with: pair.new) else { return true }
    return pair.oldCount == pair.newCount
      && pair.unequalOffsets(in: Run(old: 0, new: 0, count: pair.newCount)).isEmpty
  }

  @MainActor @inlinable @inline(__always)
  func source<Content: Component>(
    over elements: some RandomAccessCollection<Element>, model: Any.Type, layout: SectionLayout,
    rowHeight: Double?, content: @escaping (Rows.Element) -> Content
  ) -> LazySectionsSource {
    let data = CollectionData(
      elements, rule: self, idOrigin: own.origin, loops: .init(), model: model,
      isComparedByRendering: true)
    return LazySectionsSource(
      data, rows: sectionRows(of: elements), rowType: Content.self, layout: layout,
      rowHeight: rowHeight
    ) { index in
      let rows = rows.read(from: elements[offset: index])
      return LazySource(rowData(rows), rowHeight: nil) { content(rows[offset: $0]) }
    }
  }

  @inlinable @inline(__always)
  func rowData(_ rows: Rows) -> RowData {
    CollectionData(rows, rule: row.rule, idOrigin: row.origin, loops: .init())
  }

  @inlinable @inline(__always)
  func sectionRows(of elements: some RandomAccessCollection<Element>) -> SectionRows {
    SectionRows(model: Rows.Element.self, origins: [.keyPath(rows.keyPath), row.origin]) { index in
      rowData(rows.read(from: elements[offset: index]))
    } counts: { indices in
      let counts =
        indices.count == elements.count
        ? elements.mapInOrder { rows.read(from: $0).count }
        : indices.map { rows.read(from: elements[offset: $0]).count }
      return RowCount.runs(counts)
    } sections: { id in
      guard type(of: id) == RowRule.ID.self, let id = id as? RowRule.ID else { return [] }
      var found: [Int] = []
      for (index, element) in elements.enumerated()
      where rows.read(from: element).contains(where: { row.rule.id(of: $0) == id }) {
        found.append(index)
      }
      return found
    }
  }
}

/// A way to find ids, and where it comes from.
@usableFromInline
struct Identification<Rule: MatchingRule> {
  @usableFromInline let rule: Rule
  @usableFromInline let origin: IDOrigin

  @inlinable
  init<Element>() where Rule == IdentifiableRule<Element> {
    rule = IdentifiableRule()
    origin = .type
  }

  @inlinable
  init<Element, ID>(_ id: KeyPath<Element, ID>) where Rule == KeyPathRule<Element, ID> {
    rule = KeyPathRule(id)
    origin = .keyPath(id)
  }
}

/// An element with the id and the rows that it had in one render.
@usableFromInline
struct ReadSection<Element: Equatable, ID: Hashable, Rows: RandomAccessCollection>: Identifiable,
  Equatable
{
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
}
