import RowanTesting
import Testing

@MainActor @Suite struct TraitsTests {
  struct Reader: Component, Equatable {
    func render(_ hooks: Hooks) -> some Component {
      TextLabel("\(hooks.traits.textScale) \(hooks.traits.width)")
    }
  }

  struct Page: Component {
    func render(_ hooks: Hooks) -> some Component {
      Reader().id("reader")
      LazyRows(count: 300) { number in
        TextLabel(
          "Post \(number) has enough words in it to need more lines as the text grows"
            + (hooks.traits.textScale > 2 ? "!" : ""))
      }
    }
  }

  @Test func onlyItsReadersRenderAgain() throws {
    let list = TestList(Page(), width: 100)
    try list.resize(width: 90)
    try list.expectEdits("update reader")
    try list.setTextScale(2)
    #expect(
      try list.texts(inRow: "reader") == ["2.0 90.0"] && list.driver.dump()[0].renderCount == 1)
  }

  @Test func aHiddenListKeepsItsLastWidth() throws {
    let list = TestList(Reader(), width: 30)
    try list.resize(width: 0, height: 0)
    #expect(list.text.hasSuffix("1.0 30.0"))
  }

  @Test func aChangeOfTheTextScaleKeepsTheReadersPlace() throws {
    let list = TestList(Page(), device: .phone)
    try list.scroll(to: 150, at: .top)
    try list.scroll(by: 10)
    for scale in [3, 0.8, 1] {
      try list.setTextScale(scale)
      #expect(try abs(list.frame(ofRow: 150).y - list.viewport.y + 10) < 0.01)
    }
  }

  @Test func scaledSizesFollowTheText() throws {
    let list = TestList(
      ListSection("s", layout: .carousel(itemWidth: .scaled(10))) {
        Filler().height(.scaled(2)).id(1)
        Filler().rowWidth(.scaled(4)).id(2)
      })
    try list.setTextScale(3)
    #expect(
      try list.frame(ofRow: 1) == Frame(x: 0, y: 0, width: 30, height: 6)
        && list.frame(ofRow: 2).width == 12)
  }

  @Test(arguments: [0, -1, .nan, 11]) func aBadScaleIsRefused(scale: Double) {
    #expect(throws: ListTestError.self) { try TestList(Reader()).setTextScale(scale) }
  }
}
