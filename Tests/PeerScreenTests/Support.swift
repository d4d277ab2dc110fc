import Rowan
import RowanTesting

/// Mounts a screen in 40 by 12 cells, which is small enough for most of them to scroll.
@MainActor func show(_ screen: some Component) -> TestList {
  TestList(screen, width: 40, height: 12)
}

/// Explores a screen at the same size, briefly. Raise the steps or change the seed to look further.
@MainActor func explore(
  file: StaticString = #fileID, filePath: StaticString = #filePath, line: Int = #line,
  _ makeRoot: @escaping @MainActor () -> some Component,
  checking check: @escaping @MainActor (TestList) throws -> Bool = { _ in true }
) async throws {
  try await TestList.explore(
    steps: 80, seed: 1, width: 40, height: 12, file: file, filePath: filePath, line: line,
    makeRoot, checking: check)
}

extension TestList {
  /// The text of all the rows in view, in reading order.
  var visibleTexts: [String] { visibleRows.flatMap { $0.texts } }

  /// How far a row's top is below the viewport's.
  func top(ofRow id: some Hashable) throws -> Double {
    try frame(ofRow: id).y - viewport.y
  }

  /// Where a label of a row in view lies within that row.
  func frame(ofLabel text: String) -> Frame? {
    let elements = layout.items(in: viewport).flatMap { layout.elements(of: $0) }
    return elements.first { $0.element.values.text == text }?.frame
  }
}
