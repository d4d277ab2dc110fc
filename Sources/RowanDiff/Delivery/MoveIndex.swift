import RowanStorage

/// Moves, which ascend by where they end, with a way to find one by where it starts.
struct MoveIndex<Position: Hashable & Comparable & Sendable & Codable> {
  private let moves: [Changes<Position>.Pair]
  /// The offsets of the moves, in the order of where they start.
  private let order: [Int32]
  private var isReversed: Bool = false

  init(_ moves: [Changes<Position>.Pair], path: (Position) -> RowPath) {
    self.moves = moves
    order =
      Self.orderByTable(count: moves.count) { path(moves[$0].from) }
      ?? moves.indices.sorted { moves[$0].from < moves[$1].from }.map(Int32.init)
  }

  /// The same moves, each from where it ends to where it starts.
  var reversed: MoveIndex {
    var index = self
    index.isReversed.toggle()
    return index
  }

  /// - Complexity: O(log *k*) for *k* moves.
  func target(of position: Position) -> Position? {
    guard !isReversed else {
      let move = moves[moves.partitionPoint { $0.to < position }...].first
      return move?.to == position ? move?.from : nil
    }
    let move = order[order.partitionPoint { moves[Int($0)].from < position }...].first.map {
      moves[Int($0)]
    }
    return move?.from == position ? move?.to : nil
  }

  /// Where the moves start, and some other ascending positions, in order.
  func origins(merging others: [Position]) -> [Position] {
    order.map { moves[Int($0)].from }.merged(with: others)
  }

  /// A sort moves most rows. Giving each a slot in a table is then far quicker than comparing them.
  ///
  /// Nil if the table would be mostly empty, or the paths are not those of distinct rows.
  private static func orderByTable(count: Int, path: (Int) -> RowPath) -> [Int32]? {
    let limit = 8 * count
    var starts: [Int] = []
    for offset in 0..<count {
      let path = path(offset)
      guard (0..<limit).contains(path.section), (0..<limit).contains(path.row) else { return nil }
      while starts.count <= path.section { starts.append(0) }
      starts[path.section] = max(starts[path.section], path.row + 1)
    }
    var size = 0
    for (section, length) in starts.enumerated() {
      starts[section] = size
      size += length
    }
    guard size <= limit else { return nil }
    var table = [Int32](repeating: -1, count: size)
    for offset in 0..<count {
      table[starts[path(offset).section] + path(offset).row] = Int32(offset)
    }
    table.removeAll { $0 < 0 }
    return table.count == count ? table : nil
  }
}
