/// A built-in component whose type says what it holds.
@MainActor
protocol ComponentContainer {
  /// The type of its elements, if it is a collection.
  static var model: ObjectIdentifier? { get }
  static var childTypes: [any Component.Type] { get }
  static var isSection: Bool { get }
}

extension ComponentContainer {
  static var model: ObjectIdentifier? { nil }
  static var isSection: Bool { false }
}

/// The types of the elements of a section's own collections.
///
/// They are read from the types of its components, so a collection counts even while an `if` shows
/// a placeholder instead.
@MainActor
struct SectionModels {
  /// A generic component may render itself with ever longer type arguments.
  private static let typeLimit: Int = 1_000

  private(set) var all: Set<ObjectIdentifier> = []
  private let includesNestedSections: Bool
  private var visited: Set<ObjectIdentifier> = []

  init(includesNestedSections: Bool = false) {
    self.includesNestedSections = includesNestedSections
  }

  mutating func add(_ model: ObjectIdentifier) { all.insert(model) }

  /// A row and an `AnyComponent` render themselves, so the search ends at those.
  mutating func add(declaredBy type: any Component.Type) {
    var pending: ArraySlice<any Component.Type> = [type]
    while let type = pending.popFirst(), visited.count < Self.typeLimit {
      guard visited.insert(ObjectIdentifier(type)).inserted else { continue }
      guard let container = type as? any ComponentContainer.Type else {
        pending.append(Self.rendered(by: type))
        continue
      }
      if let model = container.model { add(model) }
      if includesNestedSections || !container.isSection { pending += container.childTypes }
    }
  }

  private static func rendered<Base: Component>(by type: Base.Type) -> any Component.Type {
    Base.Rendered.self
  }
}
