/// How many rows each page of ids has.
///
/// SQLite finds the row at an index, or the index of a row, only by counting all the rows before it. With
/// these counts, it need count only within one page.
struct Pages {
  struct Page {
    let firstID: Int
    /// The indices of its rows.
    let rows: Range<Int>
  }

  /// A page has the ids that differ only in so many of their lowest bits.
  static let bits: Int = 9

  /// Ascending.
  private var pages: [Page] = []

  /// Takes the first id of each page and its count, ascending.
  init(_ counts: [(firstID: Int, count: Int)] = []) {
    for (firstID, count) in counts {
      pages.append(Page(firstID: firstID, rows: rowCount..<rowCount + count))
    }
  }

  var rowCount: Int { pages.last?.rows.upperBound ?? 0 }

  func page(ofIndex index: Int) -> Page? { lastPage { $0.rows.lowerBound <= index } }
  func page(ofID id: Int) -> Page? { lastPage { $0.firstID <= id } }

  /// A binary search.
  private func lastPage(where isAtOrBefore: (Page) -> Bool) -> Page? {
    var rest = pages.indices
    while !rest.isEmpty {
      let middle = rest.lowerBound + rest.count / 2
      rest = isAtOrBefore(pages[middle]) ? middle + 1..<rest.upperBound : rest.lowerBound..<middle
    }
    return pages[..<rest.lowerBound].last
  }

  /// Counts a row that has come or gone.
  mutating func add(_ change: Int, forID id: Int) {
    let firstID = (id >> Self.bits) << Self.bits
    var counts = pages.map { (firstID: $0.firstID, count: $0.rows.count) }
    if let index = counts.firstIndex(where: { $0.firstID == firstID }) {
      counts[index].count += change
    } else {
      counts.insert((firstID, change), at: counts.count { $0.firstID < firstID })
    }
    self = Pages(counts)
  }
}
