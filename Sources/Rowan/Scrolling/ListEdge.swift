import RowanStorage

/// One end of a list, a section or a carousel.
enum ListEdge {
  case start, end

}

extension ListSnapshot {
  /// The items of some flat sections, from one end inwards.
  func items(in sections: Range<Int>, from edge: ListEdge) -> some Sequence<SnapshotRow> {
    let first = records.summary(before: sections.lowerBound).items
    let last = records.summary(before: sections.upperBound).items - 1
    let ordinals =
      edge == .start
      ? stride(from: first, through: last, by: 1) : stride(from: last, through: first, by: -1)
    return ordinals.lazy.compactMap { itemPath(atOrdinal: $0).flatMap { self[$0] } }
  }

  /// The items nearest to one end that show the app's data, and not a spinner or a button beside it.
  ///
  /// - Complexity: O(log *n*) for each, and for each row that is written out among them.
  func dataItems(in sections: Range<Int>, from edge: ListEdge, limit: Int) -> [SnapshotRow] {
    var found: [SnapshotRow] = []
    var lastElement: Key?
    for item in items(in: sections, from: edge) {
      // Where sections come from a collection, the first item of each further one is data too.
      let element = item.section.name.id.element
      let startsElement = element != nil && lastElement != nil && element != lastElement
      lastElement = element ?? lastElement
      if startsElement || isFromCollection(item) { found.append(item) }
      if found.count == limit { break }
    }
    return found
  }

  /// Whether an item is a row from a collection, or the header of a folded section from one.
  func isFromCollection(_ item: SnapshotRow) -> Bool {
    guard item.path.isHeader else { return item.isFromCollection }
    return item.section.name.id.element != nil && isFolded(item.path.section)
  }

  /// Whether a section has neither rows nor nested sections.
  func isFolded(_ index: Int) -> Bool {
    let section = records.ref(at: index)
    guard section.rowCount == 0, index + 1 < records.count else { return section.rowCount == 0 }
    return records.ref(at: index + 1).id.name.id.parent != section.id.name
  }
}
