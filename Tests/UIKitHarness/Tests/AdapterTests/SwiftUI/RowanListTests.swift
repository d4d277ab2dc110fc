import RowanSwiftUI
import SwiftUI
import Testing
import UIKit

struct TreesView: View {
  let names: [String]

  var body: some View { RowanList(Each(names, id: \.self) { TextLabel($0) }) }
}

extension Adapters {
  @MainActor @Suite struct RowanListTests {
    @MainActor final class Log {
      var lines: [String] = []

      func add(_ line: String) {
        #if os(Linux)
          #expect(!standInIsUpdating, "\(line) came during SwiftUI's update")
        #endif
        lines.append(line)
      }
    }

    struct Counter: Component {
      let title: String
      let log: Log

      func render(_ hooks: Hooks) -> some Component {
        let count = hooks.state(0)
        let _ = log.add("render")
        hooks.effect(id: 0) {
          log.add("start")
        } cleanup: { _ in
          log.add("stop")
        }
        PushButton("\(title) \(count.value)") { count.value += 1 }
      }
    }

    let window = UIWindow.shown()

    @Test func itShowsEachNewValue() async {
      let host = UIHostingController(rootView: TreesView(names: ["ash", "elm"]))
      window.rootViewController = host
      await window.settle()
      #expect(window.texts.sorted() == ["ash", "elm"])
      host.rootView = TreesView(names: ["elm", "oak"])
      await window.settle()
      #expect(window.texts.sorted() == ["elm", "oak"])
    }

    @Test func itKeepsItsStateAndRunsNothingDuringAnUpdate() async {
      let log = Log()
      func view(_ title: String, id: Int) -> some View {
        RowanList(Counter(title: title, log: log)).id(id)
      }
      let host = UIHostingController(rootView: view("Oaks", id: 1))
      window.rootViewController = host
      await window.settle()
      window.all(UIButton.self).first?.sendActions(for: .primaryActionTriggered)
      for (title, id, shown) in [("Elms", 1, "Elms 1"), ("Ashes", 2, "Ashes 0")] {
        host.rootView = view(title, id: id)
        await window.settle()
        #expect(window.all(UIButton.self).map(\.currentTitle) == [shown])
      }
      #expect(log.lines.filter { $0 != "render" }.sorted() == ["start", "start", "stop"])
    }

    @Test func aChatOpensAtItsEnd() async {
      let chat = Inline { hooks in
        hooks.followEnd()
        LazyRows(count: 100) { TextLabel("\($0)") }
      }
      window.rootViewController = UIHostingController(rootView: RowanList(chat))
      await window.settle()
      #expect(window.texts.contains("99"))
    }
  }
}
