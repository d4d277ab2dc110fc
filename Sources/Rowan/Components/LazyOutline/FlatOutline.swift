import RowanStorage

/// The nodes of a tree that show, in reading order.
@usableFromInline
struct FlatOutline<Element, ID: Hashable> {
  /// A node, as a place among its siblings. So no element is copied, and two entries with the same siblings
  /// are known to have the same element without comparing all that is below it.
  @usableFromInline
  struct Entry {
    @usableFromInline let siblings: [Element]
    @usableFromInline let id: ID
    @usableFromInline let index: Int
    @usableFromInline let depth: Int32
    @usableFromInline let hasChildren: Bool
    @usableFromInline let isExpanded: Bool

    @inlinable
    init(siblings: [Element], id: ID, index: Int, depth: Int, hasChildren: Bool, isExpanded: Bool) {
      self.siblings = siblings
      self.id = id
      self.index = index
      self.depth = Int32(depth)
      self.hasChildren = hasChildren
      self.isExpanded = isExpanded
    }

    @usableFromInline var node: OutlineNode<Element> {
      OutlineNode(
        element: siblings[index], depth: Int(depth), hasChildren: hasChildren,
        isExpanded: isExpanded)
    }
  }

  @usableFromInline var entries: [Entry] = []
  /// The first id that would have been unfolded a second time.
  @usableFromInline var repeatedID: ID?

  /// The walk keeps its own stack, since a tree may be deeper than the call stack.
  @inlinable
  init<Children: Collection<Element>>(
    _ roots: some Collection<Element>, id: (Element) -> ID, children: (Element) -> Children?,
    expanded: Set<ID>
  ) {
    var levels = [(siblings: Array(roots), next: 0)]
    var unfolded: Set<ID> = []
    while var (siblings, index) = levels.popLast() {
      while index < siblings.count {
        let id = id(siblings[index])
        let children = children(siblings[index])
        let hasChildren = children?.isEmpty == false
        var isExpanded = expanded.contains(id)
        if isExpanded, hasChildren, !unfolded.insert(id).inserted {
          repeatedID = repeatedID ?? id
          isExpanded = false
        }
        entries.append(
          Entry(
            siblings: siblings, id: id, index: index, depth: levels.count, hasChildren: hasChildren,
            isExpanded: isExpanded))
        index += 1
        guard isExpanded, hasChildren, let children else { continue }
        levels.append((siblings, index))
        (siblings, index) = (Array(children), 0)
      }
    }
  }
}

/// A folder's `==` would compare all that is below it. So an entry that may have changed counts as unequal,
/// and rendering decides.
@usableFromInline
struct OutlineRule<Node, ID: Hashable>: MatchingRule {
  @usableFromInline typealias Element = FlatOutline<Node, ID>.Entry

  private let comparer: Comparer<Node>

  @MainActor @usableFromInline
  init() {
    comparer = .shared
  }

  @inlinable func id(of entry: Element) -> ID { entry.id }

  @inlinable
  func isUnchanged(_ old: Element, _ new: Element) -> Bool {
    guard old.depth == new.depth, old.hasChildren == new.hasChildren,
      old.isExpanded == new.isExpanded
    else {
      return false
    }
    return old.index == new.index && old.siblings.sharesStorage(with: new.siblings)
      || hasSameElement(old, new)
  }

  @usableFromInline
  func hasSameElement(_ old: Element, _ new: Element) -> Bool {
    let (before, after) = (old.siblings[old.index], new.siblings[new.index])
    return IdenticalBytes.areSame(before, after)
      || !new.hasChildren && comparer.isEqual(before, after)
  }
}
