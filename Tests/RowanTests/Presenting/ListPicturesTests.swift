import RowanTesting
import Testing

@MainActor @Suite struct ListPicturesTests {
  struct Failure: Error {}

  let log = Log()
  let list = TestList(
    LazyRows(count: 1_000_000) { Picture(loading: "p\($0 / 2)", fallback: "…") }, height: 8)

  func images(_ pictures: ListPictures<String>) -> [String] {
    list.visibleRows.map {
      pictures.image(for: $0.elements[0]) ?? $0.elements[0].values.placeholder
    }
  }

  @Test func nearSourcesLoadOnceAndAFailureKeepsItsPlaceholder() async throws {
    let pictures = ListPictures(list.driver) { source in
      log.lines.append(source)
      guard source != "p1" else { throw Failure() }
      return source.uppercased()
    }
    #expect(images(pictures) == Array(repeating: "…", count: 8))
    try await list.settle()
    #expect(log.take().sorted() == ["p0", "p1", "p2", "p3", "p4"])
    #expect(images(pictures) == ["P0", "P0", "…", "…", "P2", "P2", "P3", "P3"])
    try list.scroll(to: 5_000)
    try list.scroll(to: 0)
    #expect(images(pictures)[0] == "P0")
    try await list.settle()
    #expect(log.take() == ["p1"])
  }

  @Test func aLoadIsCancelledWhenItsRowsGoAndItsLateImageIsDropped() async throws {
    let pictures = ListPictures(list.driver) { source in
      log.lines.append("+" + source)
      while !Task.isCancelled && source.count == 2 { await Task.yield() }
      log.lines.append("-" + source)
      return source
    }
    var loaded: [String] = []
    pictures.onLoad = { loaded.append($0) }
    try await list.wait { log.lines.count == 5 }
    try list.scroll(to: 400, at: .top)
    try await list.wait { log.lines.contains("-p0") && loaded.contains("p203") }
    #expect(images(pictures).first == "p200" && loaded.allSatisfy { $0.count == 4 })
  }

  @Test func aFailureIsTriedAgainOnlyWhenThereIsReason() async throws {
    let list = TestList(
      Inline { hooks in
        hooks.onRefresh {}
        ListBar(.top) { PushButton("Retry") { hooks.pictures.retry() } }
        LazyRows(count: 100) { Picture(loading: $0 == 0 ? "first" : nil).height(4) }
      }, height: 21)
    let pictures = ListPictures<String>(list.driver) { source in
      log.lines.append(source)
      throw Failure()
    }
    let steps: [(tries: Int, act: () async throws -> Void)] = [
      (1, {}), (0, { try list.scroll(by: 1) }), (0, { try list.scroll(by: 4) }),
      (1, { try list.scroll(by: -5) }), (1, { try await list.refresh() }),
      (1, { try list.press("Retry") }),
    ]
    for (index, step) in steps.enumerated() {
      try await step.act()
      try await list.settle()
      #expect(log.take().count == step.tries, "step \(index)")
    }
    #expect(pictures.image(for: try list.row(0).elements[0]) == nil)
  }

  @Test func eachPictureKeepsItsOwnOldImageUntilTheNewOneComesOrFails() async throws {
    func rows(_ sources: [String]) -> some Component {
      LazyRows(count: 3) { Picture(loading: sources[$0], keepsOldImage: $0 < 2) }
    }
    let list = TestList(rows(["a", "b", "c"]))
    let pictures = ListPictures(list.driver) { source in
      guard source != "bad" else { throw Failure() }
      return source
    }
    func images() -> [String?] {
      list.visibleRows.map { pictures.image(for: $0.elements[0], in: $0) }
    }
    try await list.settle()
    try list.setRoot(rows(["x", "x", "x"]))
    try list.setRoot(rows(["y", "bad", "y"]))
    #expect(images() == ["a", "b", nil])
    try await list.settle()
    #expect(images() == ["y", nil, "y"])
  }

  @Test func releasingThemCancelsWhatRuns() async throws {
    var pictures: ListPictures<String>? = ListPictures(list.driver) { source in
      try await Task.sleep(for: .seconds(1_000))
      return source
    }
    #expect(pictures != nil && list.driver.runningTaskCount == 5)
    pictures = nil
    try await list.settle()
  }
}
