/// The rows or the sections of a lazy run that lie together in a snapshot: all of them, unless a drag has cut in.
final class LazySlice<Whole: LazyElements> {
  let run: Whole
  /// Their indices in the run.
  let indices: Range<Int>
  let summary: Whole.Summary

  init(_ run: Whole, _ indices: Range<Int>? = nil) {
    self.run = run
    self.indices = indices ?? 0..<run.count
    summary = run.summary(of: self.indices)
  }

  var count: Int { indices.count }
  var isWhole: Bool { count == run.count }

  /// The offsets of those of some ascending indices that are here.
  func offsets(of found: [Int]) -> [Int] {
    found.filter(indices.contains).map { $0 - indices.lowerBound }
  }

  func part(_ offsets: Range<Int>) -> LazySlice {
    LazySlice(run, indices.dropFirst(offsets.lowerBound).prefix(offsets.count))
  }
}

/// The rows of one `LazyRows`, or the sections of one `LazySections`.
protocol LazyElements: AnyObject {
  associatedtype Summary

  var count: Int { get }

  func summary(of indices: Range<Int>) -> Summary
}

extension LazySlice<LazyRun> {
  subscript(offset: Int) -> RowRef { .lazy(run, index: indices.lowerBound + offset) }
}
