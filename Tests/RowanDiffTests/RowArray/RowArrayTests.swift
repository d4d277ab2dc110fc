import Foundation
import RowanDiff
import TestSupport
import Testing

@Suite struct RowArrayTests {
  struct Entry: Identifiable, Hashable, Codable {
    let id: Int
    var value = 0
  }

  @Test(arguments: [0, 1, 4, 5, 17, 26]) func everyEditAgreesWithAnArray(count: Int) throws {
    let array = (0..<count).map { Entry(id: $0) }
    let rows = RowArray(array, chunkSize: 4)
    func check(_ name: String, _ edit: (inout any RangeReplaceableEntries) -> Void) throws {
      var (expected, actual): (any RangeReplaceableEntries, any RangeReplaceableEntries) = (
        array, rows
      )
      edit(&expected)
      edit(&actual)
      let (newArray, newRows) = (expected as! [Entry], actual as! RowArray<Entry>)
      try newRows.rope.checkInvariants()
      try #require(Array(newRows) == newArray && newRows.indices.map { newRows[$0] } == newArray)
      try #require((newRows == rows) == (newArray == array), "\(name)")
      try #require(
        Changes(from: rows, to: newRows) == Changes(from: array, to: newArray), "\(name)")
      try #require(
        Changes(from: newRows, to: rows) == Changes(from: newArray, to: array), "\(name)")
    }
    for start in 0...count {
      for end in start...count {
        for added in [0, 1, 6] {
          let new = (0..<added).map { Entry(id: start + $0 * 3, value: 1) }
          try check("\(start)..<\(end) + \(added)") { $0.replace(start..<end, with: new) }
        }
        if end < count { try check("move \(start) to \(end)") { $0.move(start, to: end) } }
      }
      if start < count { try check("set \(start)") { $0.bump(start) } }
    }
    #expect(Array(rows) == array, "no edit reached the original")
  }

  @Test func randomVersionsDiffAsArraysDo() throws {
    var random = SeededGenerator(seed: 1)
    var versions = [RowArray((0..<300).map { Entry(id: $0) }, chunkSize: 4)]
    for _ in 0..<150 {
      var rows = random.pick(versions)
      for _ in 0..<random.pick([1, 3, 30]) {
        let position = random.below(rows.count)
        switch random.below(4) {
        case 0: rows[position].value += 1
        case 1: rows.insert(Entry(id: random.below(600)), at: position)
        case 2: rows.move(position, to: random.below(rows.count))
        default: rows.removeAll { [id = rows[position].id] in $0.id == id }
        }
      }
      let old = random.pick(versions)
      let options = random.oneIn(4) ? .withoutMoves : DiffOptions()
      #expect(
        Changes(from: old, to: rows, options: options)
          == Changes(from: Array(old), to: Array(rows), options: options))
      // A test of the user's own may find a change in an element that is the same.
      let isEven: (Entry, Entry) -> Bool = { $1.id.isMultiple(of: 2) }
      #expect(
        Changes(from: old, to: rows, id: \.id, isUnchanged: isEven)
          == Changes(from: Array(old), to: Array(rows), id: \.id, isUnchanged: isEven))
      versions.append(rows)
    }
  }

  @Test func aDiffReadsOnlyWhatIsNotShared() {
    let old = RowArray((0..<200_000).lazy.map { Entry(id: $0) })
    var new = old
    new[150_000].value = 1
    new.append(new.removeFirst())
    var reads = 0
    func id(_ entry: Entry) -> Int {
      reads += 1
      return entry.id
    }
    let changes = Changes(from: old, to: new, id: id)
    #expect(changes.description == "move 0 -> 199999\nupdate 150000 -> 149999")
    let changeset = Changeset(
      from: [old], to: [new], sectionID: { _ in 0 }, rows: \.self, rowID: id)
    #expect(changeset == Changeset(changes) && reads < 4_000)
  }

  @Test func removingByATestLeavesTheRestShared() {
    let old = RowArray((0..<20_000).lazy.map { Entry(id: $0) })
    var new = old
    new.removeAll { $0.id == 7_000 }
    var reads = 0
    func id(_ entry: Entry) -> Int {
      reads += 1
      return entry.id
    }
    #expect(Changes(from: old, to: new, id: id).deleted == [7_000] && reads < 2_000)
  }

  @Test func itIsAValueLikeAnArray() throws {
    let array = [3, 1, 2].map { Entry(id: $0) }
    var rows = RowArray(array)
    let encoder = JSONEncoder()
    encoder.outputFormatting = .sortedKeys
    #expect(try encoder.encode(rows) == encoder.encode(array))
    #expect(try JSONDecoder().decode(RowArray<Entry>.self, from: encoder.encode(array)) == rows)
    #expect(Set([rows, RowArray(array, chunkSize: 4), []]).count == 2)
    rows.sort { $0.id < $1.id }
    rows += [Entry(id: 4)]
    #expect(rows.map(\.id) == [1, 2, 3, 4] && rows.firstIndex(of: Entry(id: 3)) == 2)
    #expect(([1, 2] as RowArray).description == "[1, 2]")
  }
}

/// The edits that are made to both kinds of array.
protocol RangeReplaceableEntries: MutableCollection, RangeReplaceableCollection
where Element == RowArrayTests.Entry, Index == Int {}

extension [RowArrayTests.Entry]: RangeReplaceableEntries {}
extension RowArray<RowArrayTests.Entry>: RangeReplaceableEntries {}

extension RangeReplaceableEntries {
  mutating func replace(_ range: Range<Int>, with new: [RowArrayTests.Entry]) {
    replaceSubrange(range, with: new)
  }

  mutating func move(_ from: Int, to: Int) { insert(remove(at: from), at: to) }
  mutating func bump(_ position: Int) { self[position].value += 1 }
}
