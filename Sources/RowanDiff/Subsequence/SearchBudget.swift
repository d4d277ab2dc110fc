/// When the search for few edits should give way to hashing every id.
///
/// Work is counted in comparisons of ids. The budget also keeps the search's record of its rounds
/// within linear memory. None of these numbers changes an answer, only how soon it comes.
@usableFromInline
struct SearchBudget {
  /// How many edits one hop crosses at least. A hop costs the square of this.
  @inlinable static var hopLength: Int { 12 }
  /// About how many comparisons it costs to hash an id and look it up.
  @inlinable static var hashingCost: Int { 2 }
  /// A search runs on trust until the square of its edits is this many times less than the size.
  @inlinable static var trustDivisor: Int { 8 }

  /// The length of the two lists together.
  @usableFromInline let size: Int

  @inlinable
  init(size: Int) {
    self.size = size
  }

  /// Round *d* tries *d* + 1 diagonals, so `edits` rounds try about half its square.
  @inlinable
  func allows(edits: Int, matched: Int = 0) -> Bool {
    let diagonalsTried = edits * edits / 2
    return diagonalsTried + matched <= Self.hashingCost * size
  }

  @inlinable
  func isOnTrust(edits: Int) -> Bool { edits * edits < size / Self.trustDivisor }

  /// Whether a hop has passed about as many elements as it has made comparisons.
  @inlinable
  static func isWorthwhile(edits: Int, reach: Int) -> Bool { 3 * reach > edits * edits }

  /// A hop goes on past its length while it is in a cluster of edits, such as a deleted block.
  @inlinable
  func allowsHopRound(edits: Int, reach: Int) -> Bool {
    edits < Self.hopLength
      || !Self.isWorthwhile(edits: edits, reach: reach) && isOnTrust(edits: edits)
  }

  /// Once a search is past its trust, the rest is taken to be as dense with edits as the start.
  @inlinable
  func allowsRound(edits: Int, reach: Int, matched: Int) -> Bool {
    let projectedEdits = min(edits * size / (reach + 1), size)
    return allows(edits: isOnTrust(edits: edits) ? edits : projectedEdits, matched: matched)
  }

  /// How many comparisons the search for equal elements may make. They have no hash, so without a
  /// limit it would take quadratic time.
  static func comparisons(among count: Int) -> Int { 128 * count }
}
