import RowanTesting

/// A table that changes in place, and counts what its sources are asked.
@MainActor
package final class Table {
  /// The table's rows, whatever they are now.
  package struct Source: RowSource {
    let table: Table

    package var count: Int { table.counting { table.ids.count } }
    package var version: Int { table.counting { table.version } }
    package func id(at index: Int) -> Int { table.counting { table.ids[index] } }

    package func index(of id: Int) -> Int? {
      table.counting { table.findIndex?(id) ?? table.ids.firstIndex(of: id) }
    }
  }

  package var ids: RowArray<Int> { didSet { version += 1 } }
  /// Answers in place of a search, as a database's index does.
  package var findIndex: ((Int) -> Int?)?
  package private(set) var version: Int = 0
  private var calls: Int = 0

  package init(_ ids: some Sequence<Int>) {
    self.ids = RowArray(ids)
  }

  package var source: Source { Source(table: self) }

  /// How many calls there have been since the last time that this was asked.
  package func takeCalls() -> Int { exchange(&calls, with: 0) }

  private func counting<Answer>(_ answer: () -> Answer) -> Answer {
    calls += 1
    return answer()
  }
}
