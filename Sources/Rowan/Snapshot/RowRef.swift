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

  /// The height that a `LazyRows` gives all its rows.
  var imposedHeight: Double? { if case .lazy(let run, _) = self { run.rowHeight } else { nil } }

  /// What the row asks of the layout, as far as is known without building it.
  var sizing: ItemSizing {
    var sizing = builtRecord?.sizing ?? ItemSizing()
    sizing.height = imposedHeight ?? sizing.height
    return sizing
  }

  /// Whether a view that shows `old` can be left as it is.
  ///
  /// Two lazy rows differ if their elements do, or if they are built and look different. One that
  /// came from other code is built to find out, if its counterpart is.
  @MainActor
  static func isUnchanged(_ old: RowRef, _ new: RowRef) -> Bool {
    if case (.lazy(let oldRun, let from), .lazy(let newRun, let to)) = (old, new) {
      guard oldRun.rowHeight == newRun.rowHeight,
        newRun.data.isEqual(at: to, to: oldRun.data, at: from)
      else { return false }
      let builtCount = [old, new].count { $0.builtRecord != nil }
      if builtCount < (oldRun.series == newRun.series ? 2 : 1) { return true }
    }
    guard old.imposedHeight != new.imposedHeight else {
      return RowRecord.isUnchanged(old.record, new.record)
    }
    return old.rowWithImposedHeight.looksLike(new.rowWithImposedHeight)
  }

  @MainActor
  private var rowWithImposedHeight: Row {
    let row = record.row
    return imposedHeight.map { row.rowHeight($0) } ?? row
  }
}
