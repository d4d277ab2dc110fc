import Rowan

/// Columns of cards that can be dragged, added and renamed.
public struct Board: Component {
  /// Creates the screen.
  public init() {}

  /// Renders the screen.
  public func render(_ hooks: Hooks) -> some Component {
    let theme = hooks.theme
    let cards = hooks.state(Cards())
    let layout = SectionLayout.grid(
      columns: hooks.isTextLarge ? 1 : 3, spacing: theme.gap, insets: theme.margins)
    ListSection("board", layout: layout) {
      Each(Cards.Column.allCases) { column in
        ListSection(layout: .stack(spacing: theme.size(cells: 1, points: 8))) {
          Each(cards.value[column]) { CardRow(card: $0, cards: cards) }
          PushButton("Add a card") {
            var id = 0
            cards.modify { id = $0.add(to: column) }
            hooks.focus.move(to: id)
          }
          .rowInsets(0)
        }
        .header {
          Row {
            TextLabel([
              TextRun(column.rawValue, isBold: true),
              TextRun("  \(cards.value[column].count)", foreground: .secondary),
            ])
          }
          .rowInsets(Insets(horizontal: theme.size(cells: 0, points: 4), vertical: 0))
        }
        .onDrop(of: Card.ID.self) { id, next in
          cards.modify { $0.move(id, to: column, before: next) }
        }
      }
    }
    .header { TextLabel("Orchard work").textRole(.largeTitle).bold() }
  }
}

private struct CardRow: Component, Equatable {
  let card: Card
  let cards: StateRef<Cards>

  func render(_ hooks: Hooks) -> some Component {
    let theme = hooks.theme
    // The new title, while there is a field for it. It stays if the card goes to another column.
    let draft = hooks.rowState(card.title.isEmpty ? "" : nil)
    return Stack(alignment: .start) {
      if let title = draft.value {
        TextInput("Title", text: title) {
          draft.value = $0
        } onSubmit: {
          finish(draft)
        }
        .aligned(.stretch)
      } else {
        TextLabel(card.title).lineLimit(3)
      }
      if let tag = card.tag { badge(tag, theme) }
    }
    .card(theme)
    .reorderable()
    .action("Rename", symbol: "pencil") {
      draft.value = card.title
      hooks.focus.move(to: card.id)
    }
    .action("Delete", symbol: "trash", isDestructive: true) { cards.modify { $0.remove(card.id) } }
  }

  private func badge(_ tag: String, _ theme: Theme) -> some Element {
    let tint: Tint = tag == "Urgent" ? .red : .green
    return TextLabel(tag).textRole(.caption).font(weight: .medium).foreground(tint)
      .padding(
        Insets(
          horizontal: theme.size(cells: 1, points: 8), vertical: theme.size(cells: 0, points: 2))
      )
      .background(tint.opacity(0.15)).cornerRadius(theme.cornerRadius)
  }

  private func finish(_ draft: StateRef<String?>) {
    guard let title = draft.value, !title.isEmpty else {
      return cards.modify { $0.remove(card.id) }
    }
    cards.modify { $0.rename(card.id, to: title) }
    draft.value = nil
  }
}
