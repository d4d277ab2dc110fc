import Rowan

struct SightingList: Component {
  let table: SightingTable

  func render(_ hooks: Hooks) -> some Component {
    let wanted = hooks.state("")
    hooks.onRefresh { table.refresh() }

    ListSection("sightings") {
      LazyRows(source: table, rowHeight: 1) { index in row(table[index]) }
        .onPrefetch { table.load($0) }
    }
    .header {
      TextLabel("\(table.count) sightings").bold()
      TextInput("Go to number", text: wanted.value) {
        wanted.value = $0
      } onSubmit: {
        if let id = Int(wanted.value) { hooks.scroller.scroll(to: id, at: .center) }
        wanted.value = ""
      }
      .grow()
      PushButton("Add") { if let id = table.add() { hooks.scroller.scroll(to: id) } }
      if let failure = table.failure { TextLabel(failure).foreground(.red) }
    }
    .stickyHeader()
  }

  private func row(_ sighting: Sighting) -> Row {
    Row {
      TextLabel("#\(sighting.id)").foreground(.secondary).width(9)
      TextLabel("\(sighting.bird) × \(sighting.count)").lineLimit(1).grow()
    }
    .onSelect { table.countOneMore(in: sighting.id) }
    .action("Delete", isDestructive: true) { table.delete(sighting.id) }
  }
}
