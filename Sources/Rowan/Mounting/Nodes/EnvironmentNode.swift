/// Gives a component one value of the environment.
typealias EnvironmentValue = @MainActor (AnyComponent) -> AnyComponent

/// A value for the components below, and those of them that may read it.
class EnvironmentSource: SitedNode {
  /// By the numbers of their hooks.
  final var readers: [Int: Instance] = [:]
  fileprivate(set) final var version: Int = 0

  func value<Wanted>(as type: Wanted.Type) -> Wanted? { nil }
}

final class EnvironmentNode<Value>: EnvironmentSource {
  private(set) var value: Value
  private let comparer: Comparer<Value> = .shared
  private var content: _Node?

  init(_ value: Value, content: some Component, at site: _Site) {
    self.value = value
    super.init(at: site)
    self.content = content._mount(at: site.inside(self))
    extent = self.content?.extent ?? .zero
  }

  func update(_ new: Value, content component: some Component) {
    setValue(new)
    if let content { component._update(content) }
  }

  func setValue(_ new: Value) {
    let isSameObject = Value.self is AnyClass && value as AnyObject === new as AnyObject
    if !isSameObject && !comparer.isEqual(value, new) {
      version += 1
      for reader in readers.values { reader.scheduleCheck() }
    }
    value = new
  }

  override var environment: [EnvironmentValue] {
    [{ [value] in AnyComponent($0.environment(value)) }] + super.environment
  }

  /// A cast may also convert, as from one empty array to another, and that gives a value of another type.
  override func value<Wanted>(as wanted: Wanted.Type) -> Wanted? {
    guard let found = value as? Wanted, type(of: found as Any) == type(of: value as Any) else {
      return nil
    }
    return found
  }

  override func forEachChild(_ body: (_Node) -> Void) {
    if let content { body(content) }
  }
}
