import Rowan

/// The part of `MixedScreen` whose data is not one flat array: lazy sections, a tree and a source.
struct MixedArchive: Component {
  private struct Page: Identifiable, Equatable {
    let id: String
  }

  private struct Month: Identifiable, Equatable {
    let id: String
    var pages: [Page]
  }

  private struct Folder: Identifiable {
    let id: String

    var children: [Folder] { id.count < 8 ? ["a", "b"].map { Folder(id: "\(id)/\($0)") } : [] }
  }

  private struct Entries: RowSource {
    let numbers: Range<Int>

    var count: Int { numbers.count }
    var version: Int { numbers.lowerBound * 1_000 + numbers.upperBound }
    func id(at index: Int) -> Double { Double(numbers.lowerBound + index) }
    func index(of id: Double) -> Int? {
      numbers.contains(Int(id)) ? Int(id) - numbers.lowerBound : nil
    }
  }

  func render(_ hooks: Hooks) -> some Component {
    months(hooks)
    folders(hooks)
    entries(hooks)
  }

  private func months(_ hooks: Hooks) -> some Component {
    let months = hooks.state(
      (0..<8).map { month in
        Month(id: "month \(month)", pages: (0..<month % 4).map { Page(id: "page \(month).\($0)") })
      })
    let columns = hooks.state(2)
    func remove(_ id: Page.ID) {
      months.modify { months in
        for index in months.indices { months[index].pages.removeAll { $0.id == id } }
      }
    }
    return LazySections(months.value, rows: \.pages, layout: .grid(columns: columns.value)) {
      month in
      Row {
        TextLabel(month.id).grow()
        PushButton("Columns") { columns.value = columns.value % 3 + 1 }
        PushButton("Reverse") { months.value.reverse() }
      }
    } row: { page in
      TextLabel(page.id).reorderable().action("Delete") { remove(page.id) }
    }
    .stickyHeader()
    .onDrop(of: Page.ID.self) { month, id, next in
      remove(id)
      months.modify { months in
        guard let index = months.firstIndex(where: { $0.id == month.id }) else { return }
        let pages = months[index].pages
        months[index].pages.insert(
          Page(id: id), at: pages.firstIndex { $0.id == next } ?? pages.count)
      }
    }
  }

  private func folders(_ hooks: Hooks) -> some Component {
    let open = hooks.state(Set<Folder.ID>())
    return ListSection("folders") {
      LazyOutline(
        [Folder(id: "home"), Folder(id: "work")], children: \.children, expanded: open.value
      ) { node in
        TextLabel(node.element.id).onSelect {
          open.value.formSymmetricDifference([node.element.id])
        }
      }
    }
  }

  private func entries(_ hooks: Hooks) -> some Component {
    let numbers = hooks.state(0..<12)
    let source = Entries(numbers: numbers.value)
    return ListSection("entries") {
      LazyRows(source: source) { index in
        TextLabel("entry \(source.id(at: index))")
          .action("Slide on") {
            numbers.value = numbers.value.lowerBound + 2..<numbers.value.upperBound + 2
          }
      }
      .onPrefetch { _ in try? await ListClock.sleep(for: .seconds(1)) }
    }
  }
}
