import Rowan

struct PostRow: Component, Equatable {
  let store: Store
  let post: Post
  let block: Block
  let height: Double?

  nonisolated static func == (lhs: Self, rhs: Self) -> Bool {
    lhs.post == rhs.post && lhs.block == rhs.block
  }

  func render(_ hooks: Hooks) -> some Component {
    hooks.effect {
      store.effectCount += 1
    } cleanup: {
      store.effectCount -= 1
    }
    if block.has(.rowComponents) {
      sized(acting(Cell(row: self).disabled(post.isPaid)))
    } else {
      sized(acting(Row { elements(hooks) }.disabled(post.isPaid)))
    }
  }

  /// It has the row's state, and takes all its modifiers from outside.
  private struct Cell: RowComponent, Equatable {
    let row: PostRow

    func render(_ hooks: Hooks) -> Row {
      Row { row.elements(hooks) }.onSelect {
        row.store.check(false, .eventsReachLatestHandler, "the inner handler won")
      }
    }
  }

  private func elements(_ hooks: Hooks) -> some Element {
    var field: TextInput?
    if block.has(.fields) {
      let draft = hooks.rowState(store.savedDrafts[post.id] ?? "")
      _ = hooks.rowState(store.newToken())
      field = TextInput("Note", text: draft.value) { draft.value = $0 }
    }
    let isLarge = block.has(.traits) && hooks.traits.textScale > 1
    return Stack {
      if block.has(.actions) {
        TextLabel([TextRun(post.text, link: "\(post.id)")]).onLink { _ in
          store.handle("link", of: post)
        }
      } else {
        TextLabel(post.text)
      }
      if isLarge { TextLabel("+") }
      if block.has(.pictures) {
        Picture(loading: "\(post.id)", fallback: "#").width(1).height(.scaled(1))
      }
      if block.has(.actions) {
        PushButton("$") { store.handle("pay", of: post) { $0.isPaid = true } }
      }
      if let field { field.returnKey(.next) }
    }.grow()
  }

  private func acting(_ row: Row) -> Row {
    let id = post.id
    let row =
      row
      .onSelect { store.handle("tap", of: post) }
      .onAppear {
        store.check(
          store.appeared.insert(id).inserted, .callbacksMatchScreen, "\(id) appeared twice")
      }
      .onDisappear {
        store.check(store.appeared.remove(id) != nil, .callbacksMatchScreen, "\(id) never appeared")
      }
      .onFocusChange { store.calls.append("focus \(id) \($0)") }
      .reorderable(block.hasRowDrags)
    return block.has(.actions) ? row.action("Star") { store.handle("star", of: post) } : row
  }

  private func sized(_ row: Row) -> Row {
    let placed =
      switch block.layout {
      case .flow: row.rowWidth(Double(8 + post.id % 5 * 2))
      case .justified: row.rowAspectRatio(Double(2 + post.id % 3))
      default: row
      }
    if block.has(.pages) && !block.has(.fixedHeight) { return placed.rowHeight(.viewport(1)) }
    return height.map { placed.rowHeight($0) } ?? placed
  }
}
