/// A value that a ``RunList`` repeats.
@usableFromInline
package protocol RunValue: Equatable {
  associatedtype Total: RopeSummary = NoSummary
  /// The total of `count` of these in a row.
  func total(count: Int) -> Total
}

extension RunValue where Total == NoSummary {
  @inlinable package func total(count: Int) -> NoSummary { NoSummary() }
}

/// One value, several times in a row.
@usableFromInline
package struct ValueRun<Value: RunValue>: RopeElement {
  @usableFromInline
  package struct Summary: RopeSummary {
    @usableFromInline package var count: Int
    @usableFromInline package var total: Value.Total

    @inlinable
    init(count: Int, total: Value.Total) {
      self.count = count
      self.total = total
    }

    @inlinable package static var zero: Summary { Summary(count: 0, total: .zero) }

    @inlinable
    package mutating func add(_ next: Summary) {
      count += next.count
      total.add(next.total)
    }
  }

  @usableFromInline package let value: Value
  /// Narrow, since a list of values that all differ has a run for each.
  @usableFromInline var length: Int32

  @inlinable
  package init(_ value: Value, count: Int) {
    self.value = value
    length = Int32(count)
  }

  @inlinable package var count: Int { Int(length) }
  @inlinable package var summary: Summary { summary(ofFirst: count) }

  @inlinable
  func summary(ofFirst count: Int) -> Summary {
    Summary(count: count, total: value.total(count: count))
  }
}

extension Array {
  /// Appends `count` of `value`, as part of the last run if that has the same value and has room.
  @inlinable
  package mutating func append<Value>(_ value: Value, count: Int) where Element == ValueRun<Value> {
    var rest = count
    if let last, last.value == value {
      let joined = Swift.min(rest, Int(Int32.max - last.length))
      self[endIndex - 1].length += Int32(joined)
      rest -= joined
    }
    if rest > 0 { append(ValueRun(value, count: rest)) }
  }
}

/// A list that keeps equal neighbours as one run, so that its size follows how often the value
/// changes and not how many there are.
///
/// No run is empty, and neighbouring runs have different values, unless one run could not count them
/// all. Reading and editing cost O(log *r*) for *r* runs.
@usableFromInline
package struct RunList<Value: RunValue> {
  @usableFromInline package typealias Run = ValueRun<Value>
  @usableFromInline package typealias Summary = Run.Summary

  @usableFromInline var runs: Rope<Run>

  /// The runs must be as `append(_:count:)` makes them.
  ///
  /// - Complexity: O(*r*).
  @inlinable
  package init(_ runs: [Run] = []) {
    self.runs = Rope(runs, chunkSize: 64)
  }

  @inlinable package var count: Int { runs.summary.count }
  @inlinable package var isEmpty: Bool { runs.isEmpty }
  @inlinable package var indices: Range<Int> { 0..<count }
  @inlinable package var total: Value.Total { runs.summary.total }

  @inlinable
  package subscript(position: Int) -> Value { run(at: position).value }

  /// The run that holds `position`.
  @inlinable
  package func run(at position: Int) -> (value: Value, range: Range<Int>) {
    let found = locate(position)
    return (found.element.value, found.before.count..<found.before.count + found.element.count)
  }

  /// The total of the values before `end`.
  @inlinable
  package func total(before end: Int) -> Value.Total {
    guard end < count else { return total }
    var found = locate(end)
    found.before.add(found.element.summary(ofFirst: end - found.before.count))
    return found.before.total
  }

  /// The fewest values from the start whose summary `hasReached` a goal that it never leaves, or
  /// nil if all of them do not.
  @inlinable
  package func count(reaching hasReached: (Summary) -> Bool) -> Int? {
    guard !hasReached(.zero) else { return 0 }
    guard let found = runs.first(reaching: hasReached) else { return nil }
    let taken = (1..<found.element.count).partitionPoint { count in
      var summary = found.before
      summary.add(found.element.summary(ofFirst: count))
      return !hasReached(summary)
    }
    return found.before.count + taken
  }

  /// The values that overlap or touch `span`, where they lie end to end and `length` measures them.
  @inlinable
  package func range(touching span: Range<Int>, length: (Summary) -> Int) -> Range<Int> {
    let start = Swift.max(0, (count { length($0) >= span.lowerBound } ?? count) - 1)
    return start..<Swift.max(start, count { length($0) >= span.upperBound } ?? count)
  }

  /// Visits the parts of runs that lie in `range`, skipping those whose total is not wanted, until
  /// `body` returns false. It gets a value, where that repeats, and the total of all before there.
  @inlinable
  package func search(
    in range: Range<Int>, where isWanted: (Value.Total) -> Bool = { _ in true },
    _ body: (Value, Range<Int>, Value.Total) -> Bool
  ) {
    guard !range.isEmpty else { return }
    let runRange = locate(range.lowerBound).index..<locate(range.upperBound - 1).index + 1
    runs.search(in: runRange, where: { isWanted($1.total) }) { _, before, run in
      let part = (before.count..<before.count + run.count).clamped(to: range)
      var total = before.total
      total.add(run.value.total(count: part.lowerBound - before.count))
      return body(run.value, part, total)
    }
  }

  @inlinable
  func locate(_ position: Int) -> (index: Int, before: Summary, element: Run) {
    guard let found = runs.first(reaching: { $0.count > position }) else {
      preconditionFailure("The list has no position \(position).")
    }
    return found
  }

  /// - Complexity: O(*r*).
  package func checkInvariants() throws {
    try runs.checkInvariants()
    let all = runs.elements()
    try BrokenInvariant.check(all.allSatisfy { $0.count > 0 }, "no run is empty")
    let repeats = zip(all, all.dropFirst()).contains { $0.value == $1.value }
    try BrokenInvariant.check(!repeats || count > Int32.max / 2, "neighbouring runs differ")
  }
}
