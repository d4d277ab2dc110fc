// What the types of Rowan's own components say of their rows, so that a builder can refuse what does not fit.

/// Not public API.
///
/// A component that never has a row.
public protocol _Rowless: Component {}

extension _Statement: _Rowless {}
extension Optional: _Rowless where Wrapped: _Rowless {}
extension _Either: _Rowless where First: _Rowless, Second: _Rowless {}

/// Not public API.
///
/// A component that belongs in the list itself, and neither in a lazy row nor in a bar.
public protocol _ListPart: Component {}

extension ListSection: _ListPart {}
extension LazySections: _ListPart {}
extension LazyRows: _ListPart {}
extension LazyOutline: _ListPart {}
extension ListBar: _ListPart {}
extension ListOverlay: _ListPart {}

/// Not public API.
///
/// What a builder makes of a component that it refuses. The compiler would pass over an unavailable
/// `buildExpression`, but only an unavailable block takes this.
public struct _Misplaced {}
