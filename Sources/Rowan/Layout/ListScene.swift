/// A layout, and the part of it that shows.
@MainActor
struct ListScene {
  let layout: ListLayout
  let viewport: Frame

  var visibleItems: [PlacedItem] { layout.visibleItems(in: viewport) }

  func item(at path: ItemPath) -> PlacedItem? { layout.shownItem(at: path, in: viewport) }
}
