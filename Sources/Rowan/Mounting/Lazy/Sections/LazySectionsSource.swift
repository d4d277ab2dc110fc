import RowanStorage

/// What one render of a `LazySections` says: its elements, and how to make a section of each.
@MainActor @usableFromInline
struct LazySectionsSource {
  var data: RowData
  let rows: SectionRows
  /// The component's own type does not say this, so it may change from one render to the next.
  let rowType: ObjectIdentifier
  /// Makes the rows of the section at an index.
  let content: (Int) -> LazySource
  let statement: Int = BuilderPosition.statement
  var rowHeight: Double?
  var header: LazySource?
  var footer: LazySource?
  /// The layout and the background of every section.
  var attributes: _SectionAttributes
  /// Each gives the section at an index one of its handlers.
  var handlers: [(Int, inout SectionHandlers) -> Void] = []
  var titles: TitleSource?
  var prefetch: (@MainActor (Int, Range<Int>) async -> Void)?

  @usableFromInline
  init(
    _ data: RowData, rows: SectionRows, rowType: Any.Type, layout: SectionLayout,
    rowHeight: Double?,
    content: @escaping (Int) -> LazySource
  ) {
    self.data = data
    self.rows = rows
    self.rowType = ObjectIdentifier(rowType)
    self.content = content
    self.rowHeight = rowHeight
    attributes = _SectionAttributes(layout: layout)
  }

  /// This source with a count and sizes that the layout can use.
  func checked(log: DiagnosticLog) -> LazySectionsSource {
    let owner = "A LazySections"
    var source = self
    var check = SizeCheck()
    source.data = data.checked(in: owner, log: log)
    if source.data !== data { source.titles = nil }
    source.rowHeight = rowHeight.flatMap { LazySource.checked(rowHeight: $0, in: owner, log: log) }
    source.attributes.layout = attributes.layout.checked(by: &check)
    source.attributes.background = attributes.background?.checked(by: &check)
    log.add(Diagnostic(check, in: owner))
    return source
  }

  /// The headers or the footers, over the very data that the sections have.
  func headings(_ headings: LazySource?) -> LazySource? {
    var headings = headings
    headings?.data = data
    headings?.isHeading = true
    return headings
  }

  func rows(at index: Int, key: Key, in series: LazyRowsID) -> LazySource {
    var rows = content(index)
    rows.statement = statement
    rows.rowHeight = rowHeight
    rows.series = series
    rows.series?.section = key
    if let prefetch { rows.prefetch = { await prefetch(index, $0) } }
    return rows
  }

  /// The section at an index, with only what its node keeps: its rows and its handlers.
  func section(at index: Int, key: Key, in series: LazyRowsID) -> ListSection<MountedRows> {
    var attributes = _SectionAttributes(layout: .stack())
    if !handlers.isEmpty {
      var own = SectionHandlers()
      for add in handlers { add(index, &own) }
      attributes.handlers = Boxed(own)
    }
    return ListSection(attributes, rows: MountedRows(source: rows(at: index, key: key, in: series)))
  }
}
