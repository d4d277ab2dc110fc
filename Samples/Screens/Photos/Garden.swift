import Rowan

/// An album's front page: a pager, a mosaic, chips that filter, and justified photos. A photo opens as a page.
public struct Garden: Component {
  /// A large tile, and two small ones beside it, on alternate sides.
  private struct Mosaic: LineLayout {
    let spacing: Double
    let smallHeight: Double
    let itemsPerLine: Int? = 3

    func arrange(_ line: inout LayoutLine) {
      let small = (line.width - 2 * spacing) / 3
      let large = line.width - small - spacing
      let (largeX, smallX) =
        line.firstIndex.isMultiple(of: 6) ? (0, large + spacing) : (small + spacing, 0)
      line.add(Frame(x: largeX, y: 0, width: large, height: 2 * smallHeight + spacing))
      line.add(Frame(x: smallX, y: 0, width: small, height: smallHeight))
      line.add(Frame(x: smallX, y: smallHeight + spacing, width: small, height: smallHeight))
    }
  }

  private let photos: [Photo]

  /// Creates the screen.
  public init(photoCount: Int = 100_000) {
    photos = (0..<photoCount).map(Photo.init)
  }

  /// Renders the screen.
  public func render(_ hooks: Hooks) -> some Component {
    let theme = hooks.theme
    let plant = hooks.state(Plant?.none)
    let opened = hooks.state(Photo.ID?.none)
    let shown = plant.value.map { plant in photos.filter { $0.plant == plant } } ?? photos
    let open: @MainActor (Photo) -> Void = { photo in
      opened.value = photo.id
      hooks.scroller.scroll(to: photo.id, inSection: "roll", at: .top)
    }
    if opened.value == nil {
      seasons(theme)
      favourites(theme)
      chips(choosing: plant, theme)
      roll(of: shown, theme, open: open)
    } else {
      hooks.snapToRows()
      pages(of: shown) { photo in
        opened.value = nil
        hooks.scroller.scroll(to: photo.id, inSection: "roll", at: .center)
      }
    }
  }

  private func seasons(_ theme: Theme) -> some Component {
    let layout = SectionLayout.carousel(
      itemWidth: .fill, spacing: theme.gap, snaps: true, insets: theme.margins)
    return ListSection("seasons", header: "Through the year", layout: layout) {
      Each(Array(zip(["Spring", "Summer", "Autumn", "Winter"], photos)), id: \.0) { season, photo in
        Face(photo: photo, caption: season).rowHeight(.viewport(0.2))
      }
    }
  }

  private func favourites(_ theme: Theme) -> some Component {
    let spacing = theme.size(cells: 1, points: 4)
    let mosaic = Mosaic(spacing: spacing, smallHeight: theme.size(cells: 2, points: 56))
    let layout = SectionLayout.custom(mosaic, lineSpacing: spacing, insets: theme.margins)
    return ListSection("favourites", header: "Favourites", layout: layout) {
      Each(photos.prefix(6), id: { "favourite \($0.id)" }) { Face(photo: $0) }
    }
  }

  private func chips(choosing chosen: StateRef<Plant?>, _ theme: Theme) -> some Component {
    let layout = SectionLayout.flow(spacing: theme.size(cells: 1, points: 6), insets: theme.margins)
    return ListSection("plants", header: "Plants", layout: layout) {
      Each(Plant.all, id: \.name) { plant in
        let isChosen = plant == chosen.value
        TextLabel(plant.name).foreground(isChosen ? .white : nil)
          .onSelect { chosen.value = isChosen ? nil : plant }
          .rowWidth(.content)
          .rowInsets(Insets(horizontal: theme.size(cells: 1, points: 14), vertical: 0))
          .rowBackground(isChosen ? .accent : .card, cornerRadius: theme.cornerRadius)
      }
    }
  }

  private func roll(of photos: [Photo], _ theme: Theme, open: @escaping @MainActor (Photo) -> Void)
    -> some Component
  {
    let layout = SectionLayout.justified(
      lineHeight: theme.size(cells: 5, points: 110), spacing: theme.size(cells: 1, points: 4),
      insets: theme.margins)
    return ListSection("roll", header: "\(photos.count) photos", layout: layout) {
      LazyRows(photos) { photo in
        // A cell is twice as tall as it is wide.
        Face(photo: photo)
          .rowAspectRatio(photo.aspectRatio * theme.size(cells: 2, points: 1))
          .onSelect { open(photo) }
      }
    }
    .stickyHeader()
  }

  private func pages(
    of photos: [Photo], close: @escaping @MainActor (Photo) -> Void
  )
    -> some Component
  {
    ListSection("roll") {
      LazyRows(photos) { photo in
        Face(photo: photo, caption: "Photo \(photo.id). Tap to close.")
          .rowHeight(.viewport(1))
          .onSelect { close(photo) }
      }
    }
  }

}

private struct Face: RowComponent {
  let photo: Photo
  var caption: String?

  func render(_ hooks: Hooks) -> Row {
    let theme = hooks.theme
    return Row(justify: .center) {
      TextLabel(photo.plant.symbol).font(size: hooks.symbolSize(30))
      if let caption { TextLabel(caption).textRole(.title).accessibilityHeading(false) }
    }
    .accessibilityLabel(caption ?? photo.plant.name)
    .rowInsets(0).rowBackground(photo.tint, cornerRadius: theme.cornerRadius / 2)
  }
}
