import RowanTesting
import Testing

struct Badge: Element, Equatable {
  let name: String
  let count: Int

  var body: some Element {
    Stack(.horizontal) {
      TextLabel(name).bold().grow()
      if count > 0 { TextLabel("\(count)").foreground(.secondary) }
    }
  }
}

final class PrintingRenderer: ListRenderer {
  var lines: [String] = []

  func apply(_ update: ListUpdate, completion: @escaping @MainActor () -> Void) {
    lines.append(update.changeset.description)
    completion()
  }
}

@MainActor @Suite struct LayoutTests {
  @Test func aGrid() {
    let tags = ListSection(
      "tags", header: "Tags", layout: .grid(columns: 2, spacing: 2, lineSpacing: 0)
    ) {
      Each(["ash", "elm", "oak"], id: \.self) { Badge(name: $0, count: 3) }
    }.stickyHeader()
    let layout = ListLayout(ListSnapshot(tags), width: 40)
    #expect(layout.frame(of: [0, 1]) == Frame(x: 21, y: 1, width: 19, height: 1))
  }

  @Test func aRenderer() {
    let renderer = PrintingRenderer()
    let driver = ListDriver(TextLabel("Hello"))
    driver.attach(renderer)
    driver.flush()
    #expect(renderer.lines == ["insert section 0"])
  }
}
