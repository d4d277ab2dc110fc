import Rowan

/// Some rows of a form on a card, below a title.
struct FormGroup<Rows: Component>: Component {
  private let title: String
  private let rows: Rows

  init(_ title: String, @ComponentBuilder rows: () -> Rows) {
    self.title = title
    self.rows = rows()
  }

  func render(_ hooks: Hooks) -> some Component {
    let theme = hooks.theme
    ListSection(title, header: title, layout: .stack(insets: theme.margins)) {
      ListSection("rows") { rows }
        .background(.card, cornerRadius: theme.cornerRadius)
        .separators(inset: theme.size(cells: 0, points: 16))
    }
  }
}
