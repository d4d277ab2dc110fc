#if os(Linux)
  import ScreenLaws
  import UIKit

  @testable import RowanUIKit

  /// A collection view whose points are terminal cells, so that every law applies as it stands.
  @MainActor final class CollectionHost: ListHost {
    let presenter: ListPresenter
    let ownLayout: OwnLayout? = nil
    private let window = UIWindow(frame: .zero)
    private let view = UICollectionView(
      frame: CGRect(x: 0, y: 0, width: 40, height: 16),
      collectionViewLayout: UICollectionViewLayout())

    init(_ root: AnyComponent, measurer: CellMeasurer) {
      let adapter = CollectionAdapter(root, registry: ViewRegistry(), in: view)
      presenter = adapter.presenter
      presenter.driver.setMeasurer(measurer)
      presenter.attach(adapter)
      window.addSubview(view)
    }

    var area: Frame {
      get { Frame(view.bounds.offsetBy(dx: 0, dy: view.adjustedContentInset.top)) }
      set {
        view.contentOffset.y = newValue.y - view.adjustedContentInset.top
        view.frame.size = CGSize(width: newValue.width, height: newValue.height)
      }
    }

    private var views: [ItemPath: UIView] {
      var views: [ItemPath: UIView] = [:]
      for path in view.indexPathsForVisibleItems {
        views[.row(RowPath(path))] = view.cellForItem(at: path)
      }
      for kind in CollectionAdapter.supplementaryKinds {
        for path in view.indexPathsForVisibleSupplementaryElements(ofKind: kind) {
          ItemPath(kind: kind, at: path).map {
            views[$0] = view.supplementaryView(forElementKind: kind, at: path)
          }
        }
      }
      return views
    }

    var cells: [ItemPath: Cell] { views.compactMapValues(\.cell) }

    func place() -> [String] {
      window.layOut(finishing: view.standIn)
      let views = views
      let misplaced = presenter.items(in: presenter.viewport).filter {
        $0.frame.height > 0 && $0.frame.y < presenter.viewport.maxY
          && $0.frame.maxY > presenter.viewport.y
          && views[$0.row.path]?.frame != CGRect($0.frame)
      }
      let offset =
        area.y == presenter.viewport.y
        ? [] : ["the view is at \(area.y), not \(presenter.viewport.y)"]
      return view.standIn.faults + offset
        + misplaced.map { "\($0.row.texts) is not at \($0.frame)" }
    }
  }

  /// A table, which has its own sizes. So many of its points count as one.
  @MainActor final class TableHost: ListHost {
    private static let scale: CGFloat = 32

    let presenter: ListPresenter
    private let window = UIWindow(frame: .zero)
    private let view = UITableView(
      frame: CGRect(x: 0, y: 0, width: 320, height: 16 * scale), style: .grouped)

    init(_ root: AnyComponent) {
      let adapter = TableAdapter(root, registry: ViewRegistry(), in: view)
      presenter = adapter.presenter
      presenter.attach(adapter)
      window.addSubview(view)
    }

    private static func scaled(_ rect: CGRect) -> Frame {
      Frame(x: 0, y: rect.minY / scale, width: rect.width / scale, height: rect.height / scale)
    }

    var area: Frame {
      get { Self.scaled(view.bounds) }
      set { view.contentOffset.y = newValue.y * Self.scale }
    }

    var ownLayout: OwnLayout? {
      OwnLayout(height: view.contentSize.height / Self.scale) { [view] path in
        if path.isHeader { return Self.scaled(view.rectForHeader(inSection: path.section)) }
        if path.isFooter { return Self.scaled(view.rectForFooter(inSection: path.section)) }
        return Self.scaled(view.rectForRow(at: path.indexPath))
      }
    }

    var cells: [ItemPath: Cell] {
      var cells: [ItemPath: Cell] = [:]
      for path in view.indexPathsForVisibleRows ?? [] {
        cells[.row(RowPath(path))] = view.cellForRow(at: path)?.cell
      }
      for section in 0..<view.numberOfSections {
        cells[.header(section)] = view.headerView(forSection: section)?.cell
        cells[.footer(section)] = view.footerView(forSection: section)?.cell
      }
      return cells
    }

    func place() -> [String] {
      window.layOut(finishing: view.standIn)
      return view.standIn.faults
    }
  }

  extension UIView {
    fileprivate func layOut(finishing list: StandInList) {
      list.finishAnimations()
      // The first pass may ask for another of a view that it has passed.
      for _ in 0..<2 { layoutIfNeeded() }
    }

    private var descendants: [UIView] { subviews.flatMap { [$0] + $0.descendants } }

    /// The row that it is bound to, and the texts that its labels and fields really have.
    fileprivate var cell: Cell? {
      guard let content = descendants.lazy.compactMap({ $0 as? RowContentView }).first,
        let row = content.row
      else { return nil }
      let texts = content.descendants.compactMap {
        ($0 as? UILabel)?.text ?? ($0 as? UITextField)?.text
      }
      return Cell(row: row, texts: texts)
    }
  }
#endif
