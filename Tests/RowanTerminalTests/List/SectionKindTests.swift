import Testing

@testable import RowanTerminal

@MainActor @Suite struct SectionKindTests {
  let driving = ListScreenTests()

  func labels(_ names: String...) -> some Component { Each(names, id: \.self) { TextLabel($0) } }

  struct Page<Rows: Component>: Component {
    @ComponentBuilder let rows: () -> Rows

    func render(_ hooks: Hooks) -> some Component { rows() }
  }

  @Test func leftAndRightMoveAlongACarouselAndDownLeavesIt() {
    let screen = driving.screen(
      Page {
        ListSection(0, layout: .carousel(itemWidth: 12, spacing: 1, snaps: true)) {
          LazyRows(count: 1_000_000) { TextLabel("slide no \($0)") }
        }.separators()
        TextLabel("below")
      })
    #expect(driving.press(screen)[0] == "slide no 0  │slide no 1  │slid")
    #expect(driving.press(screen, .right, .right, .right)[0] == "slide no 2  │slide no 3  │slid")
    #expect(driving.press(screen, .left, .left)[0].hasPrefix("slide no 1"))
    #expect(driving.press(screen, .sidewaysWheel(by: 1, x: 3, y: 0))[0].hasPrefix("slide no 2"))
    driving.press(screen, .click(x: 14, y: 0), .down)
    #expect(screen.cursorRow?.texts == ["below"])
  }

  @Test func arrowsCrossColumnsOfSections() {
    let screen = driving.screen(
      ListSection(0, layout: .carousel(itemWidth: .fill)) {
        ListSection(1) { labels("a1", "a2", "a3") }
        ListSection(2) { labels("b1", "b2") }
      })
    #expect(driving.press(screen, .down, .down, .right).prefix(3) == ["b1", "b2", ""])
    #expect(screen.cursorRow?.texts == ["b2"])
    driving.press(screen, .right, .left)
    #expect(screen.cursorRow?.texts == ["a2"])
  }

  @Test func downStaysInAMasonrysColumn() {
    let screen = driving.screen(
      ListSection(0, layout: .masonry(columns: 2)) { labels("a\n.\n.", "b", "c", "d", "e", "f") },
      height: 9)
    driving.press(screen, .down)
    #expect(screen.cursorRow?.texts == ["e"])
    driving.press(screen, .right, .up)
    #expect(screen.cursorRow?.texts == ["d"])
  }

  @Test func aCardHasItsBackgroundAndSeparatorsUnderAStickyHeader() {
    func card(spacing: Double) -> ListScreen {
      driving.screen(
        ListSection(0, header: "H", layout: .stack(spacing: spacing)) {
          labels("a", "long", "c", "d", "e")
        }
        .background(.card).separators(inset: 27).stickyHeader())
    }
    let spaced = card(spacing: 1)
    let line = String(repeating: " ", count: 27) + "───"
    #expect(driving.press(spaced, .wheel(by: 1)) == ["H", line, "c", line])
    #expect((0..<4).allSatisfy { spaced.draw()[9, $0].style.background?.named == .card })
    let tight = card(spacing: 0).draw()
    #expect(tight[27, 2].style.isUnderlined && !tight[26, 2].style.isUnderlined)
  }
}
