import Rowan
import RowanTesting
import Testing

/// Epoxy's "Text rows" and "Group alignments".
private struct Alignments: Component {
  let alignments: [(name: String, value: StackAlignment)] = [
    ("start", .start), ("center", .center), ("end", .end), ("stretch", .stretch),
  ]

  func render(_ hooks: Hooks) -> some Component {
    Each(alignments, id: \.name) { alignment in
      Stack(.vertical, alignment: alignment.value) { TextLabel("across \(alignment.name)") }
    }
    Each(alignments.map { (name: "down \($0.name)", value: $0.value) }, id: \.name) { alignment in
      Row(alignment: alignment.value) {
        TextLabel("Post").height(3)
        TextLabel(alignment.name)
      }
    }
  }
}

/// Epoxy's two "Message list" demos, which repeat three ids a hundred times.
private struct Threads: Component {
  let senders = (0..<300).map { ["Ada", "Bo", "Cy"][$0 % 3] }

  func render(_ hooks: Hooks) -> some Component {
    // A repeated id would raise a diagnostic, so each thread goes by its number.
    LazyRows(count: senders.count) { number in
      Row(spacing: 1, alignment: .start) {
        Picture("person.circle", fallback: "@").width(2)
        Stack(.vertical) {
          Stack(.horizontal, justify: .spaceBetween) {
            TextLabel(senders[number]).bold(number.isMultiple(of: 3))
            TextLabel("Day \(number)")
          }
          TextLabel(String(repeating: "news ", count: 1 + number % 3 * 20)).lineLimit(2)
        }
        .grow()
      }
    }
  }
}

/// Epoxy's "Todo List", "Inline components", "Readme examples"; Listable's "Blueprint Integration".
private struct Jobs: Component {
  let notes = [
    "Prune": "Soon", "Weed": "Begin at the gate, and work along the wall to the pond",
  ]

  func render(_ hooks: Hooks) -> some Component {
    let done = hooks.state(Set<String>())
    Each(notes.keys.sorted(), id: \.self) { job in
      Row(spacing: 1, alignment: .start) {
        Picture("leaf", fallback: "*").width(2)
        Stack(.vertical) {
          TextLabel(job).bold()
          TextLabel(notes[job] ?? "").foreground(.secondary)
        }
        .grow()
        PushButton(done.value.contains(job) ? "Undo" : "Tick") {
          done.value.formSymmetricDifference([job])
        }
      }
    }
  }
}

/// Epoxy's "Custom self-sizing cells".
private struct Banners: Component {
  func render(_ hooks: Hooks) -> some Component {
    LazyRows(count: 10) { TextLabel("Banner \($0)").rowAspectRatio(4) }
  }
}

@MainActor @Suite struct RowLayoutTests {
  @Test func stacksAlignOnBothAxes() async throws {
    let list = show(Alignments())
    try list.resize(width: 41, height: 20)
    #expect(list.frame(ofLabel: "across center")?.x == 14)
    #expect(list.frame(ofLabel: "across end")?.maxX == 41)
    #expect(list.frame(ofLabel: "across stretch")?.width == 41)
    #expect(list.frame(ofLabel: "down center")?.y == 1)
    #expect(list.frame(ofLabel: "down end")?.y == 2)
    #expect(list.frame(ofLabel: "down stretch")?.height == 3)
    try await explore { Alignments() }
  }

  @Test func aPreviewEndsAfterTwoLinesAndTheDateTrails() async throws {
    let list = show(Threads())
    #expect(try list.frame(ofRow: 0).height == 2)
    #expect(try list.frame(ofRow: 2).height == 3)
    #expect(list.frame(ofLabel: "Day 2")?.maxX == 40)
    try await explore { Threads() }
  }

  @Test func aNoteWrapsBetweenAPictureAndAButton() async throws {
    let list = show(Jobs())
    #expect(try list.frame(ofRow: "Prune").height == 2)
    #expect(try list.frame(ofRow: "Weed").height == 3)
    try list.press("Tick", inRow: "Weed")
    #expect(try list.texts(inRow: "Weed").last == "Undo")
    try await explore { Jobs() }
  }

  @Test func aRowsHeightFollowsItsWidth() async throws {
    let list = show(Banners())
    #expect(try list.frame(ofRow: 0).height == 10)
    try list.resize(width: 20)
    #expect(try list.frame(ofRow: 0).height == 5)
    try await explore { Banners() }
  }
}
