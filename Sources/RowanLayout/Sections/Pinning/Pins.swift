/// What was on screen when a list last came to rest. No later edit or measurement of anything else may move it.
struct Pins {
  /// The innermost come first, since they decide the heights of the tiles around them.
  var masonries: [MasonryPins] = []
  var rows: [RowPins] = []
}

/// The tiles on screen of one masonry, in reading order. Heights count as they did then.
struct MasonryPins {
  struct Pin {
    /// The tile's first item on screen, which is what must stay if the tile changes above that.
    var item: ItemAddress
    let itemTop: Int
    let top: Int
    let column: Skyline.Column
    /// Where the next tile in its column would start.
    let end: Int
    /// The tile's length when the seams that hold the pins were made.
    var length: Int
    let followsHiddenTile: Bool
    /// Whether it is above the screen, although it comes after all that show.
    let isHidden: Bool

    func moved(to item: ItemAddress) -> Pin {
      var pin = self
      pin.item = item
      return pin
    }
  }

  let depth: Int
  let columns: MasonryColumns
  /// Where a tile's spacing must end for the tile to be above the screen, or else the masonry's top.
  let roof: Int
  let hidesTop: Bool
  var pins: [Pin]
  /// Whether the tiles above have been laid upwards from these, since they last had to be put back.
  var isExtended: Bool = false
  /// Whether a change on screen has freed the tiles after these.
  var isCutShort: Bool = false

  /// How far the hidden tiles may come down together, and still not show. Holding them any higher would leave a gap
  /// across every column.
  var roomBelowHiddenPins: Int {
    max(0, roof - (pins.lazy.filter(\.isHidden).map(\.end).max() ?? roof))
  }
}

/// The rows on screen of a flat section that has lines or is a carousel.
struct RowPins {
  var section: Int
  var rows: Range<Int>
  /// How far an edit has shifted the rows. Nil until there is one.
  var shift: Int?
  let oldPlaces: any RowPlaces
  let oldBoxes: RowBoxes
  /// Whether a row that comes before them all would show.
  let showsStart: Bool

  var oldRows: Range<Int> { rows.lowerBound - (shift ?? 0)..<rows.upperBound - (shift ?? 0) }
}
