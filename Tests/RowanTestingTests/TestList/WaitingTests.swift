import RowanTesting
import Testing

@MainActor @Suite struct WaitingTests {
  struct Timers: Component {
    func render(_ hooks: Hooks) -> some Component {
      let (log, query) = (hooks.state(""), hooks.state(""))
      hooks.task(id: query.value) { [query = query.value] in
        guard !query.isEmpty else { return }
        let hasEnded = (try? await ListClock.sleep(for: .seconds(60 * query.count))) != nil
        log.value += hasEnded ? query : "-"
      }
      TextLabel(log.value).id("log")
      TextInput("Query", text: query.value) { query.value = $0 }
      PushButton("Bare") {
        Task {
          log.value += "("
          await Task.yield()
          try await ListClock.sleep(for: .seconds(90))
          log.value += ")"
        }
      }
      PushButton("Endless") {
        Task { for await _ in AsyncStream<Int>(unfolding: { await Self.never() }) {} }
      }
    }

    nonisolated static func never() async -> Int? {
      try? await Task.sleep(for: .seconds(5))
      return nil
    }
  }

  let list = TestList(Timers())
  var log: String { get throws { try list.texts(inRow: "log")[0] } }

  @Test func sleepsTakeNoTimeAndEndInOrder() async throws {
    try list.press("Bare")
    try list.type("ab")
    try await list.runTasks()
    try await list.settle()
    #expect(try log == "()ab")
  }

  @Test func aTestChoosesWhichSleepEnds() async throws {
    try list.type("a")
    try list.press("Bare")
    try await list.startTasks()
    #expect(try log == "(")
    try await list.runTasks()
    try await list.endSleep(1)
    #expect(try log == "()")
    try list.type("b")
    try await list.runTasks()
    #expect(try log == "()-")
    await #expect(throws: ListTestError.self) { try await list.endSleep(1) }
  }

  @Test func endlessWorkIsWaitedForOnce() async throws {
    try list.press("Endless")
    try await list.runTasks(patience: .milliseconds(2))
    try list.type("a")
    try await list.runTasks(patience: .seconds(3_600))
    try await list.endSleep(0, patience: .seconds(3_600))
    #expect(try log == "a")
  }

  @Test func aSleepEndsWithItsList() async throws {
    let (stream, ended) = AsyncStream<Bool>.makeStream()
    var list: TestList? = TestList {
      Task { _ = ended.yield((try? await ListClock.sleep(for: .seconds(3_600))) != nil) }
      return TextLabel("")
    }
    try await list?.runTasks()
    list = nil
    for await hasEnded in stream.prefix(1) { #expect(!hasEnded) }
  }

  @Test func settleFinishesTheTaskOfAHandler() async throws {
    try list.press("Bare")
    try await list.settle()
    #expect(try log == "()")
  }

  @Test func aRefreshSleepsInNoTime() async throws {
    struct Feed: Component {
      func render(_ hooks: Hooks) -> some Component {
        hooks.onRefresh { try? await ListClock.sleep(for: .seconds(3_600)) }
      }
    }
    let list = TestList(Feed())
    try await list.refresh(timeout: .seconds(1))
    #expect(!list.driver.isRefreshing)
  }

  @Test func settleDoesNotWaitForACancelledTaskThatNeverReturns() async throws {
    struct Search: Component {
      let query: Int
      func render(_ hooks: Hooks) -> some Component {
        hooks.task(id: query) {
          if query == 0 { await withUnsafeContinuation { (_: UnsafeContinuation<Void, Never>) in } }
        }
      }
    }
    let list = TestList(Search(query: 0))
    try await list.startTasks()
    try list.setRoot(Search(query: 1))
    #expect(try await list.settle(timeout: .seconds(1)).isEmpty)
  }
}
