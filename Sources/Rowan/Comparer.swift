/// Compares values of a type that may or may not be `Equatable`. If it is not, all differ.
class Comparer<Value> {
  static func make() -> Comparer {
    (Value.self as? any Equatable.Type)?.comparer as? Comparer ?? Comparer()
  }

  var canCompare: Bool { false }

  func isEqual(_ lhs: Value, _ rhs: Value) -> Bool { false }
}

private final class EquatableComparer<Value: Equatable>: Comparer<Value> {
  override var canCompare: Bool { true }

  override func isEqual(_ lhs: Value, _ rhs: Value) -> Bool { lhs == rhs }
}

extension Equatable {
  fileprivate static var comparer: AnyObject { EquatableComparer<Self>() }
}
