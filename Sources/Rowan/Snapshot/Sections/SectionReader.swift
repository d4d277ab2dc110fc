/// Reads rows in order, without building a lazy section again for each of them.
final class SectionReader {
  private let sections: SectionList
  private var last: (index: Int, rows: RowList)?

  init(_ sections: SectionList) {
    self.sections = sections
  }

  func rows(in index: Int) -> RowList {
    if let last, last.index == index { return last.rows }
    let rows = sections[index].rows
    last = (index, rows)
    return rows
  }
}
