import RowanStorage

/// The edits that turn one list into another.
///
/// ```swift
/// let old = [Chore(id: 1, title: "Sweep"), Chore(id: 2, title: "Mop")]
/// let new = [Chore(id: 2, title: "Mop twice"), Chore(id: 1, title: "Sweep")]
/// let changes = Changes(from: old, to: new)
/// #expect(changes.description == "move 1 -> 0\nupdate 1 -> 0")
/// ```
///
/// The edits are simultaneous: ``deleted`` and each `from` are positions in the old list,
/// ``inserted`` and each `to` are positions in the new one, and the elements that no edit moves
/// fill the free places in order. An element can be both moved and updated.
///
/// The elements that stay are a longest common subsequence of the two lists' ids. Where distinct
/// ids leave a choice, those earliest in the old list stay: `[a, b]` to `[b, a]` moves `b`.
public struct Changes<Position: Hashable & Comparable & Sendable & Codable>: Hashable, Sendable {
  /// Where one element was and where it is now.
  public struct Pair: Hashable, Sendable, Codable {
    /// The position in the old list.
    public var from: Position
    /// The position in the new list.
    public var to: Position

    /// Creates a pair.
    @inlinable
    public init(from: Position, to: Position) {
      self.from = from
      self.to = to
    }
  }

  /// The old positions of the elements that are gone, ascending.
  public let deleted: [Position]
  /// The new positions of the elements that are new, ascending.
  public let inserted: [Position]
  /// The elements that left their place in the order, ascending by `to`.
  public let moved: [Pair]
  /// The elements that kept their id and changed their content, ascending by `to`.
  public let updated: [Pair]
  /// False when the edits are valid, but fewer may do.
  ///
  /// That is so for the rows of a `RowSource`, and when the differ reaches its work limit. Only lists of
  /// more than 262,144 elements with heavily repeated ids can reach that.
  public let isShortest: Bool

  /// Creates changes from edits in any order, as a test's expected value.
  ///
  /// - Complexity: O(*k* log *k*) for *k* edits.
  public init(
    deleted: [Position] = [], inserted: [Position] = [], moved: [Pair] = [], updated: [Pair] = []
  ) {
    self.init(sorting: deleted, inserted, moved, updated, isShortest: true)
  }

  @inlinable
  package init(
    sorting deleted: [Position], _ inserted: [Position], _ moved: [Pair], _ updated: [Pair],
    isShortest: Bool
  ) {
    self.init(
      sorted: deleted.inOrder(by: <), inserted.inOrder(by: <), moved.inOrder { $0.to < $1.to },
      updated.inOrder { $0.to < $1.to }, isShortest: isShortest)
  }

  @inlinable
  init(
    sorted deleted: [Position], _ inserted: [Position], _ moved: [Pair], _ updated: [Pair],
    isShortest: Bool
  ) {
    self.deleted = deleted
    self.inserted = inserted
    self.moved = moved
    self.updated = updated
    self.isShortest = isShortest
  }

  /// Whether the two lists are the same.
  public var isEmpty: Bool { !isStructural && updated.isEmpty }

  /// Whether anything is deleted, inserted or moved.
  public var isStructural: Bool { !(deleted.isEmpty && inserted.isEmpty && moved.isEmpty) }

  /// These changes with more updates, each of an element that they keep.
  package func updating(_ pairs: [Pair]) -> Changes {
    guard !pairs.isEmpty else { return self }
    let all = Set(updated + pairs).sorted { $0.to < $1.to }
    return Changes(sorted: deleted, inserted, moved, all, isShortest: isShortest)
  }

  /// The old positions that edits empty, ascending.
  @inlinable package var leaving: [Position] {
    moved.isEmpty ? deleted : (deleted + moved.map { $0.from }).sorted()
  }

  /// The new positions that edits fill, ascending.
  @inlinable package var arriving: [Position] {
    moved.map { $0.to }.merged(with: inserted)
  }
}

extension Changes: CustomStringConvertible {
  /// One edit a line: deletes, inserts, moves, then updates, such as `move 0 -> 2`.
  ///
  /// - Complexity: O(*k*) for *k* edits.
  public var description: String { lines(noun: "").joined(separator: "\n") }

  func lines(noun: String) -> [String] {
    deleted.map { "delete \(noun)\($0)" }
      + inserted.map { "insert \(noun)\($0)" }
      + moved.map { "move \(noun)\($0.from) -> \($0.to)" }
      + updated.map { "update \(noun)\($0.from) -> \($0.to)" }
  }
}

extension Changes: Codable {
  private enum CodingKeys: CodingKey {
    case deleted, inserted, moved, updated, isShortest
  }

  /// Decodes changes, and sorts their edits.
  ///
  /// - Complexity: O(*k* log *k*) for *k* edits.
  public init(from decoder: any Decoder) throws {
    let fields = try decoder.container(keyedBy: CodingKeys.self)
    self.init(
      sorting: try fields.decode([Position].self, forKey: .deleted),
      try fields.decode([Position].self, forKey: .inserted),
      try fields.decode([Pair].self, forKey: .moved),
      try fields.decode([Pair].self, forKey: .updated),
      isShortest: try fields.decodeIfPresent(Bool.self, forKey: .isShortest) ?? true)
  }

  /// Encodes the four lists of edits, and `isShortest` when it is false.
  ///
  /// - Complexity: O(*k*) for *k* edits.
  public func encode(to encoder: any Encoder) throws {
    var fields = encoder.container(keyedBy: CodingKeys.self)
    try fields.encode(deleted, forKey: .deleted)
    try fields.encode(inserted, forKey: .inserted)
    try fields.encode(moved, forKey: .moved)
    try fields.encode(updated, forKey: .updated)
    if !isShortest { try fields.encode(false, forKey: .isShortest) }
  }
}
