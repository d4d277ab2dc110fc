import RowanTesting
import Testing

@MainActor @Suite struct SpeakingTests {
  final class Log { var lines: [String] = [] }
  let log = Log()

  var post: Row {
    Row {
      Picture("ada").accessibilityLabel("Portrait").accessibilityHidden()
      TextLabel(["Thanks, ", TextRun("@bo", link: "bo")]).onLink { log.lines.append($0) }
      Picture("heart").accessibilityLabel("Like").accessibilityValue("3 likes").onTap {
        log.lines.append("like")
      }
      PushButton("Reply") {}.disabled()
      Switch(isOn: true) { _ in }.accessibilityLabel("Pinned").accessibilityHint("Keeps it on top")
        .accessibilityID("pin")
    }
    .onSelect {}.accessibilityHint("Opens the thread").menuAction("Copy") {
      log.lines.append("copy")
    }
  }

  @Test func eachControlAndLinkIsAStop() {
    #expect(
      TestList(post).spokenText == """
        Thanks, @bo, button, Opens the thread [Copy]
        @bo, link
        Like, 3 likes, button
        Reply, dimmed, button
        Pinned, on, switch, Keeps it on top
        """)
  }

  @Test func aCombinedRowMakesActionsOfWhatATapWorks() throws {
    let list = TestList(post.accessibilityCombined().id(1))
    #expect(
      list.spokenText
        == "Thanks, @bo, 3 likes, button, Opens the thread [@bo, Like, Copy]\nPinned, on, switch, Keeps it on top"
    )
    for title in ["@bo", "Like", "Copy"] { try list.perform(title, inRow: 1) }
    try list.toggle("pin")
    #expect(log.lines == ["bo", "like", "copy"])
  }

  @Test func aMenuActionIsInNoSwipe() {
    #expect(
      ListSnapshot(post.action("Delete") {}).sections[0].rows[0].swipeActions.map(\.title) == [
        "Delete"
      ])
  }

  @Test func aStackSpeaksForItsChildrenAtAnyDepth() {
    let row = Row {
      TextLabel("Ada")
      Stack {
        TextLabel("Score")
        Stack { TextLabel("★★★") }.accessibilityLabel("3 stars")
        PushButton("Rate") {}
      }.accessibilityValue("good")
      Stack { PushButton("Secret") {} }.accessibilityHidden()
    }
    #expect(TestList(row).spokenText == "Ada, Score, 3 stars, good\nRate, button")
    #expect(TestList(row.accessibilityHidden()).spokenText == "")
  }

  struct Page: Component {
    func render(_ hooks: Hooks) -> some Component {
      ListBar(.bottom) { TextInput("Code", text: "123", isSecure: true) { _ in } }
      ListBar(.top) { TextLabel("Home").textRole(.largeTitle) }
      TextLabel("£4\n\u{1B}").textRole(.title).accessibilityHeading(false)
      Stack { TextLabel("Today") }.accessibilityHeading()
      Each(["A", "Y", "Z"], id: \.self) { letter in
        ListSection(header: letter) {
          LazyRows(count: letter == "A" ? 3 : 0) { TextLabel("a\($0)") }
        }
        .indexTitle(letter).onReorder(of: String.self) { _, _ in }
      }
    }
  }

  @Test func theWholeScreenIsReadInOrder() {
    #expect(
      TestList(Page(), height: 6).spokenText == """
        Home, heading
        £4 ␛
        Today, heading
        A, heading [Move down]
        a0
        a1
        a2
        Y, heading [Move up, Move down]
        Z, heading [Move up]
        Code, •••, text field
        Index, A, adjustable
        """)
  }

  @Test func theIndexStepsThroughLettersThatCannotComeToTheTop() throws {
    let list = TestList(Page(), height: 8)
    var titles: [String?] = []
    for step in [1, 1, 1, -1, -1] {
      try list.update { list.driver.stepIndex(by: step) }
      titles.append(list.driver.currentIndexTitle)
    }
    #expect(titles == ["Y", "Z", "Z", "Y", "A"])
  }
}
