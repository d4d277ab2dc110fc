import Foundation
import RowanTesting
import Testing

@MainActor @Suite struct ListPositionTests {
  static let format1 = #"{"id":70,"occurrence":1,"offset":-1,"section":"all","version":1}"#

  let saved = Box<ListPosition<Int>?>(nil)

  /// Each element is two rows of three lines, and both sections have the same ids.
  func mail(_ count: Int, restoring: ListPosition<Int>? = nil) -> some Component {
    Inline { [saved] hooks in
      hooks.followEnd()
      hooks.effect { hooks.scroller.restore(restoring) }
      hooks.onScroll { saved.value = $0.position(Int.self) }
      Each(["pinned", "all"], id: \.self) { name in
        ListSection {
          Each(0..<(name == "all" ? count : min(count, 72)), id: \.self) { id in
            tall(id, lines: 3)
            tall("\(name) \(id)", lines: 3)
          }
        }
      }
    }
  }

  func decode(_ json: String) throws -> ListPosition<Int> {
    try JSONDecoder().decode(ListPosition<Int>.self, from: Data(json.utf8))
  }

  func top(of list: TestList) -> String {
    let item = list.layout.items(in: list.viewport)[0]
    return "\(item.row.texts[0].prefix(6)) at \(item.frame.y - list.viewport.y)"
  }

  @Test func format1IsWritten() throws {
    let list = TestList(mail(100), height: 10)
    try list.scroll(to: 70, inSection: "all", at: .top)
    try list.scroll(by: 4)
    let encoder = JSONEncoder()
    encoder.outputFormatting = .sortedKeys
    #expect(String(decoding: try encoder.encode(saved.value), as: UTF8.self) == Self.format1)
  }

  @Test func aPositionWaitsForItsRowAndWhatFollowsIt() throws {
    let position = try decode(Self.format1)
    let list = TestList(mail(0, restoring: position), height: 10)
    for count in [30, 71] {
      try list.setRoot(mail(count))
      #expect(saved.value == position, "storing the position meanwhile loses nothing")
    }
    try list.setRoot(mail(100))
    #expect(top(of: list) == "all 70 at -1.0" && saved.value == position)
  }

  @Test func aScrollEndsTheWait() throws {
    let list = TestList(mail(30, restoring: try decode(Self.format1)), height: 10)
    try list.scroll(to: 3, inSection: "pinned", at: .top)
    try list.setRoot(mail(100))
    #expect(saved.value?.id == 3)
  }

  @Test(arguments: [
    (#""version":1"#, #""version":2"#, "has format 2"), ("-1", "1e300", "beyond any screen"),
    (#""occurrence":1"#, #""occurrence":-4"#, "is negative"),
  ])
  func whatCannotBeAPositionIsRefused(good: String, bad: String, reason: String) {
    #expect {
      try decode(Self.format1.replacingOccurrences(of: good, with: bad))
    } throws: {
      "\($0)".contains(reason)
    }
  }

  @Test func aRowThatIsNowShorterThanItsOffsetStillComesFirst() throws {
    let position = try decode(Self.format1.replacingOccurrences(of: "-1", with: "-9"))
    #expect(top(of: TestList(mail(100, restoring: position), height: 10)) == "all 70 at 0.0")
  }
}
