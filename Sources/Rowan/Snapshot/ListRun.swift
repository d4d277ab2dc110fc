import RowanStorage

/// What a snapshot holds as one: a single row or section, or a slice of lazy ones.
protocol ListRun: RopeElement where Summary: RunSummary {
  associatedtype Record: AnyObject
  associatedtype Whole: LazyElements

  var record: Record? { get }
  var slice: LazySlice<Whole>? { get }

  init(_ slice: LazySlice<Whole>)
}

protocol RunSummary {
  /// How many rows there are, or for sections, how many sections.
  var length: Int { get }
  var lazyRuns: Int { get }
}

/// A position here counts rows or sections, and an index counts runs. Each access costs O(log *n*).
extension Rope where Element: ListRun {
  /// A run, its index, and a position within it.
  typealias Spot = (run: Element, index: Int, offset: Int)

  var hasLazyRuns: Bool { summary.lazyRuns > 0 }

  func locate(_ position: Int) -> Spot {
    guard hasLazyRuns, let found = first(reaching: { $0.length > position }) else {
      return (self[position], position, 0)
    }
    return (found.element, found.index, position - found.before.length)
  }

  /// Visits each lazy slice that overlaps `range`, and the position at which it starts.
  func forEachLazySlice(
    in range: Range<Int>? = nil, _ body: (LazySlice<Element.Whole>, Int) -> Void
  ) {
    guard hasLazyRuns else { return }
    func isWanted(_ before: Summary, _ own: Summary) -> Bool {
      own.lazyRuns > 0
        && (range ?? 0..<summary.length).overlaps(before.length..<before.length + own.length)
    }
    search(where: isWanted) { _, before, run in
      if let slice = run.slice { body(slice, before.length) }
      return true
    }
  }

  /// Takes out what lies at some positions, and returns that.
  @discardableResult
  mutating func replace(_ positions: Range<Int>, with runs: [Element]) -> [Element] {
    let start = cut(before: positions.lowerBound)
    let indices = start..<cut(before: positions.upperBound)
    defer { replaceSubrange(indices, with: runs) }
    return elements(in: indices)
  }

  /// Makes a run start at a position, and returns its index.
  private mutating func cut(before position: Int) -> Int {
    guard position < summary.length else { return count }
    let spot = locate(position)
    guard spot.offset > 0, let slice = spot.run.slice else { return spot.index }
    let parts = [slice.part(0..<spot.offset), slice.part(spot.offset..<slice.count)]
    replaceSubrange(spot.index..<spot.index + 1, with: parts.map { Element($0) })
    return spot.index + 1
  }
}
