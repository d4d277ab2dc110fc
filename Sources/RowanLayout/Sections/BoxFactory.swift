/// Turns what items ask for into boxes, for one scale and one viewport.
package struct BoxFactory {
  let grid: PixelGrid
  /// The height of an item that has never been measured.
  let estimate: Int
  /// Nil until the list has one. Rows that ask for a share of it then size themselves.
  var viewportHeight: Double?

  /// The height that an item asks for. Nil if it sizes itself.
  package func fixedHeight(for sizing: ItemSizing) -> Double? {
    fixedHeight(sizing.height, orShare: sizing.viewportShare).map(grid.points)
  }

  /// The same in pixels.
  func fixedHeight(_ height: Double?, orShare share: Double?) -> Int? {
    guard let share, let viewportHeight else { return height.map(grid.pixels(_:)) }
    return grid.pixels(min(share * viewportHeight, SizeCheck.limit))
  }

  /// An item that sizes itself keeps its old height as an estimate.
  func makeItem(_ sizing: ItemSizing, replacing old: ItemBox? = nil) -> ItemBox {
    fixedHeight(sizing.height, orShare: sizing.viewportShare).map(ItemBox.init(fixed:))
      ?? ItemBox(estimate: old?.asEstimate ?? estimate)
  }

  func makeRow(_ sizing: ItemSizing, replacing old: RowBox? = nil) -> RowBox {
    var request = RowRequest(sizing)
    if let old { request.naturalWidth = old.request.naturalWidth.asEstimate }
    return RowBox(item: makeItem(sizing, replacing: old?.item), request: request)
  }

  /// Whether a row's box is for this sizing, whatever has been measured since.
  func isMade(_ box: RowBox, for sizing: ItemSizing) -> Bool {
    let request = box.request
    let fixed = box.item.settledWidths == .any ? box.item.height : nil
    return request.width == sizing.width && request.aspectRatio == sizing.aspectRatio
      && request.viewportShare == sizing.viewportShare
      && fixed == fixedHeight(sizing.height, orShare: sizing.viewportShare)
  }
}
