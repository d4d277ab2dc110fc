import Rowan

/// Photos by day, in a grid whose columns can change. Only the days near the screen are ever built.
public struct PhotoLibrary: Component {
  private let initial: RowArray<PhotoDay>

  /// Creates the screen.
  public init(dayCount: Int = 20_000) {
    initial = PhotoDay.generated(count: dayCount)
  }

  /// Renders the screen.
  public func render(_ hooks: Hooks) -> some Component {
    let theme = hooks.theme
    let days = hooks.state(initial)
    let columns = hooks.state(6)
    let chosen = hooks.state(Set<Photo.ID>())
    let layout = SectionLayout.grid(
      columns: columns.value, spacing: theme.size(cells: 1, points: 4), insets: theme.margins)

    LazySections(days.value, rows: \.photos, layout: layout) { day in
      let own = chosen.value.intersection(day.photos.map(\.id))
      Row(wrap: theme == .window ? .wrap : .noWrap) {
        TextLabel(day.title).bold()
        TextLabel("\(day.photos.count) photos").foreground(.secondary).grow()
        if !own.isEmpty {
          PushButton("Delete \(own.count)") {
            days.modify { $0.removePhotos(own) }
            chosen.value.subtract(own)
          }
        }
        PushButton("Larger") { columns.value -= 1 }.disabled(columns.value == 2)
        PushButton("Smaller") { columns.value += 1 }.disabled(columns.value == 10)
      }
    } row: { photo in
      tile(photo, isChosen: chosen.value.contains(photo.id), hooks)
        .onSelect { chosen.value.formSymmetricDifference([photo.id]) }
    }
    .stickyHeader()
  }

  private func tile(_ photo: Photo, isChosen: Bool, _ hooks: Hooks) -> Row {
    let theme = hooks.theme
    return TextLabel(isChosen ? "✓" : photo.plant.symbol)
      .font(size: hooks.symbolSize(34)).lineAlignment(.center)
      .accessibilityLabel(photo.plant.name)
      .rowInsets(0).rowHeight(theme.size(cells: 2, points: 104))
      .rowBackground(isChosen ? .accent : photo.tint, cornerRadius: theme.cornerRadius / 2)
  }
}
