import Rowan

struct BuggyBoard: Component {
  let bug: PlantedBug?

  func render(_ hooks: Hooks) -> some Component {
    let columns = hooks.state([[1, 2, 3, 4], [5, 6], [7]])
    let (count, marked) = (hooks.state(7), hooks.state(Int?.none))
    PushButton("Show marked") { if let id = marked.value { hooks.scroller.scroll(to: id) } }
    if columns.value.joined().count != count.value { TextLabel("FAULT") }
    ListSection("board", layout: .grid(columns: 3)) {
      Each(["Planned", "Growing", "Done"].enumerated().map { $0 }, id: \.element) { column, _ in
        ListSection {
          Each(columns.value[column], id: \.self) { id in
            TextLabel("Card \(id)").reorderable().onSelect { marked.value = id }
              .action("Delete") {
                columns.value[column].removeAll { $0 == id }
                count.value -= 1
                if marked.value == id && bug != .scrollToDeletedCard { marked.value = nil }
              }
          }
        }
        .onDrop(of: Int.self) { id, next in
          let wasEmpty = columns.value[column].isEmpty
          columns.value = columns.value.map { $0.filter { $0 != id } }
          if wasEmpty && bug == .cardLostInEmptyColumn { return }
          let cards = columns.value[column]
          columns.value[column].insert(id, at: cards.firstIndex { $0 == next } ?? cards.count)
        }
      }
    }
  }
}
