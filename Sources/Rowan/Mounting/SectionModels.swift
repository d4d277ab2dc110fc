/// A built-in component whose type says what it holds.
@MainActor
protocol ComponentContainer {
  /// The type of its elements, if it is a collection.
  static var model: ObjectIdentifier? { get }
  static var childTypes: [any Component.Type] { get }
}

extension ComponentContainer {
  static var model: ObjectIdentifier? { nil }
}

/// The types of the elements of a section's own collections.
///
/// They are read from the types of its components, so a collection counts even while an `if` shows
/// a placeholder instead.
@MainActor
struct SectionModels {
  private(set) var all: Set<ObjectIdentifier> = []
  private var visited: Set<ObjectIdentifier> = []

  mutating func add(_ model: ObjectIdentifier) { all.insert(model) }

  /// A section, a row and an `AnyComponent` render themselves, so the search ends at those.
  mutating func add<Base: Component>(declaredBy type: Base.Type) {
    guard visited.insert(ObjectIdentifier(type)).inserted else { return }
    guard let container = type as? any ComponentContainer.Type else {
      return add(declaredBy: Base.Rendered.self)
    }
    if let model = container.model { add(model) }
    for child in container.childTypes { add(declaredBy: child) }
  }
}
