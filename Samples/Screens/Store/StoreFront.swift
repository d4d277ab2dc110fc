import Rowan

/// A shop's home page: two carousels, a grid, a card with separators, and an endless masonry wall.
public struct StoreFront: Component {
  /// Creates the page.
  public init() {}

  /// Renders the page.
  public func render(_ hooks: Hooks) -> some Component {
    let theme = hooks.theme
    let kind = hooks.state(Plant.Kind?.none)
    let basket = hooks.state([Plant]())
    let noteCount = hooks.state(30)
    let cardWidth = theme.size(cells: 20, points: 170) * hooks.traits.textScale
    hooks.onNearEnd { noteCount.value += 30 }

    offers(theme, isTextLarge: hooks.isTextLarge)
    kinds(choosing: kind, theme)
    ListSection(
      "plants",
      layout: .grid(
        minimumWidth: cardWidth, spacing: theme.gap, insets: theme.margins)
    ) {
      LazyRows(Plant.all.filter { kind.value == nil || $0.kind == kind.value }) { plant in
        Row(alignment: .baseline) {
          TextLabel("\(plant.symbol) \(plant.name)").grow()
          TextLabel("£\(plant.price)").textRole(.caption)
        }
        .onSelect { if !basket.value.contains(plant) { basket.value.append(plant) } }
        .card(theme)
      }
    }
    if !basket.value.isEmpty { contents(of: basket, theme) }
    notes(count: noteCount.value, cardWidth: cardWidth, theme)
  }

  private func offers(_ theme: Theme, isTextLarge: Bool) -> some Component {
    let layout = SectionLayout.carousel(
      itemWidth: isTextLarge ? .fill : .ratio(0.55), spacing: theme.gap, snaps: true,
      insets: theme.margins)
    return ListSection("offers", header: "This month", layout: layout) {
      Each(Offer.all) { offer in
        Stack(justify: .center) {
          TextLabel(offer.title).textRole(.title).bold()
          TextLabel(offer.detail)
        }
        .foreground(.white)
        .height(min: theme.size(cells: 4, points: 132))
        .rowInsets(Insets(horizontal: theme.size(cells: 2, points: 20), vertical: 0))
        .rowBackground(offer.colour, cornerRadius: theme.cornerRadius)
      }
    }
  }

  private func kinds(choosing chosen: StateRef<Plant.Kind?>, _ theme: Theme) -> some Component {
    ListSection(
      "kinds", header: "Plants", layout: .carousel(spacing: theme.gap, insets: theme.margins)
    ) {
      Each(["Everything"] + Plant.Kind.allCases.map(\.rawValue), id: \.self) { name in
        let kind = Plant.Kind(rawValue: name)
        TextLabel(name)
          .bold(kind == chosen.value)
          .foreground(kind == chosen.value ? .accent : nil)
          .onSelect { chosen.value = kind }
          .card(theme)
      }
    }
  }

  private func contents(of basket: StateRef<[Plant]>, _ theme: Theme) -> some Component {
    let total = basket.value.reduce(0) { $0 + $1.price }
    return ListSection(
      "basket", header: "Basket · £\(total)", layout: .stack(insets: theme.margins)
    ) {
      ListSection("lines") {
        Each(basket.value) { plant in
          Row {
            TextLabel(plant.name)
            PushButton("Remove") { basket.value.removeAll { $0 == plant } }.autoMargin(.leading)
          }
          .rowInsets(theme.padding)
        }
      }
      .background(.card, cornerRadius: theme.cornerRadius)
      .separators(inset: theme.padding.leading)
    }
  }

  private func notes(count: Int, cardWidth: Double, _ theme: Theme) -> some Component {
    let layout = SectionLayout.masonry(
      minimumWidth: cardWidth, spacing: theme.gap, insets: theme.margins)
    return ListSection("notes", header: "Growing notes", layout: layout) {
      LazyRows(count: count) { number in
        let note = GrowingNote(id: number)
        Stack {
          TextLabel("\(note.plant.symbol) \(note.plant.name)").bold()
          TextLabel(note.text)
        }
        .card(theme)
      }
    }
    .stickyHeader()
  }
}

extension RowContent {
  func card(_ theme: Theme) -> Row {
    rowInsets(theme.padding).rowBackground(.card, cornerRadius: theme.cornerRadius)
  }
}
