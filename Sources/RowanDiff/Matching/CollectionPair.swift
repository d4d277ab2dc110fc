import RowanStorage

/// Two of the user's collections, addressed by offset.
@usableFromInline
package struct CollectionPair<
  Old: RandomAccessCollection, New: RandomAccessCollection, Rule: MatchingRule
>: ListPair where Old.Element == Rule.Element, New.Element == Rule.Element {
  @usableFromInline typealias Chunks = Rope<RowArray<Rule.Element>.Stored>

  @usableFromInline typealias Copy = (range: Range<Int>, elements: [RowArray<Rule.Element>.Stored])

  @usableFromInline package let old: Old
  @usableFromInline package let new: New
  @usableFromInline let rule: Rule
  /// Parts of two row arrays, where reading each element would search a tree.
  @usableFromInline var copies: (old: Copy, new: Copy)?

  @inlinable
  package init(_ old: Old, _ new: New, rule: Rule) {
    self.old = old
    self.new = new
    self.rule = rule
  }

  @inlinable package var oldCount: Int { old.count }
  @inlinable package var newCount: Int { new.count }
  @inlinable package func oldID(_ position: Int) -> Rule.ID { rule.id(of: oldElement(position)) }
  @inlinable package func newID(_ position: Int) -> Rule.ID { rule.id(of: newElement(position)) }

  @inlinable
  package func isUnchanged(old oldPosition: Int, new newPosition: Int) -> Bool {
    rule.isUnchanged(oldElement(oldPosition), newElement(newPosition))
  }

  @inlinable @inline(__always)
  func oldElement(_ position: Int) -> Rule.Element {
    guard areRowArrays, let copy = copies?.old, copy.range.contains(position) else {
      return old[offset: position]
    }
    return copy.elements[position - copy.range.lowerBound].value
  }

  @inlinable @inline(__always)
  func newElement(_ position: Int) -> Rule.Element {
    guard areRowArrays, let copy = copies?.new, copy.range.contains(position) else {
      return new[offset: position]
    }
    return copy.elements[position - copy.range.lowerBound].value
  }

  @inlinable
  package mutating func prepareToRead(old: Range<Int>, new: Range<Int>) {
    guard let chunks else { return }
    copies = ((old, chunks.old.elements(in: old)), (new, chunks.new.elements(in: new)))
  }

  // MARK: Skipping what is shared

  /// For given types, the compiler knows the answer.
  @inlinable @inline(__always)
  var areRowArrays: Bool {
    Old.self == RowArray<Rule.Element>.self && New.self == RowArray<Rule.Element>.self
  }

  /// The storage of two row arrays.
  @inlinable @inline(__always)
  var chunks: (old: Chunks, new: Chunks)? {
    guard areRowArrays else { return nil }
    return ((old as! RowArray<Rule.Element>).rope, (new as! RowArray<Rule.Element>).rope)
  }

  @inlinable @inline(__always)
  package func matchLength(old from: Int, new to: Int, direction: Direction, limit: Int) -> Int {
    guard let chunks else { return countMatches(old: from, new: to, direction, limit: limit) }
    return chunks.old.walk(
      from: from, alongside: chunks.new, from: to, direction: direction, limit: limit
    ) { rule.id(of: $1.value) == rule.id(of: $2.value) }
  }

  @inlinable
  package func forEachCandidate(in run: Run, _ body: (Int, Int) -> Void) {
    if rule.isReflexive, let chunks {
      chunks.old.walk(from: run.old, alongside: chunks.new, from: run.new, limit: run.count) {
        if !rule.isUnchanged($1.value, $2.value) { body(run.old + $0, run.new + $0) }
        return true
      }
    } else {
      for offset in 0..<run.count { body(run.old &+ offset, run.new &+ offset) }
    }
  }
}

/// The rows of the user's own sections.
@usableFromInline
struct SectionedCollections<Rows: RandomAccessCollection, Rule: MatchingRule>: SectionedRows
where Rows.Element == Rule.Element {
  @usableFromInline let old: [Rows]
  @usableFromInline let new: [Rows]
  @usableFromInline let rule: Rule

  @inlinable
  init(old: [Rows], new: [Rows], rule: Rule) {
    self.old = old
    self.new = new
    self.rule = rule
  }

  @inlinable
  func pair(old oldSection: Int, new newSection: Int) -> CollectionPair<Rows, Rows, Rule> {
    CollectionPair(old[oldSection], new[newSection], rule: rule)
  }

  @inlinable func oldRowCount(_ section: Int) -> Int { old[section].count }
  @inlinable func newRowCount(_ section: Int) -> Int { new[section].count }

  @inlinable
  func oldID(_ path: RowPath) -> Rule.ID { rule.id(of: old[path.section][offset: path.row]) }

  @inlinable
  func newID(_ path: RowPath) -> Rule.ID { rule.id(of: new[path.section][offset: path.row]) }
}

extension RandomAccessCollection {
  @inlinable
  package subscript(offset offset: Int) -> Element { self[index(startIndex, offsetBy: offset)] }
}
