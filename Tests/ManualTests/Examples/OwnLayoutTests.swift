import RowanTesting
import Testing

struct Mosaic: LineLayout {
  func arrange(_ line: inout LayoutLine) {
    let side = line.width / 3
    line.add(Frame(x: 0, y: 0, width: 2 * side, height: 2 * side))
    line.add(Frame(x: 2 * side, y: 0, width: side, height: side))
    line.add(Frame(x: 2 * side, y: side, width: side, height: side))
  }
}

struct Chips: LineLayout {
  func arrange(_ line: inout LayoutLine) {
    var x = 0.0
    while let item = line.item(), x + item.naturalWidth <= line.width {
      let width = item.naturalWidth
      line.add(Frame(x: x, y: 0, width: width, height: item.height(atWidth: width)))
      x += width + 1
    }
  }
}

struct Reel: Component {
  func render(_ hooks: Hooks) -> some Component {
    hooks.snapToRows()
    LazyRows(count: 1_000) { TextLabel("Video \($0)").rowHeight(.viewport(1)) }
  }
}

@MainActor @Suite struct OwnLayoutTests {
  @Test func chipsInAFlow() {
    let chips = ListSection("tags", layout: .flow(spacing: 1)) {
      Each(["ash", "rowan", "elm"], id: \.self) { TextLabel($0).rowWidth(.content) }
    }
    let layout = ListLayout(ListSnapshot(chips), width: 12)
    #expect(layout.frame(of: [0, 1]) == Frame(x: 4, y: 0, width: 5, height: 1))
  }

  @Test func aMosaic() throws {
    let wall = ListSection("wall", layout: .custom(Mosaic())) {
      LazyRows(count: 1_000_000) { TextLabel("Photo \($0)") }
    }
    #expect(
      try TestList(wall, width: 30).frame(ofRow: 4) == Frame(x: 20, y: 20, width: 10, height: 10))
  }

  @Test func chipsOfYourOwn() {
    let tags = ListSection("tags", layout: .custom(Chips())) {
      Each(["ash", "rowan", "elm"], id: \.self) { TextLabel($0) }
    }
    #expect(
      ListLayout(ListSnapshot(tags), width: 12).frame(of: [0, 2])
        == Frame(x: 0, y: 1, width: 3, height: 1))
  }

  @Test func aReel() throws {
    let list = TestList(Reel(), height: 20)
    try list.scroll(by: 12)
    #expect(list.visibleRows.map(\.texts) == [["Video 1"]])
  }
}
