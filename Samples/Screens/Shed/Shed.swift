import Rowan

/// Things that are dragged by their handles, along a shelf or into a box, and shelves that are dragged by their
/// headers. A move takes a moment to store, and a deleted thing slides away.
public struct Shed: Component {
  /// Creates the screen.
  public init() {}

  /// Renders the screen.
  public func render(_ hooks: Hooks) -> some Component {
    let theme = hooks.theme
    let inventory = hooks.state(Inventory())
    let open = hooks.state(Set<Inventory.Thing.ID>())

    ListBar(.top) {
      Row {
        TextLabel("The shed").textRole(.title).bold().grow()
        PushButton("Reverse") {
          for index in inventory.value.shelves.indices {
            inventory.value.shelves[index].things.reverse()
          }
        }
      }
    }
    Each(inventory.value.shelves) { shelf in
      ListSection(header: shelf.id, layout: .stack(insets: theme.margins)) {
        ListSection("things") {
          LazyOutline(shelf.things, children: \.contents, expanded: open.value) { node in
            ThingRow(node: node, inventory: inventory, open: open)
          }
        }
        .background(.card, cornerRadius: theme.cornerRadius)
        .separators(inset: theme.size(cells: 0, points: 16))
        .onDrop(of: Inventory.Thing.ID.self) { id, next in
          // This stands for a database.
          try? await ListClock.sleep(for: .milliseconds(400))
          inventory.value.move(id, to: shelf.id, before: next)
        }
      }
      .onReorder(of: Inventory.Shelf.ID.self) { inventory.value.moveShelf($0, before: $1) }
    }
  }
}

private struct ThingRow: Component {
  let node: OutlineNode<Inventory.Thing>
  let inventory: StateRef<Inventory>
  let open: StateRef<Set<Inventory.Thing.ID>>

  func render(_ hooks: Hooks) -> some Component {
    let thing = node.element
    let indent = hooks.theme.size(cells: 2, points: 24) * Double(node.depth)
    Row {
      Picture(thing.contents == nil ? "doc" : "folder", fallback: thing.contents == nil ? "·" : "▸")
        .foreground(.secondary).margin(Insets(leading: indent))
      TextLabel(thing.id).grow()
      if let contents = thing.contents {
        TextLabel("\(contents.count)").foreground(.secondary).shrink(0)
      }
      Picture("line.3.horizontal", fallback: "≡").foreground(.secondary)
        .padding(hooks.theme.size(cells: 0, points: 6)).dragHandle()
    }
    .reorderable()
    .transition(node.depth == 0 ? .slide : .fade)
    .onSelect { open.value.formSymmetricDifference([thing.id]) }
    .action("Delete", symbol: "trash", isDestructive: true, allowsFullSwipe: thing.contents == nil)
    {
      inventory.value.remove(thing.id)
    }
    .onDropInto(of: Inventory.Thing.self, accepts: { _ in thing.contents != nil }) { id in
      inventory.value.move(id, into: thing.id)
    }
  }
}
