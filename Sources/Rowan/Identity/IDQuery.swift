/// An id that the user asks for, of whatever model. An optional one is the same id as the value that it holds.
struct IDQuery: CustomStringConvertible {
  /// The id as a row or a section may have it: unwrapped, or as an optional.
  let keys: [Key]

  init(_ id: some Hashable) {
    keys = Self.keys(of: id)
  }

  init(exactly key: Key) {
    keys = [key]
  }

  private static func keys<ID: Hashable>(of id: ID) -> [Key] {
    guard ID.self is any AnyOptional.Type else { return [TypedKey(id), TypedKey(Optional(id))] }
    guard let wrapped = (id as? any AnyOptional)?.wrapped as? any Hashable else {
      return [TypedKey(id)]
    }
    return keys(of: wrapped)
  }

  /// The id, if it is of a type.
  func value<ID: Hashable>(as type: ID.Type) -> ID? { keys[0].id(as: type) }

  func finds(_ key: Key?) -> Bool {
    key.map { key in keys.contains { $0.hash == key.hash && $0.hasSameID(as: key) } } ?? false
  }

  /// The id of a section is the one that the user gave it, or a ``SectionID``.
  func finds(section name: TypedKey<SectionName>) -> Bool {
    finds(name.id.own) || name == value(as: SectionID.self)?.name
  }

  /// Whether a flat section is part of a section with this id, or nested in one.
  func includes(_ section: SectionID) -> Bool {
    sequence(first: section.name, next: \.id.parent).contains(where: finds(section:))
  }

  var description: String { keys[0].description }
}
