import RowanStorage

/// Compares two of the user's sections in all but their rows, which have edits of their own.
///
/// A section's `==` cannot say that, since it compares the rows too. So where the rows differ, or
/// there is no `==`, this compares the stored properties, and passes over the one collection of rows
/// that has changed with them.
@usableFromInline
struct SectionComparison {
  /// The type of a row, until a changed collection of that has been passed over.
  private var rowType: Any.Type?

  @inlinable
  static func isUnchanged<Section, Rows: Collection>(
    _ old: Section, _ new: Section, apartFrom oldRows: Rows, _ newRows: Rows
  ) -> Bool {
    // Reflection takes twenty times as long as diffing a hundred rows.
    if IdenticalBytes.areSame(old, new, apartFrom: oldRows, newRows) { return true }
    let isEqual = areEqual(old, new)
    if isEqual == true { return true }
    let haveSameRows =
      areEqual(oldRows, newRows) ?? oldRows.elementsEqual(newRows) { areEqual($0, $1) == true }
    if isEqual == false && haveSameRows { return false }
    return haveSameParts(old, new, apartFrom: haveSameRows ? nil : Rows.Element.self)
  }

  @usableFromInline
  static func haveSameParts(_ old: Any, _ new: Any, apartFrom rowType: Any.Type?) -> Bool {
    var comparison = SectionComparison(rowType: rowType)
    return comparison.passesOverRows(old) || comparison.haveSameParts(old, new)
  }

  private mutating func passesOverRows(_ value: Any) -> Bool {
    guard let rowType, (value as? any Collection)?.elementType == rowType else { return false }
    self.rowType = nil
    return true
  }

  private mutating func isSame(_ old: Any, _ new: Any) -> Bool {
    let isEqual = Self.areEqual(old, new)
    if isEqual == true || passesOverRows(old) { return true }
    // Objects may refer to one another without end.
    if type(of: old) is AnyClass { return old as AnyObject === new as AnyObject }
    let soughtRows = rowType != nil
    guard haveSameParts(old, new) else { return false }
    // Only the rows can explain why two values with the same parts are unequal.
    return isEqual == nil || soughtRows && rowType == nil
  }

  private mutating func haveSameParts(_ old: Any, _ new: Any) -> Bool {
    guard type(of: old) == type(of: new) else { return false }
    let mirror = Mirror(reflecting: old)
    if mirror.displayStyle == .enum, mirror.children.isEmpty { return "\(old)" == "\(new)" }
    return Self.parts(of: mirror).elementsEqual(Self.parts(of: Mirror(reflecting: new))) {
      $0.label == $1.label && isSame($0.value, $1.value)
    }
  }

  private static func parts(of mirror: Mirror) -> some Sequence<Mirror.Child> {
    sequence(first: mirror, next: \.superclassMirror).lazy.flatMap(\.children)
  }

  /// Nil if the values are not `Equatable`.
  @usableFromInline
  static func areEqual(_ lhs: Any, _ rhs: Any) -> Bool? {
    guard type(of: lhs) == type(of: rhs) else { return false }
    return (lhs as? any Equatable)?.isEqual(to: rhs)
  }
}

extension Equatable {
  fileprivate func isEqual(to other: Any) -> Bool { self == other as? Self }
}

extension Collection {
  fileprivate var elementType: Any.Type { Element.self }
}
