import RowanStorage

extension LazySections {
  /// Creates a section for each identifiable element, of identifiable rows.
  @inlinable @inline(__always)
  public init<Rows: RandomAccessCollection>(
    _ data: some RandomAccessCollection<Element>, rows: KeyPath<Element, Rows>,
    layout: SectionLayout = .stack(), rowHeight: Double? = nil,
    @LazyRowBuilder header: @escaping (Element) -> some Component,
    @LazyRowBuilder row: @escaping (Rows.Element) -> some Component
  ) where Element: Identifiable, Rows.Element: Identifiable & Equatable {
    self.init(
      data, ids: Identification(), rows: rows, rowIDs: Identification(), layout: layout,
      rowHeight: rowHeight, header: header, row: row)
  }

  /// Creates a section of identifiable rows for each element, with the id at a key path.
  @inlinable @inline(__always)
  public init<Rows: RandomAccessCollection>(
    _ data: some RandomAccessCollection<Element>, id: KeyPath<Element, some Hashable>,
    rows: KeyPath<Element, Rows>, layout: SectionLayout = .stack(), rowHeight: Double? = nil,
    @LazyRowBuilder header: @escaping (Element) -> some Component,
    @LazyRowBuilder row: @escaping (Rows.Element) -> some Component
  ) where Rows.Element: Identifiable & Equatable {
    self.init(
      data, ids: Identification(id), rows: rows, rowIDs: Identification(), layout: layout,
      rowHeight: rowHeight, header: header, row: row)
  }

  /// Creates a section for each element, with the ids at key paths, such as `\.self`.
  ///
  /// - Parameters:
  ///   - data: The elements.
  ///   - id: Leads to an element's id.
  ///   - rows: Leads to the elements of its rows.
  ///   - rowID: Leads to the id of one of those.
  ///   - layout: The layout of each section.
  ///   - rowHeight: The height of every row, so that none is measured. Nil lets each size itself.
  ///   - header: Makes an element's header, which is exactly one row. An empty closure makes none.
  ///   - row: Makes a row. This and `header` may run at any time, and for an element of an earlier render.
  @inlinable @inline(__always)
  public init<Rows: RandomAccessCollection>(
    _ data: some RandomAccessCollection<Element>, id: KeyPath<Element, some Hashable>,
    rows: KeyPath<Element, Rows>, rowID: KeyPath<Rows.Element, some Hashable>,
    layout: SectionLayout = .stack(), rowHeight: Double? = nil,
    @LazyRowBuilder header: @escaping (Element) -> some Component,
    @LazyRowBuilder row: @escaping (Rows.Element) -> some Component
  ) where Rows.Element: Equatable {
    self.init(
      data, ids: Identification(id), rows: rows, rowIDs: Identification(rowID), layout: layout,
      rowHeight: rowHeight, header: header, row: row)
  }

  /// Creates a section for each identifiable element, of the identifiable rows that a closure finds.
  ///
  /// - Complexity: O(*s*) for *s* sections.
  @inlinable @_disfavoredOverload
  public init<Rows: RandomAccessCollection>(
    _ data: some RandomAccessCollection<Element>, rows: (Element) -> Rows,
    layout: SectionLayout = .stack(), rowHeight: Double? = nil,
    @LazyRowBuilder header: @escaping (Element) -> some Component,
    @LazyRowBuilder row: @escaping (Rows.Element) -> some Component
  ) where Element: Identifiable, Rows.Element: Identifiable & Equatable {
    self.init(
      reading: data, id: { $0.id }, rows: rows, rowIDs: Identification(), layout: layout,
      rowHeight: rowHeight, header: header, row: row)
  }

  /// Creates a section for each element, with the id and the identifiable rows that closures find.
  ///
  /// - Complexity: O(*s*) for *s* sections.
  @inlinable @_disfavoredOverload
  public init<Rows: RandomAccessCollection>(
    _ data: some RandomAccessCollection<Element>, id: (Element) -> some Hashable,
    rows: (Element) -> Rows, layout: SectionLayout = .stack(), rowHeight: Double? = nil,
    @LazyRowBuilder header: @escaping (Element) -> some Component,
    @LazyRowBuilder row: @escaping (Rows.Element) -> some Component
  ) where Rows.Element: Identifiable & Equatable {
    self.init(
      reading: data, id: id, rows: rows, rowIDs: Identification(), layout: layout,
      rowHeight: rowHeight, header: header, row: row)
  }

