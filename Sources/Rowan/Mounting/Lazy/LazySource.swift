/// What one render of a `LazyRows` says: its elements, and how to make a row of each.
@MainActor @usableFromInline
struct LazySource {
  var data: RowData
  var rowHeight: Double?
  let contentType: any Component.Type
  let content: (Int) -> any Component
  /// The statement that makes the rows.
  var statement: Int = BuilderPosition.statement
  var prefetch: Prefetcher.Load?
  var outlineDrop: Boxed<OutlineDrop>?
  /// Nil unless the rows are those of a lazy section, whose node may come and go.
  var series: LazyRowsID?
  /// Whether the rows are the headers or the footers of lazy sections.
  var isHeading: Bool = false

  @usableFromInline
  init<Content: Component>(_ data: RowData, rowHeight: Double?, content: @escaping (Int) -> Content)
  {
    self.data = data
    self.rowHeight = rowHeight
    contentType = Content.self
    self.content = content
  }

  /// This source with a height and a count that the layout can use.
  func checked(log: DiagnosticLog) -> LazySource {
    var source = self
    source.data = data.checked(in: "A LazyRows", log: log)
    source.rowHeight = rowHeight.flatMap { Self.checked(rowHeight: $0, in: "A LazyRows", log: log) }
    return source
  }

  static func checked(rowHeight: Double, in owner: String, log: DiagnosticLog) -> Double? {
    var check = SizeCheck()
    let height = check.optionalSize(rowHeight, "a row height")
    log.add(Diagnostic(check, in: owner))
    return height
  }

  /// A run of these rows. Those that `build` gives no record for are rendered in a tree of their own, as for
  /// a snapshot that no live list stands behind.
  func makeRun(
    series: LazyRowsID, environment: [EnvironmentValue], log: DiagnosticLog,
    build: @escaping (LazyRun, Int) -> RowRecord? = { _, _ in nil }
  ) -> LazyRun {
    LazyRun(data: data, rowHeight: rowHeight, series: series) { index in
      HookScope.suspended { detachedRecord(at: index, environment: environment, log: log) }
    } build: { run, index in
      HookScope.suspended { build(run, index) } ?? run.detachedRecord(index)
    }
  }

  private func detachedRecord(at index: Int, environment: [EnvironmentValue], log: DiagnosticLog)
    -> RowRecord
  {
    guard data.isReadable else { return blankRecord(at: index) }
    let rows = AnyComponent(MountedRows(source: self))
    let tree = MountedTree(environment.reduce(rows) { $1($0) }, log: log)
    defer { tree.unmount() }
    let record = Fragment(tree.root).tail[0][index].record
    return isHeading
      ? RowRecord(id: record.id, row: record.row.asHeading, isFromCollection: true) : record
  }

  func blankRecord(at index: Int) -> RowRecord {
    RowRecord(id: RowID(key: data.key(at: index), place: 0), row: .blank, isFromCollection: true)
  }
}

/// Lazy rows whose types are forgotten.
struct MountedRows: Component {
  let source: LazySource

  func render(_ hooks: Hooks) -> Self { self }
  func _mount(at site: _Site) -> _Node { LazyRowsNode(source, at: site) }
  func _update(_ node: _Node) { (node as! LazyRowsNode).update(to: source) }
}

extension RowData {
  /// This data, or none if it has too many elements.
  @MainActor
  func checked(in owner: String, log: DiagnosticLog) -> RowData {
    reportFaults { log.add($0) }
    guard count > Self.limit else { return self }
    let message =
      "\(owner) has \(count) elements, more than the limit of \(Self.limit), so it shows none. "
      + "Show them a part at a time."
    log.add(Diagnostic(.badSize, message))
    return CollectionData(0..<0, rule: ValueRule(), idOrigin: .type, loops: .init())
  }
}
