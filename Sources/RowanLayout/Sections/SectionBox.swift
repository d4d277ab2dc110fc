/// One flat section: the heights of its items, and where the last layout pass put them.
///
/// Vertical positions are relative to the section's block: the section alone, or the outermost
/// flow or grid that it is in. The last section of a block advances by the block's height.
struct SectionBox: RopeElement {
  struct Summary: RopeSummary {
    var advance: Int = 0
    var top: Int = .max / 2
    var bottom: Int = .min / 2
    var leastKeptDepth: Int = .max
    var hasFlow: Bool = false

    static var zero: Summary { Summary() }

    mutating func add(_ next: Summary) {
      top = min(top, advance + next.top)
      bottom = max(bottom, advance + next.bottom)
      advance += next.advance
      leastKeptDepth = min(leastKeptDepth, next.leastKeptDepth)
      hasFlow = hasFlow || next.hasFlow
    }
  }

  var container: Container
  var opensContainer: Bool
  var header: ItemBox?
  var footer: ItemBox?
  var rows: Rope<ItemBox>

  /// The container's place, if a flow decides it. Otherwise it follows from the list's width.
  var track: Track?
  /// The rows' places, in a flow or a grid. Nil once they need finding again.
  var flow: FlowLines?
  var top: Int = 0
  var rowsTop: Int = 0
  var bottom: Int = 0
  var advance: Int = 0
  /// The bottom edge of each container that ends with this section, innermost first.
  var closings: [Int] = []

  /// The depth of the innermost container that this section shares with the one before.
  var keptDepth: Int { opensContainer ? container.depth - 1 : container.depth }

  var summary: Summary {
    Summary(
      advance: advance, top: top, bottom: max(bottom, closings.last ?? bottom),
      leastKeptDepth: keptDepth, hasFlow: container.flowDepth != nil)
  }

  subscript(part: ItemAddress.Part) -> ItemBox? {
    switch part {
    case .header: header
    case .footer: footer
    case .row(let row): rows.indices.contains(row) ? rows[row] : nil
    }
  }
}
