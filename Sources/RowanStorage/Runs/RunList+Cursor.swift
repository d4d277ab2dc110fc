extension RunList {
  /// Reads a list forwards, at a constant cost for each run where a search would take O(log *r*).
  @usableFromInline
  package struct Cursor {
    @usableFromInline let runs: Rope<Run>
    @usableFromInline var chunk: [Run] = []
    @usableFromInline var offset: Int = 0
    /// The summary of all before the run that the cursor is at.
    @usableFromInline package var before: Summary = .zero

    @inlinable
    package init(_ list: RunList) {
      runs = list.runs
    }

    /// Goes on to the first run at whose end the running summary `hasReached` a goal that it never
    /// leaves. Nil if there is none.
    @inlinable
    package mutating func advance(until hasReached: (Summary) -> Bool) -> Run? {
      while offset < chunk.count {
        var after = before
        after.add(chunk[offset].summary)
        if hasReached(after) { return chunk[offset] }
        before = after
        offset += 1
      }
      guard let found = runs.first(reaching: hasReached) else { return nil }
      let leaf = runs.chunk(at: found.index)
      chunk = leaf.elements
      offset = found.index - leaf.start
      before = found.before
      return found.element
    }

    /// Goes on to the run that holds `position`.
    @inlinable
    package mutating func advance(to position: Int) -> (value: Value, end: Int) {
      guard let run = advance(until: { $0.count > position }) else {
        preconditionFailure("The list has no position \(position).")
      }
      return (run.value, before.count + run.count)
    }
  }
}
