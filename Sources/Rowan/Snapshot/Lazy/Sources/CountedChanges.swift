import RowanStorage

/// The changes between two lists of which only a few rows are known.
///
/// The known rows that keep their order cut both lists into gaps. In each gap the unknown rows are taken
/// to be the same, and what their counts leave over is deleted or inserted: at the start of the list for
/// the first gap, as when history has loaded, and at the end of any other.
struct CountedChanges {
  /// Where a known row was, and where it is now.
  typealias Place = (old: Int, new: Int?)

  private var deleted: [Int] = []
  private var inserted: [Int] = []
  private var moved: [Changes<Int>.Pair] = []
  /// The positions of the known rows that do not stay, ascending.
  private var leaving: [Int] = []
  private var arriving: [Int] = []

  private let arrivals: [Int]

  /// `places` ascend by their old positions. `arrivals` are the new positions of rows from other lists, which are the
  /// first to be taken as inserted.
  init(_ places: [Place], oldCount: Int, newCount: Int, arrivals: [Int] = []) {
    self.arrivals = arrivals
    let survivors = places.compactMap { old, new in new.map { Changes<Int>.Pair(from: old, to: $0) }
    }
    let staying = Self.staying(among: survivors)
    let stayers = Set(staying.map(\.from))
    deleted = places.filter { $0.new == nil }.map(\.old)
    moved = survivors.filter { !stayers.contains($0.from) }
    leaving = (deleted + moved.map(\.from)).sorted()
    arriving = moved.map(\.to).sorted()

    guard !staying.isEmpty else {
      // New rows take the place of the known ones, and so leave the screen where it is.
      balance(old: 0..<oldCount, new: 0..<newCount, after: places.first?.old ?? .max)
      return
    }
    var start = (old: 0, new: 0)
    for (number, row) in staying.enumerated() {
      balance(old: start.old..<row.from, new: start.new..<row.to, after: number == 0 ? 0 : .max)
      start = (row.from + 1, row.to + 1)
    }
    balance(old: start.old..<oldCount, new: start.new..<newCount, after: .max)
  }

  var changes: Changes<Int> {
    let isEmpty = deleted.isEmpty && inserted.isEmpty && moved.isEmpty
    return Changes(sorting: deleted, inserted, moved, [], isShortest: isEmpty)
  }

  /// After a sort, few rows are still in order, and those are far apart. Keeping them would delete and
  /// insert most of the list. So none stays unless most can.
  private static func staying(among survivors: [Changes<Int>.Pair]) -> [Changes<Int>.Pair] {
    let inOrder = longestIncreasingSubsequence(of: survivors.map { Int32($0.to) })
    return 2 * inOrder.count > survivors.count ? inOrder.map { survivors[Int($0)] } : []
  }

  /// Evens out a gap, leaving alone as many as `kept` of its first unknown rows.
  private mutating func balance(old: Range<Int>, new: Range<Int>, after kept: Int) {
    let oldRows = Self.stretches(of: old, without: leaving)
    let oldCount = oldRows.reduce(0) { $0 + $1.count }
    let newCount = Self.stretches(of: new, without: arriving).reduce(0) { $0 + $1.count }
    let first = min(kept, oldCount, newCount)
    guard newCount > oldCount else {
      return Self.append(first..<first + oldCount - newCount, of: oldRows, to: &deleted)
    }
    let known = arrivals.filter(new.contains).prefix(newCount - oldCount)
    let newRows = Self.stretches(
      of: new, without: known.isEmpty ? arriving : (arriving + known).sorted())
    inserted += known
    Self.append(first..<first + newCount - oldCount - known.count, of: newRows, to: &inserted)
  }

  private static func stretches(of gap: Range<Int>, without known: [Int]) -> [Range<Int>] {
    let cuts = known[known.partitionPoint { $0 < gap.lowerBound }...].prefix(while: gap.contains)
    return zip([gap.lowerBound] + cuts.map { $0 + 1 }, cuts + [gap.upperBound]).map { $0..<$1 }
  }

  /// Appends the positions that have these ranks among those of some stretches.
  private static func append(
    _ ranks: Range<Int>, of stretches: [Range<Int>], to positions: inout [Int]
  ) {
    var passed = 0
    for stretch in stretches {
      let shift = stretch.lowerBound - passed
      positions += (ranks.lowerBound + shift..<ranks.upperBound + shift).clamped(to: stretch)
      passed += stretch.count
    }
  }
}
