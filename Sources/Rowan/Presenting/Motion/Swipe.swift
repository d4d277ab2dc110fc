/// A row that has been pushed aside to show its actions.
@MainActor
struct Swipe {
  private static let buttonWidth: Double = 76
  /// How much of its width a row must be pushed by for its outermost action to run.
  private static let fullShare: Double = 0.6

  private let mark: Mark
  /// To the right.
  private(set) var offset: Double = 0
  /// Where it is sliding to. Nil while the user drags it, and once it is there.
  private(set) var target: Double?
  /// The row's actions, by which to notice that they have changed.
  let actions: [RowAction]
  /// Each outermost first.
  private let left: [RowAction]
  private let right: [RowAction]

  init(_ mark: Mark, actions: [RowAction], isRightToLeft: Bool) {
    self.mark = mark
    self.actions = actions
    let leftEdge: RowAction.Edge = isRightToLeft ? .trailing : .leading
    left = actions.filter { $0.edge == leftEdge }
    right = actions.filter { $0.edge != leftEdge }
  }

  var path: ItemPath? { mark.path }
  private var revealed: [RowAction] { offset > 0 ? left : offset < 0 ? right : [] }

  mutating func drag(to wanted: Double) {
    offset = min(max(wanted, right.isEmpty ? 0 : -.infinity), left.isEmpty ? 0 : .infinity)
    target = nil
  }

  /// Returns the action to run, if the row was pushed all the way.
  mutating func release(throwingBy distance: Double, width: Double) -> RowAction? {
    let open = Self.buttonWidth * Double(revealed.count)
    let side: Double = offset < 0 ? -1 : 1
    let isFull =
      revealed.first?.allowsFullSwipe == true
      && abs(offset) > max(width * Self.fullShare, open + Self.buttonWidth / 2)
    target = !isFull && (offset + distance) * side > open / 2 ? open * side : 0
    return isFull ? revealed.first : nil
  }

  mutating func close() { target = 0 }

  mutating func advance(by seconds: Double) {
    guard let end = target else { return }
    offset += easedStep(of: end - offset, in: seconds, timeConstant: 0.06)
    if abs(end - offset) < 1e-9 { drag(to: end) }
  }

  /// They share the room equally.
  func buttons(in row: Frame) -> [PresentedItem.Button] {
    let width = abs(offset) / Double(max(1, revealed.count))
    return revealed.enumerated().map { index, action in
      let x = offset > 0 ? width * Double(index) : row.width - width * Double(index + 1)
      return PresentedItem.Button(
        action: action, frame: Frame(x: x, y: 0, width: width, height: row.height))
    }
  }
}
