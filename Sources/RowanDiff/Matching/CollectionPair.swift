/// How elements are matched and compared. A type, so that the compiler can inline it.
@usableFromInline
protocol MatchingRule<Element> {
  associatedtype Element
  associatedtype ID: Hashable

  func id(of element: Element) -> ID
  func isUnchanged(_ old: Element, _ new: Element) -> Bool
}

@usableFromInline
struct IdentifiableRule<Element: Identifiable & Equatable>: MatchingRule {
  @inlinable init() {}
  @inlinable func id(of element: Element) -> Element.ID { element.id }
  @inlinable func isUnchanged(_ old: Element, _ new: Element) -> Bool { old == new }
}

@usableFromInline
struct ValueRule<Element: Hashable>: MatchingRule {
  @inlinable init() {}
  @inlinable func id(of element: Element) -> Element { element }
  @inlinable func isUnchanged(_ old: Element, _ new: Element) -> Bool { true }
}

@usableFromInline
struct ClosureRule<Element, ID: Hashable>: MatchingRule {
  @usableFromInline let identify: (Element) -> ID
  @usableFromInline let compare: (Element, Element) -> Bool

  @inlinable
  init(id: @escaping (Element) -> ID, isUnchanged: @escaping (Element, Element) -> Bool) {
    identify = id
    compare = isUnchanged
  }

  @inlinable func id(of element: Element) -> ID { identify(element) }
  @inlinable func isUnchanged(_ old: Element, _ new: Element) -> Bool { compare(old, new) }
}

/// Two of the user's collections, addressed by offset.
@usableFromInline
struct CollectionPair<Old: RandomAccessCollection, New: RandomAccessCollection, Rule: MatchingRule>:
  ListPair
where Old.Element == Rule.Element, New.Element == Rule.Element {
  @usableFromInline let old: Old
  @usableFromInline let new: New
  @usableFromInline let rule: Rule

  @inlinable
  init(_ old: Old, _ new: New, rule: Rule) {
    self.old = old
    self.new = new
    self.rule = rule
  }

  @inlinable var oldCount: Int { old.count }
  @inlinable var newCount: Int { new.count }
  @inlinable func oldID(_ position: Int) -> Rule.ID { rule.id(of: old[offset: position]) }
  @inlinable func newID(_ position: Int) -> Rule.ID { rule.id(of: new[offset: position]) }

  @inlinable
  func isUnchanged(old oldPosition: Int, new newPosition: Int) -> Bool {
    rule.isUnchanged(old[offset: oldPosition], new[offset: newPosition])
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
  subscript(offset offset: Int) -> Element { self[index(startIndex, offsetBy: offset)] }
}
