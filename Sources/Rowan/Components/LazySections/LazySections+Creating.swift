extension LazySections {
  /// Creates a section for each identifiable element, of identifiable rows.
  @inlinable @inline(__always)
  public init<Rows: RandomAccessCollection>(
    _ data: some RandomAccessCollection<Element>, rows: KeyPath<Element, Rows>,
    layout: SectionLayout = .stack(), rowHeight: Double? = nil,
    @ComponentBuilder header: @escaping (Element) -> some Component,
    @ComponentBuilder row: @escaping (Rows.Element) -> some Component
  ) where Element: Identifiable, Rows.Element: Identifiable & Equatable {
    self.init(
      data, id: \.id, rows: rows, rowID: \.id, layout: layout, rowHeight: rowHeight, header: header,
      row: row)
  }

  /// Creates a section of identifiable rows for each element, with the id at a key path.
  @inlinable @inline(__always)
  public init<Rows: RandomAccessCollection>(
    _ data: some RandomAccessCollection<Element>, id: KeyPath<Element, some Hashable>,
    rows: KeyPath<Element, Rows>, layout: SectionLayout = .stack(), rowHeight: Double? = nil,
    @ComponentBuilder header: @escaping (Element) -> some Component,
    @ComponentBuilder row: @escaping (Rows.Element) -> some Component
  ) where Rows.Element: Identifiable & Equatable {
    self.init(
      data, id: id, rows: rows, rowID: \.id, layout: layout, rowHeight: rowHeight, header: header,
      row: row)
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
    @ComponentBuilder header: @escaping (Element) -> some Component,
    @ComponentBuilder row: @escaping (Rows.Element) -> some Component
  ) where Rows.Element: Equatable {
    // A computed property, or one of a class, may give other rows for the same element.
    guard MemoryLayout<Element>.offset(of: rows) != nil else {
      self.init(
        data, id: { $0[keyPath: id] }, rows: { $0[keyPath: rows] }, rowID: rowID, layout: layout,
        rowHeight: rowHeight, header: header, row: row)
      return
    }
    let rule = SectionRule(
      id: { (element: Element) in element[keyPath: id] }, rows: { $0[keyPath: rows] },
      rowRule: IDRule { (row: Rows.Element) in row[keyPath: rowID] })
    let source = rule.source(
      over: data, model: Element.self, keyPaths: (.keyPath(id), [rows, rowID]), layout: layout,
      rowHeight: rowHeight, row: row)
    self.init(source) { data[offset: $0] }
    self = self.header(header)
  }

  /// Creates a section for each identifiable element, of the identifiable rows that a closure finds.
  ///
  /// - Complexity: O(*s*) for *s* sections.
  @inlinable @_disfavoredOverload
  public init<Rows: RandomAccessCollection>(
    _ data: some RandomAccessCollection<Element>, rows: (Element) -> Rows,
    layout: SectionLayout = .stack(), rowHeight: Double? = nil,
    @ComponentBuilder header: @escaping (Element) -> some Component,
    @ComponentBuilder row: @escaping (Rows.Element) -> some Component
  ) where Element: Identifiable, Rows.Element: Identifiable & Equatable {
    self.init(
      data, id: { $0.id }, rows: rows, rowID: \.id, layout: layout, rowHeight: rowHeight,
      header: header, row: row)
  }

  /// Creates a section for each element, with the id and the identifiable rows that closures find.
  ///
  /// - Complexity: O(*s*) for *s* sections.
  @inlinable @_disfavoredOverload
  public init<Rows: RandomAccessCollection>(
    _ data: some RandomAccessCollection<Element>, id: (Element) -> some Hashable,
    rows: (Element) -> Rows, layout: SectionLayout = .stack(), rowHeight: Double? = nil,
    @ComponentBuilder header: @escaping (Element) -> some Component,
    @ComponentBuilder row: @escaping (Rows.Element) -> some Component
  ) where Rows.Element: Identifiable & Equatable {
    self.init(
      data, id: id, rows: rows, rowID: \.id, layout: layout, rowHeight: rowHeight, header: header,
      row: row)
  }

  /// Creates a section for each element, with the id and the rows that closures find.
  ///
  /// - Complexity: O(*s*) for *s* sections.
  @inlinable @_disfavoredOverload
  public init<Rows: RandomAccessCollection>(
    _ data: some RandomAccessCollection<Element>, id: (Element) -> some Hashable,
    rows: (Element) -> Rows, rowID: KeyPath<Rows.Element, some Hashable>,
    layout: SectionLayout = .stack(), rowHeight: Double? = nil,
    @ComponentBuilder header: @escaping (Element) -> some Component,
    @ComponentBuilder row: @escaping (Rows.Element) -> some Component
  ) where Rows.Element: Equatable {
    let sections = data.map { ReadSection(element: $0, id: id($0), rows: rows($0)) }
    let source = ReadSection.rule(
      for: sections, rowRule: IDRule { (row: Rows.Element) in row[keyPath: rowID] }
    ).source(
      over: sections, model: Element.self, keyPaths: (.type, [rowID]), layout: layout,
      rowHeight: rowHeight, row: row)
    self.init(source) { sections[$0].element }
    self = self.header(header)
  }
}

extension LazySections {
  /// Creates a section with no header for each identifiable element.
  @inlinable @inline(__always)
  public init<Rows: RandomAccessCollection>(
    _ data: some RandomAccessCollection<Element>, rows: KeyPath<Element, Rows>,
    layout: SectionLayout = .stack(), rowHeight: Double? = nil,
    @ComponentBuilder row: @escaping (Rows.Element) -> some Component
  ) where Element: Identifiable, Rows.Element: Identifiable & Equatable {
    self.init(data, rows: rows, layout: layout, rowHeight: rowHeight, header: { _ in }, row: row)
  }

  /// Creates a section with no header for each element, with the id at a key path.
  @inlinable @inline(__always)
  public init<Rows: RandomAccessCollection>(
    _ data: some RandomAccessCollection<Element>, id: KeyPath<Element, some Hashable>,
    rows: KeyPath<Element, Rows>, layout: SectionLayout = .stack(), rowHeight: Double? = nil,
    @ComponentBuilder row: @escaping (Rows.Element) -> some Component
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
    @ComponentBuilder row: @escaping (Rows.Element) -> some Component
  ) where Rows.Element: Equatable {
    self.init(
      data, id: id, rows: rows, rowID: rowID, layout: layout, rowHeight: rowHeight,
      header: { _ in }, row: row)
  }
}
