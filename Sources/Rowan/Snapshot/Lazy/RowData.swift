import RowanStorage

/// The collection behind some lazy rows, whatever its type. It never changes.
@usableFromInline
class RowData {
  /// The most rows that are shown. Positions within a run are kept in 32 bits.
  static let limit: Int = Int(Int32.max)

  let count: Int
  /// The type of the elements, which is part of each row's id.
  let model: ObjectIdentifier

  /// Whether unequal elements may still have the same row, which only rendering both can tell. That is so
  /// where an element also holds other rows' data, as a folder or a section does.
  let isComparedByRendering: Bool
  /// For the nodes of an outline, the place of each in its tree. It is set as the data is made.
  @usableFromInline var outline: ((Int) -> OutlinePlace)?
  private var lastChanges: ElementChanges?

  init(count: Int, model: ObjectIdentifier, isComparedByRendering: Bool = false) {
    self.count = count
    self.model = model
    self.isComparedByRendering = isComparedByRendering
  }

  /// Whether it is one version of a ``RowSource``, whose changes say only where the built rows went.
  var changesInPlace: Bool { false }
  /// False for such a version once the source has changed.
  var isReadable: Bool { true }
  /// The version that there is now.
  var latest: RowData { self }

  /// Gives the first sign that a source's answers disagree to `report`.
  func reportFaults(to report: @escaping (Diagnostic) -> Void) {}

  func key(at index: Int) -> Key { preconditionFailure("A subclass has the elements.") }

  /// The key, unless only a ``RowSource`` could tell it. The differ reads no others.
  func knownKey(at index: Int) -> Key? { key(at: index) }

  /// The hash that the known key at `index` has.
  func hash(at index: Int) -> Int { knownKey(at: index)?.hash ?? index }

  /// The hash of every key.
  var hashes: [Int] { (0..<count).map(hash(at:)) }

  func hasSameID(at index: Int, as other: RowData, at otherIndex: Int) -> Bool {
    if other === self && index == otherIndex { return true }
    guard let key = knownKey(at: index) else { return false }
    return key == other.knownKey(at: otherIndex)
  }

  /// The user's element.
  func value(at index: Int) -> Any { () }

  func isEqual(at index: Int, to other: RowData, at otherIndex: Int) -> Bool { false }

  /// The first places of the elements with this id.
  func indices(of id: Any, limit: Int) -> [Int] { [] }

  // MARK: Comparing

  /// Whether it takes no reading to see that `old` has the same elements, and so can stand for this.
  func isSame(as old: RowData) -> Bool { old === self }

  /// This collection as the new list, and `old` as the old one.
  func pair(old: RowData) -> any ElementsPair { ForeignPair(old: old, new: self) }

  /// - Complexity: O(1) if the last call was for the same data.
  final func changes(from old: RowData) -> ElementChanges {
    guard old !== self else { return ElementChanges(Changes(), from: nil) }
    if let lastChanges, lastChanges.old === old { return lastChanges }
    let found =
      model == old.model
      ? findChanges(from: old) : Changes(deleted: Array(0..<old.count), inserted: Array(0..<count))
    let changes = ElementChanges(found, from: old)
    lastChanges = changes
    return changes
  }

  final func forgetChanges() { lastChanges = nil }

  func findChanges(from old: RowData) -> Changes<Int> { pair(old: old).changes }
}

/// Two collections of elements, for the differ.
///
/// Each call is one loop over many elements, so that it can be compiled for the user's types.
protocol ElementsPair {
  var changes: Changes<Int> { get }

  func matchLength(old: Int, new: Int, direction: Direction, limit: Int) -> Int
  /// The offsets in `run` at which the elements are unequal.
  func unequalOffsets(in run: Run) -> [Int]
}

/// Two collections of different types, or with different ways to find an id. This is slow, and rare.
private struct ForeignPair: ElementsPair, ListPair {
  let old: RowData
  let new: RowData

  var oldCount: Int { old.count }
  var newCount: Int { new.count }
  var changes: Changes<Int> { Changes(comparing: self, options: DiffOptions()) }

  func oldID(_ position: Int) -> Key { old.key(at: position) }
  func newID(_ position: Int) -> Key { new.key(at: position) }
  func isUnchanged(old from: Int, new to: Int) -> Bool { new.isEqual(at: to, to: old, at: from) }

  func matchLength(old from: Int, new to: Int, direction: Direction, limit: Int) -> Int {
    countMatches(old: from, new: to, direction, limit: limit)
  }

  func forEachCandidate(in run: Run, _ body: (Int, Int) -> Void) {
    for offset in 0..<run.count { body(run.old + offset, run.new + offset) }
  }
}

extension ListPair {
  @inlinable
  func unequalOffsets(in run: Run) -> [Int] {
    var offsets: [Int] = []
    forEachUpdate(in: run) { _, new in offsets.append(new - run.new) }
    return offsets
  }
}

/// Elements of a known type, in a collection of any.
@usableFromInline
class ElementData<Element>: RowData {
  func element(at index: Int) -> Element { preconditionFailure("A subclass has the elements.") }
}

/// Where a node is in its tree.
@usableFromInline
struct OutlinePlace {
  let depth: Int32
  let hasChildren: Bool
  let isExpanded: Bool

  @usableFromInline
  init(depth: Int32, hasChildren: Bool, isExpanded: Bool) {
    self.depth = depth
    self.hasChildren = hasChildren
    self.isExpanded = isExpanded
  }
}
