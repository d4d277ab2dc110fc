import RowanTesting
import TestSupport
import Testing

@MainActor @Suite struct LazyOutlineTests {
  let log = Log()

  func outline(_ roots: [Int], open: Set<Int>, children: @escaping (Int) -> [Int]) -> some Component
  {
    LazyOutline(roots, id: \.self, children: children, expanded: open) {
      TextLabel("\($0.element) at \($0.depth)\($0.hasChildren ? $0.isExpanded ? " -" : " +" : "")")
    }
  }

  @Test func eachNodeThatShowsIsAskedOnceAndNoOther() throws {
    func root(open: Set<Int>) -> some Component {
      outline([1, 2], open: open) { [log] node in
        log.lines.append("\(node)")
        return [node * 10, node * 10 + 1]
      }
    }
    let list = TestList(root(open: [10]))
    #expect(log.take() == ["1", "2"])
    try list.setRoot(root(open: [1, 10]))
    #expect(log.take() == ["1", "10", "100", "101", "11", "2"])
    #expect(list.visibleRows.prefix(3).flatMap(\.texts) == ["1 at 0 -", "10 at 1 -", "100 at 2 +"])
  }

  @Test func aFolderIsNeverCompared() throws {
    struct File: Identifiable, Equatable {
      let id: Int
      var children: [File] = []

      static func == (lhs: File, rhs: File) -> Bool {
        #expect(lhs.children.isEmpty || rhs.children.isEmpty)
        return lhs.id == rhs.id
      }
    }
    func root(_ hidden: Int) -> some Component {
      let files = (0..<50).map { File(id: $0, children: [File(id: 100 + $0 + hidden)]) }
      return LazyOutline(files, children: \.children, expanded: []) {
        TextLabel("\($0.element.id)")
      }
    }
    #expect(try TestList(root(0), height: 4).setRoot(root(100)).isEmpty)
  }

  @Test func aTreeMayBeDeeperThanTheStack() throws {
    let list = TestList(outline([0], open: Set(0..<20_000)) { [$0 + 1] }, height: 2)
    #expect(try list.texts(inRow: 20_000) == ["20000 at 20000 +"] && list.diagnostics.isEmpty)
  }

  @Test func aTreeThatContainsItselfShowsEachNodeUnfoldedOnce() {
    let list = TestList(outline([0], open: Set(0..<30)) { _ in Array(0..<30) }, height: 2)
    #expect(list.snapshot.rowCount == 1 + 30 * 30)
    #expect(list.visibleRows.flatMap(\.texts) == ["0 at 0 -", "0 at 1 +"])
    #expect(
      list.diagnostics.contains {
        $0.kind == .repeatedID && $0.description.contains("contain itself")
      })
  }

  @Test func aNodeCanBeDraggedAndKeepsItsStateAtAnotherDepth() throws {
    struct Tree: Component {
      func render(_ hooks: Hooks) -> some Component {
        let children = hooks.state([0: [1, 2], 1: [3]])
        ListSection(0) {
          LazyOutline(
            children.value[0] ?? [], id: \.self, children: { children.value[$0] }, expanded: [1]
          ) { node in
            let taps = hooks.state(0)
            TextLabel("\(node.depth) \(taps.value)").onSelect { taps.value += 1 }.reorderable()
          }
        }
        .onDrop(of: Int.self) { id, next in children.value = [0: [1], 1: [id, next ?? -1]] }
      }
    }
    let list = TestList(Tree())
    try list.select(row: 2)
    try list.drag(row: 2, toSection: 0, before: 3)
    #expect(list.text.hasSuffix("  1: 0 0\n  2: 1 1\n  3: 1 0"))
  }
}
