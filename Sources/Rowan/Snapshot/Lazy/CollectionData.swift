import RowanStorage

/// What a collection's ids come from, as far as two renders' ways to find them can be compared.
@usableFromInline
enum IDOrigin: Equatable {
  /// The type of the elements decides.
  case type
  case keyPath(AnyKeyPath)
}

protocol AnyReadElement {
  var value: Any { get }
}

/// An element with the id that a closure gave it in one render. A later render's closure may not know that element.
@usableFromInline
struct ReadElement<Element: Equatable, ID: Hashable>: Identifiable, Equatable, AnyReadElement {
  @usableFromInline let element: Element
  @usableFromInline let id: ID

  @inlinable
  init(_ element: Element, id: ID) {
    self.element = element
    self.id = id
  }

  var value: Any { element }

  @inlinable static func == (lhs: Self, rhs: Self) -> Bool { lhs.element == rhs.element }
}

/// The user's collection, and the way to find an element's id.
@usableFromInline
final class CollectionData<Elements: RandomAccessCollection, Rule: MatchingRule>:
  ElementData<Elements.Element>
where Elements.Element == Rule.Element {
  @usableFromInline typealias Pair = EditedPair<Elements, Rule>

  /// The loops over many elements. The methods of a generic class are never compiled for the
  /// user's types, and would be fifty times slower; closures made in inlined code are.
  @usableFromInline
  struct Loops {
    @usableFromInline let id: (Elements, Rule, Int) -> Rule.ID
    @usableFromInline let changes: (Pair) -> Changes<Int>
    @usableFromInline let matchLength: (Pair, Run, Direction) -> Int
    @usableFromInline let unequalOffsets: (Pair, Run) -> [Int]
    @usableFromInline let indices: (Elements, Rule, Rule.ID, Int) -> [Int]

    @usableFromInline let hashes: (Elements, Rule) -> [Int]

    @inlinable
    init() {
      id = { elements, rule, index in rule.id(of: elements[offset: index]) }
      changes = { Changes(comparing: $0, options: DiffOptions()) }
      matchLength = { $0.matchLength(old: $1.old, new: $1.new, direction: $2, limit: $1.count) }
      unequalOffsets = { $0.unequalOffsets(in: $1) }
      indices = { elements, rule, id, limit in
        var found: [Int] = []
        for (index, element) in elements.enumerated() where rule.id(of: element) == id {
          found.append(index)
          if found.count == limit { break }
        }
        return found
      }
      hashes = { elements, rule in elements.mapInOrder { rule.id(of: $0).hashValue } }
    }
  }

  private struct NativePair: ElementsPair {
    let pair: Pair
    let loops: Loops

    var changes: Changes<Int> { loops.changes(pair) }

    func matchLength(old: Int, new: Int, direction: Direction, limit: Int) -> Int {
      loops.matchLength(pair, Run(old: old, new: new, count: limit), direction)
    }

    func unequalOffsets(in run: Run) -> [Int] { loops.unequalOffsets(pair, run) }
  }

  /// What is known of an older version before any element is compared.
  private struct Relation {
    weak var old: CollectionData?

    let shift: Int?
  }

  private let elements: Elements
  private let rule: Rule
  private let idOrigin: IDOrigin
  private let loops: Loops
  /// Finding it may call a cursor's `==`, and one diff asks many times.
  private var lastRelation: Relation?

  @usableFromInline
  init(
    _ elements: Elements, rule: Rule, idOrigin: IDOrigin, loops: Loops,
    model: Any.Type = Elements.Element.self, isComparedByRendering: Bool = false
  ) {
    self.elements = elements
    self.rule = rule
    self.idOrigin = idOrigin
    self.loops = loops
    super.init(
      count: elements.count, model: ObjectIdentifier(model),
      isComparedByRendering: isComparedByRendering)
  }

  private var isRange: Bool {
    Elements.self == Range<Int>.self || Elements.self == ClosedRange<Int>.self
  }

  override func element(at index: Int) -> Elements.Element { elements[offset: index] }

  override func value(at index: Int) -> Any {
    let element = elements[offset: index]
    return (element as? any AnyReadElement)?.value ?? element
  }

  private func id(at index: Int) -> Rule.ID { loops.id(elements, rule, index) }

  override func key(at index: Int) -> Key { TypedKey(id(at: index), model: model) }

  override func hash(at index: Int) -> Int { id(at: index).hashValue }

  override var hashes: [Int] { loops.hashes(elements, rule) }

  override func hasSameID(at index: Int, as other: RowData, at otherIndex: Int) -> Bool {
    guard let other = other as? Self else {
      return super.hasSameID(at: index, as: other, at: otherIndex)
    }
    return id(at: index) == other.id(at: otherIndex)
  }

  override func isEqual(at index: Int, to other: RowData, at otherIndex: Int) -> Bool {
    guard let other = other as? ElementData<Elements.Element> else {
      return (value(at: index) as? any Equatable)?.isEqual(to: other.value(at: otherIndex)) == true
    }
    return rule.isUnchanged(other.element(at: otherIndex), element(at: index))
  }

  override func indices(of id: Any, limit: Int) -> [Int] {
    guard type(of: id) == Rule.ID.self, let id = id as? Rule.ID else { return [] }
    if Rule.self == ValueRule<Int>.self, let range = elements as? Range<Int>, let id = id as? Int {
      return range.contains(id) ? [id - range.lowerBound] : []
    }
    return loops.indices(elements, rule, id, limit)
  }

  // MARK: Comparing

  override func isSame(as old: RowData) -> Bool {
    guard let old = old as? Self, count == old.count, idOrigin == old.idOrigin else { return false }
    return elements.sharesStorage(with: old.elements) || knownShift(from: old) == 0
  }

  override func pair(old: RowData) -> any ElementsPair {
    guard let old = old as? Self, idOrigin == old.idOrigin else { return super.pair(old: old) }
    let base = CollectionPair(old.elements, elements, rule: rule)
    return NativePair(pair: Pair(base: base, knownShift: knownShift(from: old)), loops: loops)
  }

  private func knownShift(from old: CollectionData) -> Int? {
    guard old !== self else { return 0 }
    if let lastRelation, lastRelation.old === old { return lastRelation.shift }
    let shift = shift(from: old)
    lastRelation = Relation(old: old, shift: shift)
    return shift
  }

  /// How much further on this has each of `old`'s elements, where that needs no reading.
  private func shift(from old: CollectionData) -> Int? {
    guard isRange else { return count == old.count && hasSameElements(as: old) ? 0 : nil }
    guard let from = old.elements.first as? Int, let to = elements.first as? Int else { return nil }
    let (shift, overflows) = from.subtractingReportingOverflow(to)
    return overflows ? nil : shift
  }

  /// An array's `==` would read it all, where a cursor's compares its query.
  private func hasSameElements(as old: CollectionData) -> Bool {
    let isContiguous = elements.withContiguousStorageIfAvailable { _ in } != nil
    if isContiguous { return elements.sharesStorage(with: old.elements) }
    guard Elements.self != RowArray<Elements.Element>.self else { return false }
    return (elements as? any Equatable)?.isEqual(to: old.elements) == true
  }
}

extension Equatable {
  fileprivate func isEqual(to other: Any) -> Bool { self == other as? Self }
}
