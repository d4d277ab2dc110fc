import Observation
import RowanSwiftUI
import SwiftUI
import Testing
import UIKit

extension Adapters {
  @MainActor @Suite struct HostedViewTests {
    @Observable final class Note {
      var text = "Short"
      @ObservationIgnored var appeared: [Int] = []
    }

    struct NoteView: View {
      let note: Note

      var body: some View { Text(note.text) }
    }

    let note = Note()
    let long = String(repeating: "A long note. ", count: 20)

    @Test(arguments: ViewKind.allCases) func itIsMeasuredWithNoMarginsOfItsOwn(kind: ViewKind) async
    {
      let metres = 12
      let row =
        Row {
          TextLabel("Height").grow()
          HostedView(value: metres) { Text("\(metres) m") }
        }
      let screen = await Screen(kind, row)
      #expect(screen.cell(screen.visible[0])?.frame.height == 44)
      await screen.show(HostedView(value: long) { [long] in Text(long) })
      #expect(screen.cell(screen.visible[0])?.frame.height ?? 0 > 100)
    }

    @Test(arguments: ViewKind.allCases) func aRowFollowsAViewThatResizesItself(kind: ViewKind)
      async throws
    {
      let screen = await Screen(kind, HostedView(value: 0) { [note] in NoteView(note: note) })
      for (text, isTall) in [(long, true), ("Short", false)] {
        note.text = text
        await screen.settle()
        let height = try #require(screen.cell(screen.visible[0])?.frame.height)
        #expect(isTall ? height > 100 : height == 44)
      }
    }

    @Test func aRowKeepsAHeightThatItWasGiven() async {
      let screen = await Screen(
        .collection,
        Inline { [note] _ in
          HostedView(value: 0) { NoteView(note: note) }.rowHeight(50)
          HostedView(value: 1) { NoteView(note: note) }.rowHeight(.viewport(0.25))
        })
      note.text = long
      await screen.settle()
      #expect(screen.visible.map { screen.cell($0)?.frame.height } == [50, 110])
    }

    @Test func aRecycledViewStartsAfresh() async {
      let rows = LazyRows(count: 200) { [note] index in
        HostedView(value: index) { Text("Note").onAppear { note.appeared.append(index) } }
      }
      let screen = await Screen(.collection, rows)
      screen.view.contentOffset.y = 4_400
      await screen.settle()
      #expect(Set(note.appeared).isSuperset(of: 100..<110))
    }
  }
}
