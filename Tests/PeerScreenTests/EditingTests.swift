import Rowan
import RowanTesting
import Testing

/// Names that are sorted into groups, each in an order of its own.
private struct Groups {
  var names: [String: [String]]

  subscript(group: String) -> [String] { names[group] ?? [] }

  mutating func move(_ name: String, to group: String, before next: String? = nil) {
    names = names.mapValues { $0.filter { $0 != name } }
    let index = self[group].firstIndex { $0 == next } ?? self[group].count
    names[group, default: []].insert(name, at: index)
  }
}

/// Listable's "Reordering".
private struct ToolRacks: Component {
  func render(_ hooks: Hooks) -> some Component {
    let racks = hooks.state(
      Groups(names: ["wall": ["hoe", "rake", "fork"], "bench": ["vice", "saw", "file"]]))
    Each(["wall", "bench"], id: \.self) { rack in
      ListSection(rack, header: rack, layout: rack == "wall" ? .grid(columns: 2) : .stack()) {
        LazyRows(racks.value[rack], id: \.self) { TextLabel($0).reorderable($0 != "vice") }
      }
      .onDrop(of: String.self, accepts: { id, _ in id != "saw" || rack == "bench" }) { id, next in
        racks.value.move(id, to: rack, before: next)
      }
    }
  }
}

/// Listable's "Payment Types".
private struct Tenders: Component {
  func render(_ hooks: Hooks) -> some Component {
    let tenders = hooks.state(Groups(names: ["main": ["card", "cash"], "more": ["voucher"]]))
    Each(["main", "more", "off"], id: \.self) { group in
      ListSection(group, header: group) {
        LazyRows(tenders.value[group], id: \.self) { name in
          Row {
            TextLabel(name).grow()
            Switch(isOn: group != "off") { tenders.value.move(name, to: $0 ? "more" : "off") }
            Picture("line.3.horizontal", fallback: "≡").dragHandle()
          }
          .reorderable()
        }
        if tenders.value[group].isEmpty { TextLabel("Nothing in \(group)") }
      }
      .onDrop(of: String.self) { name, next in tenders.value.move(name, to: group, before: next) }
    }
  }
}

/// Listable's "Swipe Actions".
private struct Clippings: Component {
  func render(_ hooks: Hooks) -> some Component {
    let numbers = hooks.state(Array(0..<20))
    let kept = hooks.state(Set<Int>())
    LazyRows(numbers.value, id: \.self) { number in
      let isKept = kept.value.contains(number)
      let row = TextLabel(isKept ? "Kept \(number)" : "Clipping \(number)")
        .action(isKept ? "Release" : "Keep", edge: .leading) {
          kept.value.formSymmetricDifference([number])
        }
      if isKept {
        row
      } else {
        row.action("Delete", isDestructive: true) { numbers.value.removeAll { $0 == number } }
      }
    }
  }
}

/// Listable's "Item Insert & Remove Animations".
private struct Transitions: Component {
  let transitions: [String: RowTransition] = ["fade": .fade, "none": .none, "slide": .slide]

  func render(_ hooks: Hooks) -> some Component {
    let hidden = hooks.state(String?.none)
    if hidden.value != nil {
      hooks.task(id: hidden.value) {
        try? await ListClock.sleep(for: .seconds(1))
        if !Task.isCancelled { hidden.value = nil }
      }
    }
    Each(transitions.keys.sorted().filter { $0 != hidden.value }, id: \.self) { name in
      TextLabel(name).transition(transitions[name] ?? .fade).onSelect { hidden.value = name }
    }
  }
}

@MainActor @Suite struct EditingTests {
  @Test func rowsGoOnlyWhereTheirRulesAllow() async throws {
    let list = show(ToolRacks())
    try list.drag(row: "file", toSection: "wall", before: "rake")
    #expect(list.visibleTexts == ["hoe", "file", "rake", "fork", "vice", "saw"])
    #expect(throws: ListTestError.self) { try list.drag(row: "saw", toSection: "wall") }
    #expect(throws: ListTestError.self) { try list.drag(row: "vice", toSection: "wall") }
    try await explore {
      ToolRacks()
    } checking: { list in
      try list.snapshot.rowCount == 6 && list.texts(inRow: "saw", inSection: "bench") == ["saw"]
    }
  }

  @Test func aSwitchOrADragMovesARowAmongSections() async throws {
    let list = show(Tenders())
    try list.toggle(inRow: "voucher")
    #expect(list.visibleTexts == ["card", "cash", "Nothing in more", "voucher"])
    try list.drag(row: "cash", toSection: "more")
    #expect(list.visibleTexts == ["card", "cash", "voucher"])
    try await explore { Tenders() }
  }

  @Test func aRowOffersTheActionsOfItsState() async throws {
    let list = show(Clippings())
    try list.perform("Keep", inRow: 0)
    try list.perform("Delete", inRow: 1)
    #expect(list.visibleTexts.prefix(2) == ["Kept 0", "Clipping 2"])
    #expect(try list.row(0).actions.map(\.title) == ["Release"])
    try await explore { Clippings() }
  }

  @Test func aRowFadesOutAndComesBack() async throws {
    let list = show(Transitions())
    list.animatesChanges = true
    try list.select(row: "fade")
    try list.advance(by: 0.1)
    let leaving = try #require(list.shownItems.first { $0.leavingID != nil })
    #expect(leaving.opacity > 0 && leaving.opacity < 1)
    try await list.settle()
    #expect(list.visibleTexts == ["fade", "none", "slide"])
    try await explore { Transitions() }
  }
}
