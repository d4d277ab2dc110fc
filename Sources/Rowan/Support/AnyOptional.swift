/// An optional of any type, for code that has only a type parameter.
protocol AnyOptional {
  static var wrappedType: Any.Type { get }
  static var nothing: Self { get }
  var wrapped: Any? { get }
}

extension Optional: AnyOptional {
  static var wrappedType: Any.Type { Wrapped.self }
  static var nothing: Self { nil }
  var wrapped: Any? { map { $0 } }
}

/// Whether a type is that of a closure.
///
/// No protocol or constraint can say that. The first word of a type's metadata is its kind, which Swift's ABI fixes.
func isFunction(_ type: Any.Type) -> Bool {
  let functionKind: UInt = 0x302
  return unsafeBitCast(type, to: UnsafePointer<UInt>.self).pointee == functionKind
}
