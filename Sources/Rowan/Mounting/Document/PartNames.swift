/// Gives the loose parts of a live list their identities from one snapshot to the next.
///
/// No two parts of one section have the same identity at once.
struct PartNames {
  /// The parts of the last snapshot that an edit has since replaced.
  private var retired: [SectionRecord] = []
  /// The ids of the parts that no longer lie where they first appeared.
  private var displaced: Set<SectionID> = []
  private var lastNumber: Int = 0

  mutating func retire(_ parts: [SectionRecord]) {
    retired += parts
    for part in parts { displaced.remove(part.id) }
  }

  /// The identity of each part that has taken the place of retired ones.
  mutating func identify(_ parts: [SectionRecord]) -> [SectionID.Part] {
    defer { retired = [] }
    guard !parts.isEmpty else { return [] }
    let inherited = ContinuationMatcher.inheritedIDs(from: retired, to: parts)
    for case (let part, let id?) in zip(parts, inherited) where id != part.id {
      displaced.insert(id)
    }
    return zip(parts, inherited).map { part, id in id?.identity ?? newIdentity(for: part.id) }
  }

  private mutating func newIdentity(for id: SectionID) -> SectionID.Part {
    guard displaced.contains(id) else { return id.position }
    lastNumber += 1
    return .numbered(lastNumber)
  }
}
