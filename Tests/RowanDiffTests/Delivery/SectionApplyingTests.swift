import RowanDiff
import Testing

@Suite struct SectionApplyingTests {
  final class Tag: Identifiable, Equatable {
    let id: Int
    var name: String

    init(_ id: Int, _ name: String = "") { (self.id, self.name) = (id, name) }

    static func == (lhs: Tag, rhs: Tag) -> Bool { (lhs.id, lhs.name) == (rhs.id, rhs.name) }
  }

  struct Group: Identifiable, Equatable {
    let id: Int
    var tags: [Tag]
  }

  /// Every way to put some of three tags, in order or reversed, in two groups that come in either order.
  static var lists: [[Group]] {
    (0..<27 * 4).map { code in
      let homes = [code % 3, code / 3 % 3, code / 9 % 3]
      let ids = code / 27 % 2 == 0 ? [0, 1, 2] : [2, 1, 0]
      let groups = [0, 1].map { group in
        Group(
          id: group,
          tags: ids.filter { homes[$0] == group }.map { Tag($0, $0 == 0 ? "\(group)" : "") })
      }
      return code < 54 ? groups.filter { !$0.tags.isEmpty } : groups.reversed()
    }
  }

  @Test func itEndsAtTheNewListAndKeepsEqualObjects() throws {
    let lists = Self.lists
    for (old, new) in lists.flatMap({ old in Self.lists.map { (old, $0) } }) {
      var shown = old
      try shown.apply(Changeset(from: old, to: new, rows: \.tags), from: new, rows: \.tags)
      let earlier = old.flatMap(\.tags)
      let keepsObjects = shown.flatMap(\.tags).allSatisfy { tag in
        earlier.contains(tag) == earlier.contains { $0 === tag }
      }
      #expect(shown == new && keepsObjects)
    }
  }

  @Test func aChangesetThatDoesNotFitChangesNothing() {
    var shown = [Group(id: 0, tags: [Tag(1)])]
    #expect(throws: ChangesetError.self) {
      try shown.apply(Changeset(), from: [Group(id: 0, tags: [])], rows: \.tags)
    }
    #expect(shown[0].tags.count == 1)
  }

  @Test func rowsNeedNotBeEquatable() throws {
    struct Line: Identifiable {
      let id: Int
      let version: Int
      var seen = 0
    }
    struct Page: Identifiable {
      let id: Int
      let title: String
      let lines: [Line]
    }
    let old = [
      Page(id: 0, title: "a", lines: [Line(id: 1, version: 1), Line(id: 2, version: 1)]),
      Page(id: 1, title: "b", lines: []),
    ]
    let new = [
      Page(id: 0, title: "a", lines: [Line(id: 1, version: 1, seen: 9)]),
      Page(id: 1, title: "B", lines: [Line(id: 2, version: 2)]),
    ]
    let changeset = Changeset(
      from: old, to: new, rows: \.lines, isUnchanged: { $0.version == $1.version },
      isSectionUnchanged: { $0.title == $1.title })
    #expect(
      changeset.description == """
        update section 1 -> 1
        move row [0, 1] -> [1, 0]
        update row [0, 1] -> [1, 0]
        """)
    var shown = old
    try shown.apply(changeset, from: new, rows: \.lines)
    #expect(shown.map(\.title) == ["a", "B"])
  }
}
