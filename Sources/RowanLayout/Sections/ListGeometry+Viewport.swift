import RowanStorage

/// Heights that are a share of the viewport's. Lay out after each change.
extension ListGeometry {
  /// - Complexity: O(*r*) for the *r* runs of rows in the sections that have such heights.
  package mutating func setViewportHeight(_ height: Double) {
    guard height != boxes.viewportHeight else { return }
    boxes.viewportHeight = height
    let boxes = boxes
    for index in sections.separateIndices(with: .usesViewport) {
      sections.modify(at: index) { $0.resize(forViewportOf: boxes) }
      markStart(of: index)
    }
  }

  /// Has a section's header and footer measured again whenever the viewport's height changes.
  package mutating func noteViewportShare(inHeadingOf index: Int) {
    change(index) { $0.headingUsesViewport = true }
  }
}

extension SectionBox {
  fileprivate mutating func resize(forViewportOf boxes: BoxFactory) {
    header?.forgetMeasurement()
    footer?.forgetMeasurement()
    guard rows.requests.total.usesViewport else { return }
    var builder = RowBoxes.Builder()
    var changed: Range<Int>?
    rows.searchRuns(in: 0..<rows.count) { box, run in
      var box = box
      if let height = boxes.fixedHeight(nil, orShare: box.request.viewportShare) {
        box.item = ItemBox(fixed: height)
        // With an aspect ratio, the width follows from the height.
        box.request.naturalWidth = box.request.naturalWidth.asEstimate
        changed = (changed ?? run).lowerBound..<run.upperBound
      }
      builder.append(box, count: run.count)
      return true
    }
    rows = builder.rows
    if let changed { places?.rowsChanged(in: changed, rows) }
  }
}
