import RowanStorage

/// How elements are matched and compared. A type, so that the compiler can inline it.
@usableFromInline
package protocol MatchingRule<Element> {
  associatedtype Element
  associatedtype ID: Hashable

  /// Whether an element is unchanged from itself, so that what two lists share can be skipped.
  var isReflexive: Bool { get }

  func id(of element: Element) -> ID
  func isUnchanged(_ old: Element, _ new: Element) -> Bool
}

extension MatchingRule {
  @inlinable package var isReflexive: Bool { true }
}

extension MatchingRule where Element: Equatable {
  @inlinable package func isUnchanged(_ old: Element, _ new: Element) -> Bool { old == new }
}

@usableFromInline
package struct IdentifiableRule<Element: Identifiable & Equatable>: MatchingRule {
  @inlinable package init() {}
  @inlinable package func id(of element: Element) -> Element.ID { element.id }
}

/// Elements that are their own ids.
@usableFromInline
package struct ValueRule<Element: Hashable>: MatchingRule {
  @inlinable package init() {}
  @inlinable package func id(of element: Element) -> Element { element }
  @inlinable package func isUnchanged(_ old: Element, _ new: Element) -> Bool { true }
}

/// The user's ids, for elements that can be compared.
@usableFromInline
package struct IDRule<Element: Equatable, ID: Hashable>: MatchingRule {
  @usableFromInline let identify: (Element) -> ID

  @inlinable
  package init(_ id: @escaping (Element) -> ID) {
    identify = id
  }

  @inlinable package func id(of element: Element) -> ID { identify(element) }
}

/// The ids at a key path, for elements that can be compared.
@usableFromInline
package struct KeyPathRule<Element: Equatable, ID: Hashable>: MatchingRule {
  @usableFromInline let field: Field<Element, ID>

  @inlinable
  package init(_ id: KeyPath<Element, ID>) {
    field = Field(id)
  }

  @inlinable package func id(of element: Element) -> ID { field.read(from: element) }
}

/// The user's ids, and their own test of a change, which may look beyond the elements.
@usableFromInline
struct ClosureRule<Element, ID: Hashable>: MatchingRule {
  @usableFromInline let identify: (Element) -> ID
  @usableFromInline let compare: (Element, Element) -> Bool

  @inlinable
  init(id: @escaping (Element) -> ID, isUnchanged: @escaping (Element, Element) -> Bool) {
    identify = id
    compare = isUnchanged
  }

  @inlinable var isReflexive: Bool { false }
  @inlinable func id(of element: Element) -> ID { identify(element) }
  @inlinable func isUnchanged(_ old: Element, _ new: Element) -> Bool { compare(old, new) }
}

/// The same for elements that have ids of their own, which can then be read without copying the element.
@usableFromInline
struct ComparingRule<Element: Identifiable>: MatchingRule {
  @usableFromInline let compare: (Element, Element) -> Bool

  @inlinable
  init(isUnchanged: @escaping (Element, Element) -> Bool) {
    compare = isUnchanged
  }

  @inlinable var isReflexive: Bool { false }
  @inlinable func id(of element: Element) -> Element.ID { element.id }
  @inlinable func isUnchanged(_ old: Element, _ new: Element) -> Bool { compare(old, new) }
}
