import Rowan

/// A large tile, and two small ones beside it.
package struct Mosaic: LineLayout {
  package let itemsPerLine: Int?

  package init(itemsPerLine: Int? = nil) {
    self.itemsPerLine = itemsPerLine
  }

  package func arrange(_ line: inout LayoutLine) {
    let side = line.width / 3
    line.add(Frame(x: 0, y: 0, width: 2 * side, height: 4))
    line.add(Frame(x: 2 * side, y: 0, width: side, height: 2))
    line.add(Frame(x: 2 * side, y: 2, width: side, height: 2))
  }
}

/// A flow as a user would write it, which measures its items ahead.
package struct Chips: LineLayout {
  package init() {}

  package func arrange(_ line: inout LayoutLine) {
    var x = 0.0
    while let item = line.item(), x + item.naturalWidth <= line.width {
      let width = item.naturalWidth
      line.add(Frame(x: x, y: 0, width: width, height: item.height(atWidth: width)))
      x += width + 1
    }
  }
}
