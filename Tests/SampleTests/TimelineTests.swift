import RowanTesting
import SampleScreens
import Testing

@MainActor @Suite struct TimelineTests {
  func loaded() async throws -> TestList {
    let list = TestList(Timeline().environment(Theme.window), device: .phone)
    try await list.settle()
    return list
  }

  func top(of id: Int, in list: TestList) throws -> Double {
    try (list.frame(ofRow: id).y - list.viewport.y).rounded()
  }

  @Test func itPagesBothWaysWithoutMovingTheReader() async throws {
    let list = try await loaded()
    for (end, alignment, beyond) in [(255, ScrollAlignment.top, 270), (226, .bottom, 211)] {
      try list.scroll(to: end, at: alignment)
      let before = try top(of: end, in: list)
      try await list.settle()
      #expect(try top(of: end, in: list) == before && list.row(beyond).isSelectable)
    }
  }

  @Test func aPostIsOneStopForAScreenReader() async throws {
    let lines = try await loaded().spokenText.split(separator: "\n")
    #expect(lines[0] == "Home, heading" && lines.count == 33)
    #expect(
      lines[17]
        == "Seed Library, 8:40, Runner beans and two kinds of kale are at the desk until Friday. Ask @seeds to keep some for you., "
        + "Photo of the garden, 8 likes, button, Opens the thread [@seeds, Like, Show Seed Library]"
    )
  }

  @Test func aRefusedLikeIsTakenBack() async throws {
    let list = try await loaded()
    for id in [240, 239] { try list.press("Like", inRow: id) }
    #expect(try list.row(240).accessibility.value == "9 likes")
    try await list.settle()
    try list.expectEdits("update 240")
    #expect(
      try list.row(240).accessibility.value == "8 likes" && list.text.contains("could not be saved")
    )
    try list.press("Unlike", inRow: 239)
  }

  @Test func aThreadWithOneReplyStaysStillAndBackReturnsToThePlace() async throws {
    let list = try await loaded()
    try list.scroll(to: 238, at: .center)
    let place = try top(of: 238, in: list)
    try list.select(row: 238)
    try await list.settle()
    #expect(try top(of: 238, in: list) == 0 && top(of: 232, in: list) < 0)
    try list.press("Back")
    #expect(try top(of: 238, in: list) == place)
  }

  @Test(arguments: [1.0, 3]) func aProfilesTabsStayAtTheTop(scale: Double) async throws {
    let list = try await loaded()
    try list.setTextScale(scale)
    try list.press("@seeds", inRow: 240)
    try list.expectAccessible()
    try list.scroll(by: .infinity)
    let header = list.layout.stuckItems(in: list.viewport)[0].frame.maxY - list.viewport.y
    try list.pick("Liked")
    let after =
      list.layout.visibleItems(in: list.viewport).first(where: \.isSticky)?.frame.maxY ?? 0
    #expect(header.rounded() == 48 * scale && (after - list.viewport.y).rounded() == 48 * scale)
  }

  @Test func exploringMostlySeesPosts() async throws {
    var (checks, loaded) = (0, 0)
    try await TestList.explore(steps: 200) {
      Timeline()
    } checking: { list in
      checks += 1
      if list.snapshot.rowCount > 1 || !list.text.contains("◌") { loaded += 1 }
      return true
    }
    #expect(loaded * 5 >= checks * 4)
  }
}
