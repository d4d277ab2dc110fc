/// The rows of a lazy run that lie together in a snapshot: all of them, unless a drag has cut in.
final class LazySlice {
  let run: LazyRun
  /// Their indices in the run.
  let indices: Range<Int>

  init(_ run: LazyRun, _ indices: Range<Int>) {
    self.run = run
    self.indices = indices
  }

  var count: Int { indices.count }
  var isWhole: Bool { count == run.count }

  subscript(offset: Int) -> RowRef { .lazy(run, index: indices.lowerBound + offset) }

  /// The offsets of those of some ascending indices that are here.
  func offsets(of found: [Int]) -> [Int] {
    found.filter(indices.contains).map { $0 - indices.lowerBound }
  }

  func part(_ offsets: Range<Int>) -> LazySlice {
    LazySlice(
      run, indices.lowerBound + offsets.lowerBound..<indices.lowerBound + offsets.upperBound)
  }
}