  /// Creates a section for each element, with the id and the rows that closures find.
  ///
  /// - Complexity: O(*s*) for *s* sections.
  @inlinable @_disfavoredOverload
  public init<Rows: RandomAccessCollection>(
    _ data: some RandomAccessCollection<Element>, id: (Element) -> some Hashable,
    rows: (Element) -> Rows, rowID: KeyPath<Rows.Element, some Hashable>,
    layout: SectionLayout = .stack(), rowHeight: Double? = nil,
    @LazyRowBuilder header: @escaping (Element) -> some Component,
    @LazyRowBuilder row: @escaping (Rows.Element) -> some Component
  ) where Rows.Element: Equatable {
    self.init(
      reading: data, id: id, rows: rows, rowIDs: Identification(rowID), layout: layout,
      rowHeight: rowHeight, header: header, row: row)
  }
}

extension LazySections {
  /// Creates a section with no header for each identifiable element.
  @inlinable @inline(__always)
  public init<Rows: RandomAccessCollection>(
    _ data: some RandomAccessCollection<Element>, rows: KeyPath<Element, Rows>,
    layout: SectionLayout = .stack(), rowHeight: Double? = nil,
    @LazyRowBuilder row: @escaping (Rows.Element) -> some Component
  ) where Element: Identifiable, Rows.Element: Identifiable & Equatable {
    self.init(data, rows: rows, layout: layout, rowHeight: rowHeight, header: { _ in }, row: row)
  }

  /// Creates a section with no header for each element, with the id at a key path.
  @inlinable @inline(__always)
  public init<Rows: RandomAccessCollection>(
    _ data: some RandomAccessCollection<Element>, id: KeyPath<Element, some Hashable>,
    rows: KeyPath<Element, Rows>, layout: SectionLayout = .stack(), rowHeight: Double? = nil,
    @LazyRowBuilder row: @escaping (Rows.Element) -> some Component
  ) where Rows.Element: Identifiable & Equatable {
    self.init(
      data, id: id, rows: rows, layout: layout, rowHeight: rowHeight, header: { _ in }, row: row)
  }

  /// Creates a section with no header for each element, with the ids at key paths.
  @inlinable @inline(__always)
  public init<Rows: RandomAccessCollection>(
    _ data: some RandomAccessCollection<Element>, id: KeyPath<Element, some Hashable>,
    rows: KeyPath<Element, Rows>, rowID: KeyPath<Rows.Element, some Hashable>,
    layout: SectionLayout = .stack(), rowHeight: Double? = nil,
    @LazyRowBuilder row: @escaping (Rows.Element) -> some Component
  ) where Rows.Element: Equatable {
    self.init(
      data, id: id, rows: rows, rowID: rowID, layout: layout, rowHeight: rowHeight,
      header: { _ in }, row: row)
  }
}

extension LazySections {
  @inlinable @inline(__always)
  init<Rows: RandomAccessCollection>(
    _ data: some RandomAccessCollection<Element>, ids: Identification<some MatchingRule<Element>>,
    rows: KeyPath<Element, Rows>, rowIDs: Identification<some MatchingRule<Rows.Element>>,
    layout: SectionLayout, rowHeight: Double?, header: @escaping (Element) -> some Component,
    row: @escaping (Rows.Element) -> some Component
  ) {
    let rule = SectionRule(ids, rows: rows, rowIDs)
    // A computed property, or one of a class, may give other rows for the same element.
    guard rule.rows.isStored else {
      self.init(
        reading: data, id: { rule.id(of: $0) }, rows: { $0[keyPath: rows] }, rowIDs: rowIDs,
        layout: layout, rowHeight: rowHeight, header: header, row: row)
      return
    }
    let source = rule.source(
      over: data, model: Element.self, layout: layout, rowHeight: rowHeight, content: row)
    self.init(source) { data[offset: $0] }
    self = self.header(header)
  }

  @inlinable
  init<ID: Hashable, Rows: RandomAccessCollection>(
    reading data: some RandomAccessCollection<Element>, id: (Element) -> ID,
    rows: (Element) -> Rows,
    rowIDs: Identification<some MatchingRule<Rows.Element>>, layout: SectionLayout,
    rowHeight: Double?,
    header: @escaping (Element) -> some Component, row: @escaping (Rows.Element) -> some Component
  ) {
    let sections = data.mapInOrder { ReadSection(element: $0, id: id($0), rows: rows($0)) }
    let rule = SectionRule(Identification(), rows: \ReadSection<Element, ID, Rows>.rows, rowIDs)
    let source = rule.source(
      over: sections, model: Element.self, layout: layout, rowHeight: rowHeight, content: row)
    self.init(source) { sections[$0].element }
    self = self.header(header)
  }
}
