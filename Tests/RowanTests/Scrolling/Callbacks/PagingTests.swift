import RowanTesting
import Testing

@MainActor @Suite struct PagingTests {
  let log = Log()
  let ids = Box(0..<6)

  @Test func noPageIsAskedForDuringARefreshAndOneIsAfterIt() async throws {
    let isHeld = Box(true)
    let list = TestList(
      Inline { hooks in
        hooks.onNearEnd { log.lines.append("more") }
        hooks.onRefresh {
          ids.value = 0..<0
          while isHeld.value { await Task.yield() }
          ids.value = 0..<6
        }
        numbered(ids.value)
      }, height: 10)
    #expect(log.take() == ["more"])
    list.driver.refresh()
    try await list.wait { list.snapshot.rowCount == 0 }
    #expect(log.take().isEmpty)
    isHeld.value = false
    try await list.settle()
    #expect(log.take() == ["more"])
  }

  @Test func aListThatIsCutBackTooShortToScrollAsksAgain() throws {
    let list = TestList(
      Inline { hooks in
        hooks.onNearEnd { ids.value = 0..<min(18, ids.value.count + 6) }
        PushButton("Reload") { ids.value = 0..<6 }
        numbered(ids.value)
      }, height: 12)
    for _ in 0..<3 {
      try list.press("Reload")
      #expect(ids.value.count == 18)
    }
  }

  @Test func placeholdersThatComeAndGoDoNotRetryWithoutEnd() throws {
    let list = TestList(
      Inline { hooks in
        hooks.onNearEnd { log.lines.append("more") }
        numbered(ids.value)
      }, height: 12)
    for _ in 0..<2 {
      for count in [9, 6] { try list.update { ids.value = 0..<count } }
    }
    _ = log.take()
    for count in [9, 6] { try list.update { ids.value = 0..<count } }
    #expect(log.take().isEmpty)
  }

  @Test(arguments: [3, 50]) func aPageIsNotFollowedToTheEnd(size: Int) throws {
    ids.value = 0..<100
    let list = TestList(
      Inline { hooks in
        hooks.followEnd(startsAtEnd: false)
        hooks.onNearEnd { ids.value = 0..<min(2_000, ids.value.count + size) }
        numbered(ids.value)
      }, height: 10)
    try list.scroll(by: 90)
    #expect(list.shown[0] == 90 && ids.value.count <= 150)
  }

  @Test func aPageThatComesLaterIsNotFollowedAndAMessageIs() throws {
    ids.value = 0..<100
    let list = TestList(
      Inline { hooks in
        hooks.followEnd()
        hooks.onNearEnd {}
        numbered(ids.value)
      }, height: 10)
    try list.update { ids.value = 0..<102 }
    #expect(list.shown.last == 101)
    try list.update { ids.value = 0..<150 }
    #expect(list.shown.last == 101)
  }
}
