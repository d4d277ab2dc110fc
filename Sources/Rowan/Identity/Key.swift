/// A user's id, with its hash and the type of the model that it names.
///
/// One is made when a row or section is mounted, and shared from then on, so that most
/// comparisons end at the pointer.
@usableFromInline
class Key: Hashable, CustomStringConvertible {
  let model: ObjectIdentifier
  /// The hash of the id alone, so that a search for an id need not know its model.
  let hash: Int

  fileprivate init(model: ObjectIdentifier, hash: Int) {
    self.model = model
    self.hash = hash
  }

  @usableFromInline var description: String { "" }
  /// The user's id.
  var value: Any { () }

  /// Whether the ids are equal, whatever their models.
  func hasSameID(as other: Key) -> Bool { false }

  func id<ID: Hashable>(as type: ID.Type) -> ID? { (self as? TypedKey<ID>)?.id }

  @usableFromInline
  func hash(into hasher: inout Hasher) { hasher.combine(hash) }

  @usableFromInline
  static func == (lhs: Key, rhs: Key) -> Bool {
    lhs === rhs || lhs.hash == rhs.hash && lhs.model == rhs.model && lhs.hasSameID(as: rhs)
  }
}

@usableFromInline
final class TypedKey<ID: Hashable>: Key {
  let id: ID

  @usableFromInline
  init(_ id: ID, model: ObjectIdentifier, hash: Int) {
    self.id = id
    super.init(model: model, hash: hash)
  }

  convenience init(_ id: ID, model: ObjectIdentifier = ObjectIdentifier(ID.self)) {
    self.init(id, model: model, hash: id.hashValue)
  }

  override var description: String { "\(id)" }
  override var value: Any { id }

  override func hasSameID(as other: Key) -> Bool { (other as? Self)?.id == id }
}
