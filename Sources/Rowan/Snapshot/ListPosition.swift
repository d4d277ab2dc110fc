/// The reader's place in a list: a row, and where that is on screen.
///
/// ```swift
/// hooks.effect { hooks.scroller.restore(saved) }
/// hooks.onScroll { status in save(status.position(Post.ID.self)) }
/// ```
///
/// It names the row by id, so it stays valid across launches, and as rows come and go.
public struct ListPosition<ID: Hashable>: Hashable {
  /// The id of the first row in view.
  public let id: ID
  /// How far that row's top is below the top of the viewport. It is negative if the row is cut off.
  public let offset: Double
  /// The description of the row's section, for an id that several sections have.
  let section: String
  /// How many rows with the same id come just before it, for an element that yields several.
  let occurrence: Int
}

extension ListPosition: Sendable where ID: Sendable {}

extension ListPosition {
  private enum CodingKeys: CodingKey {
    case version, id, offset, section, occurrence
  }

  private static var version: Int { 1 }
}

extension ListPosition: Encodable where ID: Encodable {
  /// Encodes format 1: `version`, `id`, `offset`, `section` and `occurrence`.
  public func encode(to encoder: any Encoder) throws {
    var fields = encoder.container(keyedBy: CodingKeys.self)
    try fields.encode(Self.version, forKey: .version)
    try fields.encode(id, forKey: .id)
    try fields.encode(offset, forKey: .offset)
    try fields.encode(section, forKey: .section)
    try fields.encode(occurrence, forKey: .occurrence)
  }
}

extension ListPosition: Decodable where ID: Decodable {
  /// Decodes format 1.
  ///
  /// - Throws: If it is of a later format, or its numbers cannot be those of a position.
  public init(from decoder: any Decoder) throws {
    let fields = try decoder.container(keyedBy: CodingKeys.self)
    func require(_ holds: Bool, _ key: CodingKeys, _ reason: String) throws {
      guard !holds else { return }
      throw DecodingError.dataCorruptedError(forKey: key, in: fields, debugDescription: reason)
    }
    let version = try fields.decode(Int.self, forKey: .version)
    try require(
      version == Self.version, .version,
      "This list position has format \(version), and this release of Rowan reads only format 1.")
    id = try fields.decode(ID.self, forKey: .id)
    offset = try fields.decode(Double.self, forKey: .offset)
    section = try fields.decode(String.self, forKey: .section)
    occurrence = try fields.decode(Int.self, forKey: .occurrence)
    try require(
      abs(offset) <= SizeCheck.limit, .offset, "The offset \(offset) is beyond any screen.")
    try require(occurrence >= 0, .occurrence, "The occurrence \(occurrence) is negative.")
  }
}
