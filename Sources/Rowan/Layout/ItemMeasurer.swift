/// Finds the size of one row, header or footer, from what it asks for or else from its content.
@MainActor
struct ItemMeasurer {
  let measurer: CheckedMeasurer
  /// What the user has typed, and the model has yet to hear of.
  let input: [ItemPath: RowInput]
  let boxes: BoxFactory
  let revision: ListSnapshot.Revision?
  /// Nil where every row is to be measured.
  let hiddenRows: HiddenRows?

  func record(of item: RowRef, at path: ItemPath) -> RowRecord {
    item.record(at: path, in: revision)
  }

  func height(of item: RowRef, as record: RowRecord, at path: ItemPath, width: Double) -> Double {
    let height = item.imposedHeight ?? height(of: record, at: path, width: width)
    return height == 0 && item.isLazy ? hiddenRows?.heightOfNext() ?? 0 : height
  }

  private func height(of record: RowRecord, at path: ItemPath, width: Double) -> Double {
    if record.row.options != nil {
      let sizing = record.sizing
      if let height = boxes.fixedHeight(for: sizing) { return height }
      if let ratio = sizing.aspectRatio { return min(width / ratio, SizeCheck.limit) }
    }
    let input = input.isEmpty ? [:] : input[path] ?? [:]
    return record.reading { [measurer] in
      measurer.height(of: $0, input: input, id: record.id, isHeading: path.isHeading, width: width)
    }
  }

  func naturalWidth(of row: RowRef, at path: ItemPath) -> Double {
    let record = record(of: row, at: path)
    let sizing = row.sizing(as: record)
    if let ratio = sizing.aspectRatio, let height = boxes.fixedHeight(for: sizing) {
      return min(height * ratio, SizeCheck.limit)
    }
    return record.reading { measurer.naturalWidth(of: $0, id: record.id) }
  }
}
