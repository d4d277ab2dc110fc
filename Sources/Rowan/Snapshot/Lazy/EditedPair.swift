import RowanStorage

/// Two versions of one collection, of which the new is likely to be an edited copy of the old.
///
/// It passes over what it can see is the same without reading it: the whole of a range or of an
/// array that was not copied, the chunks of a `RowArray`, and elements whose bytes are unchanged.
@usableFromInline
struct EditedPair<Elements: RandomAccessCollection, Rule: MatchingRule>: ListPair
where Elements.Element == Rule.Element {
  @usableFromInline var base: CollectionPair<Elements, Elements, Rule>
  /// How much further on the new list has each element of the old, if that is known of all that
  /// both have.
  @usableFromInline let knownShift: Int?

  @inlinable var oldCount: Int { base.oldCount }
  @inlinable var newCount: Int { base.newCount }
  @inlinable func oldID(_ position: Int) -> Rule.ID { base.oldID(position) }
  @inlinable func newID(_ position: Int) -> Rule.ID { base.newID(position) }
  @inlinable func isUnchanged(old: Int, new: Int) -> Bool { base.isUnchanged(old: old, new: new) }

  @inlinable
  mutating func prepareToRead(old: Range<Int>, new: Range<Int>) {
    base.prepareToRead(old: old, new: new)
  }

  @inlinable
  func matchLength(old: Int, new: Int, direction: Direction, limit: Int) -> Int {
    if new - old == knownShift { return limit }
    let length = IdenticalBytes.comparing(base.old, base.new) { bytes in
      var length = 0
      while length < limit {
        let from = old + length * direction.step
        let to = new + length * direction.step
        let same = bytes.length(old: from, new: to, direction: direction, limit: limit - length)
        guard same > 0 || oldID(from) == newID(to) else { break }
        length += max(1, same)
      }
      return length
    }
    return length ?? base.matchLength(old: old, new: new, direction: direction, limit: limit)
  }

  @inlinable
  func forEachCandidate(in run: Run, _ body: (Int, Int) -> Void) {
    if run.new - run.old == knownShift { return }
    let done: Void? = IdenticalBytes.comparing(base.old, base.new) { bytes in
      var offset = 0
      while offset < run.count {
        offset += bytes.length(
          old: run.old + offset, new: run.new + offset, direction: .forward,
          limit: run.count - offset)
        if offset < run.count { body(run.old + offset, run.new + offset) }
        offset += 1
      }
    }
    if done == nil { base.forEachCandidate(in: run, body) }
  }
}
