import RowanStorage

/// What makes a row the same row from one render to the next.
///
/// It is the id of the nearest ``Each`` element or `.id`, with the model's type and the row's
/// place among those that the element yields. A row with neither is known by its section and its
/// place in the code.
public struct RowID: Hashable, CustomStringConvertible {
  let key: Key
  let place: UInt64

  /// A hash of all that tells ids apart, which is cheaper than `hashValue`.
  var quickHash: Int { Self.quickHash(key.hash, model: key.model, place: place) }

  static func quickHash(_ idHash: Int, model: ObjectIdentifier, place: UInt64) -> Int {
    let model = UInt64(UInt(bitPattern: model))
    return idHash ^ Int(truncatingIfNeeded: scramble(place ^ model))
  }

  /// The id that the row was given, if it has one of this type.
  public func value<ID: Hashable>(as type: ID.Type = ID.self) -> ID? { key.id(as: type) }

  /// Whether the row was given an id, rather than being known by its place.
  package var isExplicit: Bool { !(key is TypedKey<SectionName>) }

  /// The id that the row was given, whatever its type.
  package var given: (any Hashable)? { isExplicit ? key.value as? any Hashable : nil }

  /// The id that the row was given, or `(no id)`.
  public var description: String { isExplicit ? key.description : "(no id)" }
}

extension RowID {
  enum Heading: UInt64 {
    case header = 1
    case footer
  }

  init(heading: Heading, of section: TypedKey<SectionName>) {
    self.init(key: section, place: heading.rawValue)
  }
}
