import RowanUIKit
import Testing
import UIKit

/// Holds every suite. There is one keyboard and one first responder, so the tests take turns.
///
/// Tests under `#if os(Linux)` need the stand-in's hooks, or its fixed font sizes.
@Suite(.serialized) enum Adapters {}

enum ViewKind: CaseIterable { case collection, table }

/// A component written in place.
struct Inline<Body: Component>: Component {
  @ComponentBuilder let body: @MainActor (Hooks) -> Body

  func render(_ hooks: Hooks) -> some Component { body(hooks) }
}

extension UIView {
  func all<View: UIView>(_ type: View.Type) -> [View] {
    // Apple's stepper is made of buttons.
    let parts = self is UIStepper ? [] : subviews.filter { !$0.isHidden }
    return (self as? View).map { [$0] } ?? parts.flatMap { $0.all(type) }
  }

  var texts: [String] { all(UILabel.self).compactMap(\.text) }
}

extension UIWindow {
  static func shown(height: CGFloat = 440) -> UIWindow {
    let window = UIWindow(frame: CGRect(x: 0, y: 0, width: 320, height: height))
    window.layer.speed = 100
    window.isHidden = false
    return window
  }

  /// Lets updates, animations and what waits for the next turn come to an end.
  func settle(_ flush: () -> Void = {}) async {
    for _ in 0..<3 {
      flush()
      layoutIfNeeded()
      #if os(Linux)
        for list in all(UICollectionView.self) { list.standIn.finishAnimations() }
        for _ in 0..<100 where CADisplayLink.standInDrawFrame() { layoutIfNeeded() }
        await Task {}.value
      #else
        try? await Task.sleep(for: .milliseconds(30))
      #endif
      layoutIfNeeded()
    }
  }
}

/// A component in one of the two views, in a window.
@MainActor struct Screen {
  let window: UIWindow
  let view: UIScrollView
  let driver: ListDriver

  init(
    _ kind: ViewKind, _ root: some Component, height: CGFloat = 440,
    registry: ViewRegistry = ViewRegistry()
  ) async {
    window = .shown(height: height)
    if kind == .table {
      let table = UITableView(frame: window.bounds, style: .plain)
      (view, driver) = (table, table.attach(root, registry: registry))
    } else {
      let grid = UICollectionView(
        frame: window.bounds, collectionViewLayout: UICollectionViewLayout())
      (view, driver) = (grid, grid.attach(root, registry: registry))
    }
    view.contentInsetAdjustmentBehavior = .never
    window.addSubview(view)
    await settle()
  }

  #if os(Linux)
    var standIn: StandInList! {
      (view as? UITableView)?.standIn ?? (view as? UICollectionView)?.standIn
    }
  #endif

  func settle() async {
    await window.settle {
      driver.flush()
      #if os(Linux)
        standIn.finishAnimations()
      #endif
    }
    #if os(Linux)
      #expect(standIn.faults == [])
    #endif
  }

  /// Checks the batches and reloads so far. Only the stand-in can tell them.
  func expectCalls(_ isRight: ([String]) -> Bool) {
    #if os(Linux)
      #expect(isRight(standIn.calls), "\(standIn.calls)")
    #endif
  }

  func recognizer<Recognizer: UIGestureRecognizer>(_ type: Recognizer.Type) throws -> Recognizer {
    let own = (view.gestureRecognizers ?? []).filter { $0 !== view.panGestureRecognizer }
    let found = own.compactMap { $0 as? Recognizer }
    return try #require(found.first)
  }

  func show(_ root: some Component) async {
    driver.setRoot(root)
    await settle()
  }

  var visible: [IndexPath] {
    let paths =
      (view as? UITableView)?.indexPathsForVisibleRows
      ?? (view as? UICollectionView)?.indexPathsForVisibleItems
    return paths?.sorted() ?? []
  }

  func cell(_ path: IndexPath) -> UIView? {
    (view as? UITableView)?.cellForRow(at: path)
      ?? (view as? UICollectionView)?.cellForItem(at: path)
  }

  /// How far the row with a text is below the view's top, if it shows.
  func y(of text: String) -> CGFloat? {
    visible.compactMap { cell($0) }.first { $0.texts.first == text }.map {
      $0.frame.minY - view.contentOffset.y
    }
  }

  /// The backgrounds and separators, from back to front.
  var patches: [UIView] {
    view.subviews.filter { type(of: $0) == UIView.self }.flatMap { [$0] + $0.subviews }
      .filter { !$0.isHidden && $0.backgroundColor != nil }
  }

  func header(_ section: Int) -> UIView? {
    (view as? UITableView)?.headerView(forSection: section)
      ?? (view as? UICollectionView)?.supplementaryView(
        forElementKind: UICollectionView.elementKindSectionHeader,
        at: IndexPath(item: 0, section: section))
  }

  /// For a list that fits the view.
  func expectEverythingShows(_ note: Comment) {
    #expect(visible.count == driver.snapshot.rowCount, note)
    for (index, section) in driver.snapshot.sections.enumerated() {
      #expect(header(index)?.texts == section.header?.texts, note)
      #expect(
        section.rows.indices.map { cell(IndexPath(item: $0, section: index))?.texts }
          == section.rows.map(\.texts), note)
    }
  }
}
