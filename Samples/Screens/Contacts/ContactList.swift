import Rowan

/// A directory with a search bar, an index and an empty state. A row's star is tapped apart from the row.
public struct ContactList: Component {
  /// Creates the screen.
  public init() {}

  /// Renders the screen.
  public func render(_ hooks: Hooks) -> some Component {
    let theme = hooks.theme
    let query = hooks.state("")
    let starred = hooks.state(Set<Contact.ID>())
    let chosen = hooks.state(Contact.ID?.none)
    let groups = ContactGroup.groups(matching: query.value)

    ListBar(.top) {
      TextInput("Search", text: query.value) { text in
        query.value = text
        hooks.scroller.scrollToStart()
      }
      .returnKey(.search)
    }
    LazySections(groups, rows: \.contacts) { group in
      TextLabel(group.id).bold().foreground(.secondary)
        .rowHeight(theme.size(cells: 1, points: 30) * hooks.traits.textScale).rowBackground(.card)
        .rowInsets(Insets(horizontal: theme.size(cells: 0, points: 16), vertical: 0))
    } row: { contact in
      Row {
        Stack(hooks.isTextLarge ? .vertical : .horizontal) {
          TextLabel(contact.name)
          TextLabel(contact.trade).foreground(.secondary)
        }.grow()
        Star(isOn: starred.value.contains(contact.id), theme: theme)
          .onTap { starred.value.formSymmetricDifference([contact.id]) }
      }
      .rowInsets(
        Insets(leading: theme.size(cells: 0, points: 16), trailing: theme.size(cells: 0, points: 8))
      )
      .selected(chosen.value == contact.id)
      .onSelect { chosen.value = contact.id }
    }
    .stickyHeader()
    .indexTitle(\.id)
    if groups.isEmpty { ListOverlay(.center) { NoResults(query: query.value) } }
  }
}

private struct Star: Element, Equatable {
  let isOn: Bool
  let theme: Theme

  var body: some Element {
    Picture(isOn ? "star.fill" : "star", fallback: isOn ? "★" : "☆")
      .foreground(isOn ? .orange : .secondary)
      .accessibilityLabel(isOn ? "Remove star" : "Add star")
      .padding(theme.size(cells: 0, points: 14)).cornerRadius(22)
  }
}

private struct NoResults: Element, Equatable {
  let query: String

  var body: some Element {
    Stack(alignment: .center) {
      TextLabel("No results for “\(query)”").textRole(.title).bold().lineLimit(2)
      TextLabel("Check the spelling, or try a trade such as Seeds.").foreground(.secondary)
    }
    .lineAlignment(.center)
  }
}
