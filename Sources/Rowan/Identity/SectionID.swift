/// What makes a flat section the same section from one render to the next.
///
/// It is the section's own id within those of the sections around it. What follows a nested
/// section is a continuation, known by the nested section that comes next, or by being the last.
public struct SectionID: Hashable, CustomStringConvertible {
  enum Part: Hashable {
    case first, last
    case before(Key)
  }

  let name: TypedKey<SectionName>
  let part: Part

  /// The id that the section was given, if it has one of this type.
  public func value<ID: Hashable>(as type: ID.Type = ID.self) -> ID? { name.id.own?.id(as: type) }

  /// Whether this holds what follows a nested section.
  public var isContinuation: Bool { part != .first }

  /// The ids from the outermost section inwards, such as `fruit/citrus` or `fruit (continued)`.
  ///
  /// - Complexity: O(depth).
  public var description: String {
    switch part {
    case .first: name.description
    case .last: "\(name) (continued)"
    case .before(let next): "\(name) (before \(next))"
    }
  }
}

/// A section's id and those around it. The list itself has an empty name.
struct SectionName: Hashable, CustomStringConvertible {
  var parent: TypedKey<SectionName>?
  var own: Key?
  /// Tells apart sections that take their id from their place.
  var place: UInt64 = 0

  var description: String {
    let text = own?.description ?? ""
    return parent?.id.parent == nil ? text : "\(parent?.description ?? "")/\(text)"
  }
}
