/// What makes a flat section the same section from one render to the next.
///
/// It is the section's own id within those of the sections around it. What follows a nested
/// section is a continuation, which in a live list keeps its id for as long as it keeps its rows.
public struct SectionID: Hashable, CustomStringConvertible {
  /// One of the flat parts that nested sections cut a section into.
  enum Part: Hashable {
    case first, last
    case before(Key)
    /// For a new part whose natural identity an older one still has.
    case numbered(Int)
  }

  let name: TypedKey<SectionName>
  /// Where the part lies now. This is for people, and does not count towards equality.
  let position: Part
  /// Where the part lay when it first appeared.
  var identity: Part

  init(name: TypedKey<SectionName>, position: Part) {
    self.name = name
    self.position = position
    identity = position
  }

  /// The id that the section was given, if it has one of this type.
  public func value<ID: Hashable>(as type: ID.Type = ID.self) -> ID? { name.id.own?.id(as: type) }

  /// Whether this holds what follows a nested section.
  package var isContinuation: Bool { position != .first }

  /// The description of the section that this is a part of.
  package var wholeName: String { name.description }

  /// The ids from the outermost section inwards, such as `fruit/citrus` or `fruit (continued)`.
  ///
  /// - Complexity: O(depth).
  public var description: String {
    switch position {
    case .first: name.description
    case .last, .numbered: "\(name) (continued)"
    case .before(let next): "\(name) (before \(next))"
    }
  }

  /// Whether the two name the same flat section.
  public static func == (lhs: SectionID, rhs: SectionID) -> Bool {
    lhs.name == rhs.name && lhs.identity == rhs.identity
  }

  /// Hashes what equality compares.
  public func hash(into hasher: inout Hasher) {
    hasher.combine(name)
    hasher.combine(identity)
  }
}

/// A section's id and those around it. The list itself has an empty name.
struct SectionName: Hashable, CustomStringConvertible {
  var parent: TypedKey<SectionName>?
  var own: Key?
  /// Tells apart sections that take their id from their place.
  var place: UInt64 = 0
  /// The id of the element of a collection that yields the section. It is no part of the name.
  var element: Key?

  static func == (lhs: SectionName, rhs: SectionName) -> Bool {
    lhs.place == rhs.place && lhs.own == rhs.own && lhs.parent == rhs.parent
  }

  func hash(into hasher: inout Hasher) {
    hasher.combine(parent)
    hasher.combine(own)
    hasher.combine(place)
  }

  var description: String {
    let text = own?.description ?? ""
    return parent?.id.parent == nil ? text : "\(parent?.description ?? "")/\(text)"
  }
}
