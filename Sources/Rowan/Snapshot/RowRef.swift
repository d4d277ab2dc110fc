/// A row, header or footer of a snapshot, which may not be built yet.
enum RowRef {
  case record(RowRecord)
  case lazy(LazyRun, index: Int)

  var id: RowID {
    switch self {
    case .record(let record): record.id
    case .lazy(let run, let index): run.built[index]?.id ?? run.id(at: index)
    }
  }

  /// The id, unless only a ``RowSource`` could tell it.
  var knownID: RowID? {
    guard case .lazy(let run, let index) = self, run.isFromSource else {
      return SourceData.isUnknown(id.key) ? nil : id
    }
    guard let key = run.built[index]?.id.key ?? run.data.knownKey(at: index) else { return nil }
    return SourceData.isUnknown(key) ? nil : RowID(key: key, place: 0)
  }

  var isFromSource: Bool { if case .lazy(let run, _) = self { run.isFromSource } else { false } }
  var isLazy: Bool { if case .lazy = self { true } else { false } }

  var builtRecord: RowRecord? {
    switch self {
    case .record(let record): record
    case .lazy(let run, let index): run.built[index]
    }
  }

  /// This builds a lazy row.
  var record: RowRecord {
    switch self {
    case .record(let record): record
    case .lazy(let run, let index): run.record(at: index)
    }
  }

  /// Nil unless this is a node of an outline.
  var outlinePlace: OutlinePlace? {
    if case .lazy(let run, let index) = self { run.data.outline?(index) } else { nil }
  }

  /// The node at a depth that this one is inside, or is.
  ///
  /// - Complexity: O(*n*) in the nodes that show between the two.
  func ancestor(atDepth depth: Int) -> RowRef? {
    guard depth >= 0, case .lazy(let run, let index) = self, let place = run.data.outline else {
      return nil
    }
    return (0...index).last { place($0).depth <= depth }.map { .lazy(run, index: $0) }
  }

  /// Whether this is a node of an outline that lies below another.
  ///
  /// - Complexity: O(*n*) in the nodes that show between the two.
  func isInside(_ other: RowRef) -> Bool {
    guard case (.lazy(let run, let index), .lazy(let outerRun, let outer)) = (self, other),
      run.data === outerRun.data, let place = run.data.outline, index > outer
    else { return false }
    return (outer + 1...index).allSatisfy { place($0).depth > place(outer).depth }
  }

  /// - Complexity: O(*n*) in the descendants that show.
  var descendantCount: Int {
    guard case .lazy(let run, let index) = self, let place = run.data.outline else { return 0 }
    return (index + 1..<run.data.count).prefix { place($0).depth > place(index).depth }.count
  }

  /// The height that a `LazyRows` gives all its rows.
  var imposedHeight: Double? { if case .lazy(let run, _) = self { run.rowHeight } else { nil } }

  /// What the row asks of the layout, as far as is known without building it.
  var sizing: ItemSizing { sizing(as: builtRecord) }

  /// The same, where it has been built as `record`.
  func sizing(as record: RowRecord?) -> ItemSizing {
    var sizing = record?.sizing ?? ItemSizing()

    if let imposedHeight { sizing.setHeight(imposedHeight) }
    return isLazy ? sizing.asLazy : sizing
  }

  /// Whether a view that shows `old` can be left as it is.
  ///
  /// Two lazy rows of one list differ if their elements do, or if they are built and look different. A new one that
  /// comes from other code is built to find out, but never an old one, whose closure may read what has since gone.
  /// Those of two lists are always built.
  @MainActor
  static func isUnchanged(_ old: RowRef, _ new: RowRef) -> Bool {
    if case (.lazy(let oldRun, let from), .lazy(let newRun, let to)) = (old, new),
      oldRun.series.list == newRun.series.list
    {
      guard oldRun.rowHeight == newRun.rowHeight else { return false }
      let builtCount = (old.builtRecord == nil ? 0 : 1) + (new.builtRecord == nil ? 0 : 1)
      if newRun.data.isEqual(at: to, to: oldRun.data, at: from) {
        if old.builtRecord == nil || new.builtRecord == nil && oldRun.series == newRun.series {
          return true
        }
      } else if !newRun.data.isComparedByRendering {
        return false
      } else if builtCount == 0 {
        return RowRecord.isUnchanged(oldRun.detachedRecord(from), newRun.detachedRecord(to))
      }
    }
    guard old.imposedHeight != new.imposedHeight else {
      return RowRecord.isUnchanged(old.record, new.record)
    }
    return old.rowWithImposedHeight.looksLike(new.rowWithImposedHeight)
  }

  /// The same for a header or a footer, which a section may lack.
  @MainActor
  static func isUnchanged(_ old: RowRef?, _ new: RowRef?) -> Bool {
    guard let old, let new else { return old == nil && new == nil }
    return isUnchanged(old, new)
  }

  @MainActor
  private var rowWithImposedHeight: Row {
    let row = record.row
    return imposedHeight.map { row.rowHeight($0) } ?? row
  }
}
