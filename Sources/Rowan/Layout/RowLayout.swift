/// An element, and its place in its row.
public struct PlacedElement {
  /// The element.
  public let element: ResolvedElement
  /// Its box, which the background fills, from the row's top left corner.
  public let frame: Frame
  /// Its box without the padding, where the text or the control goes.
  public let contentFrame: Frame
}

/// A row's elements, placed by flexbox and snapped to pixels.
public struct RowLayout {
  /// The row's height.
  public let height: Double
  /// The elements, in the order in which to draw them.
  public private(set) var elements: [PlacedElement] = []
  /// The bad sizes and other misuse that laying out the row showed.
  public private(set) var diagnostics: [Diagnostic] = []

  /// Lays out a row, as for a cell of your own.
  ///
  /// - Parameters:
  ///   - row: The row, header or footer.
  ///   - width: The row's width.
  ///   - height: The row's height, or nil for its own.
  ///   - measurer: What sizes the elements.
  /// - Complexity: O(*n*) for *n* elements.
  @MainActor
  public init(
    _ row: SnapshotRow, width: Double, height: Double? = nil, measurer: any ElementMeasurer
  ) {
    let measurer = CheckedMeasurer(measurer, log: DiagnosticLog())
    self.init(row, width: width, height: height, checkedMeasurer: measurer)
    diagnostics = measurer.log.entries
    // The driver of a live list hears of them too, for a renderer that lays rows out itself.
    for diagnostic in diagnostics { row.revision?.list.log.add(diagnostic) }
  }

  @MainActor
  init(
    _ row: SnapshotRow, width: Double, height: Double?, checkedMeasurer measurer: CheckedMeasurer
  ) {
    var check = SizeCheck()
    let width = check.size(width, "a width")
    let record = row.record
    let given =
      height.map { check.size($0, "a height") } ?? row.imposedHeight ?? record.sizing.height
      ?? record.sizing.aspectRatio.map { min(width / $0, SizeCheck.limit) }
    var expansion = record.expansion(input: row.input, measurer: measurer)
    let takesNoRoom = row.path.isHeading && expansion.isEmpty && given == nil
    expansion.layOut(width: width, height: given)
    measurer.log.add(expansion.diagnostic(in: row.id))
    let scale = measurer.metrics.scale
    let ownHeight = check.size(expansion.boxes.tree.frame(of: 0).height, "a height")
    self.height = takesNoRoom ? 0 : measurer.metrics.roundedUp(ownHeight)

    func snapped(_ frame: Frame) -> Frame {
      // Halves round down, so that text centred in a row of even height sits on the upper line.
      func snap(_ edge: Double) -> Double {
        (check.edge(edge) * scale + 0.499).rounded(.down) / scale
      }
      let left = snap(frame.x)
      let right = snap(frame.maxX)
      let top = snap(frame.y)
      return Frame(
        x: measurer.metrics.isRightToLeft ? width - right : left, y: top,
        width: max(0, right - left), height: max(0, snap(frame.maxY) - top))
    }
    elements = expansion.leaves.map { leaf in
      let outer = expansion.boxes.tree.frame(of: leaf.box)
      let padding = expansion.boxes.tree.padding(of: leaf.box)
      let inner = Frame(
        x: outer.x + padding.leading, y: outer.y + padding.top,
        width: outer.width - padding.horizontal, height: outer.height - padding.vertical)
      return PlacedElement(
        element: leaf.element, frame: snapped(outer), contentFrame: snapped(inner))
    }
    measurer.log.add(Diagnostic(check, in: "Row \(row.id)"))
  }
}
