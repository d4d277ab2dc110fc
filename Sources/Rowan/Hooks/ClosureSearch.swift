/// Looks through a state's value for a closure, which may hold that state and so never be freed.
@MainActor
struct ClosureSearch {
  /// How many values it looks at, so that ending a state of a million rows is still quick.
  private static let limit: Int = 10_000

  private let hook: Hook
  /// The parts that it has yet to look at, for each value that it has opened.
  private var opened: [AnyIterator<Mirror.Child>] = []
  private var objects: Set<ObjectIdentifier> = []

  /// Whether `value` holds a closure, or the hook itself.
  static func findsClosure(in value: Any, of hook: Hook) -> Bool {
    var search = ClosureSearch(hook: hook)
    if search.visit(value) { return true }
    // Each opened value has a turn in each round, so that a long array hides nothing beside it.
    var visits = 0
    while !search.opened.isEmpty {
      for parts in exchange(&search.opened, with: []) {
        guard let part = parts.next() else { continue }
        if search.visit(part.value) { return true }
        search.opened.append(parts)
        visits += 1
        if visits == limit { return false }
      }
    }
    return false
  }

  private mutating func visit(_ value: Any) -> Bool {
    let type = type(of: value)
    // A registrar's closures are those of a model's observers, which Observation releases.
    guard type != String.self, type != ObservationRegistrar.self else { return false }
    if type is AnyClass {
      let object = value as AnyObject
      if object is Hook { return object === hook }
      guard objects.insert(ObjectIdentifier(object)).inserted else { return false }
    }
    let mirror = Mirror(reflecting: value)
    // Reflection has no other way to tell a function from a number.
    if mirror.displayStyle == nil, mirror.children.isEmpty { return "\(type)".contains("->") }
    for level in sequence(first: mirror, next: \.superclassMirror) {
      opened.append(AnyIterator(level.children.makeIterator()))
    }
    return false
  }
}
