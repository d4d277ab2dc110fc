// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

internal import RowanTesting

@MainActor open class UITableViewCell: UIView {
  public enum CellStyle: Int, Sendable { case `default` }
  public enum SelectionStyle: Int, Sendable { case none, blue, gray, `default` }

  public let reuseIdentifier: String?
  public private(set) lazy var contentView: UIView = standInContentView()
  open var selectionStyle: SelectionStyle = .default

  /// Apple's is not `required`, but Linux cannot make a registered class otherwise.
  public required init(style: CellStyle, reuseIdentifier: String?) {
    self.reuseIdentifier = reuseIdentifier
    super.init(frame: .zero)
  }

  public required init?(coder: NSCoder) { return nil }

  open override var intrinsicContentSize: CGSize { CGSize(width: -1, height: 44) }

  open func setHighlighted(_ highlighted: Bool, animated: Bool) {}
}

@MainActor open class UITableViewHeaderFooterView: UIView {
  /// Apple's is not `required`, but Linux cannot make a registered class otherwise.
  public required init(reuseIdentifier: String?) { super.init(frame: .zero) }
  public required init?(coder: NSCoder) { return nil }

  public private(set) lazy var contentView: UIView = standInContentView()
}

/// Linux has no `optional` requirements, so those that Rowan implements are required here.
@MainActor public protocol UITableViewDataSource: NSObjectProtocol {
  func numberOfSections(in tableView: UITableView) -> Int
  func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int
  func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell
  func tableView(_ tableView: UITableView, canMoveRowAt indexPath: IndexPath) -> Bool
  func tableView(
    _ tableView: UITableView, moveRowAt sourceIndexPath: IndexPath,
    to destinationIndexPath: IndexPath)
  func sectionIndexTitles(for tableView: UITableView) -> [String]?
  func tableView(_ tableView: UITableView, sectionForSectionIndexTitle title: String, at index: Int)
    -> Int
}

extension UITableViewDataSource {
  public func sectionIndexTitles(for tableView: UITableView) -> [String]? { nil }
  public func tableView(
    _ tableView: UITableView, sectionForSectionIndexTitle title: String, at index: Int
  ) -> Int { index }
  public func tableView(_ tableView: UITableView, canMoveRowAt indexPath: IndexPath) -> Bool {
    false
  }
  public func tableView(
    _ tableView: UITableView, moveRowAt sourceIndexPath: IndexPath,
    to destinationIndexPath: IndexPath
  ) {}
}

@MainActor public protocol UITableViewDragDelegate: NSObjectProtocol {
  func tableView(
    _ tableView: UITableView, itemsForBeginning session: any UIDragSession, at indexPath: IndexPath
  ) -> [UIDragItem]
  func tableView(_ tableView: UITableView, dragSessionWillBegin session: any UIDragSession)
  func tableView(_ tableView: UITableView, dragSessionDidEnd session: any UIDragSession)
}

@MainActor public protocol UITableViewDelegate: UIScrollViewDelegate {
  func tableView(_ tableView: UITableView, viewForHeaderInSection section: Int) -> UIView?
  func tableView(_ tableView: UITableView, viewForFooterInSection section: Int) -> UIView?
  func tableView(_ tableView: UITableView, heightForHeaderInSection section: Int) -> CGFloat
  func tableView(_ tableView: UITableView, heightForFooterInSection section: Int) -> CGFloat
  func tableView(
    _ tableView: UITableView, willDisplay cell: UITableViewCell, forRowAt indexPath: IndexPath)
  func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath)
  func tableView(
    _ tableView: UITableView, contextMenuConfigurationForRowAt indexPath: IndexPath, point: CGPoint
  ) -> UIContextMenuConfiguration?
  func tableView(_ tableView: UITableView, willBeginEditingRowAt indexPath: IndexPath)
  func tableView(_ tableView: UITableView, didEndEditingRowAt indexPath: IndexPath?)
  func tableView(
    _ tableView: UITableView, trailingSwipeActionsConfigurationForRowAt indexPath: IndexPath
  ) -> UISwipeActionsConfiguration?
  func tableView(
    _ tableView: UITableView, leadingSwipeActionsConfigurationForRowAt indexPath: IndexPath
  ) -> UISwipeActionsConfiguration?
  func tableView(
    _ tableView: UITableView, targetIndexPathForMoveFromRowAt sourceIndexPath: IndexPath,
    toProposedIndexPath proposedDestinationIndexPath: IndexPath
  ) -> IndexPath
}

/// A row is 44 high until it has shown. Measuring leaves the rows on screen still, but a batch keeps only the offset.
@MainActor open class UITableView: UIScrollView {
  public enum Style: Int, Sendable { case plain, grouped, insetGrouped }
  public enum RowAnimation: Int, Sendable { case fade, right, left, top, bottom, none, middle }
  public enum ScrollPosition: Int, Sendable { case none, top, middle, bottom }

  private struct SectionRects {
    let header: CGRect
    let rows: [CGRect]
    let footer: CGRect
  }

  public static let automaticDimension: CGFloat = -1

  public let standIn: StandInList = StandInList()
  open weak var dataSource: (any UITableViewDataSource)?
  open weak var delegate: (any UITableViewDelegate)?
  open weak var dragDelegate: (any UITableViewDragDelegate)?
  open var rowHeight: CGFloat = -1
  open var estimatedRowHeight: CGFloat = -1
  public private(set) var isEditing: Bool = false
  /// The titles that show, which are asked for only at a reload.
  public private(set) var standInIndexTitles: [String]?
  /// Each section's header and footer, asked for only when the section loads, as in UIKit.
  private var decorations: [[UIView?]?] = []
  /// The height of each row that has shown, by its number.
  private var heights: [Int: CGFloat] = [:]
  /// Nil when they must be worked out again.
  private var cachedRects: [SectionRects]?
  private var cellClasses: [String: UITableViewCell.Type] = [:]
  private var headingClass: UITableViewHeaderFooterView.Type = UITableViewHeaderFooterView.self
  /// The first row on screen at the last layout.
  private var laidOutRow: IndexPath?
  private var isUserDragging: Bool = false

  override var anyDelegate: (any UIScrollViewDelegate)? { delegate }

  public init(frame: CGRect, style: Style) {
    super.init(frame: frame)
    standIn.readCounts = { [unowned self] in
      (0..<(dataSource?.numberOfSections(in: self) ?? 0)).compactMap {
        dataSource?.tableView(self, numberOfRowsInSection: $0)
      }
    }
    standIn.afterBatch = { [unowned self] in
      decorations = standIn.carry(decorations)
      cachedRects = nil
      laidOutRow = nil
      layoutSubviews()
    }
  }

  public required init?(coder: NSCoder) { return nil }

  private var rects: [SectionRects] {
    if let cachedRects { return cachedRects }
    var y: CGFloat = 0
    func next(_ height: CGFloat?) -> CGRect {
      defer { y += height ?? 0 }
      return CGRect(x: 0, y: y, width: bounds.width, height: height ?? 0)
    }
    let all = standIn.numbers.enumerated().map { section, numbers in
      SectionRects(
        header: next(delegate?.tableView(self, heightForHeaderInSection: section)),
        rows: numbers.map { next(heights[$0] ?? 44) },
        footer: next(delegate?.tableView(self, heightForFooterInSection: section)))
    }
    cachedRects = all
    return all
  }

  open func rectForRow(at indexPath: IndexPath) -> CGRect {
    rects[indexPath.section].rows[indexPath.item]
  }
  open func rectForHeader(inSection section: Int) -> CGRect { rects[section].header }
  open func rectForFooter(inSection section: Int) -> CGRect { rects[section].footer }

  private var pathsInBounds: [IndexPath] {
    rects.enumerated().flatMap { section, rects in
      rects.rows.indices.filter {
        rects.rows[$0].minY < bounds.maxY && rects.rows[$0].maxY > bounds.minY
      }
      .map { IndexPath(item: $0, section: section) }
    }
  }

  open override func layoutSubviews() {
    standIn.require(window != nil, "A table was laid out with no window.")
    var hasMeasured = true
    while hasMeasured {
      contentSize = CGSize(width: bounds.width, height: rects.last?.footer.maxY ?? 0)
      let paths = pathsInBounds
      let still = paths.first { $0 == laidOutRow } ?? paths.first
      let distance = still.map { rectForRow(at: $0).minY - bounds.minY }
      hasMeasured = showCells(at: paths)
      guard hasMeasured, let still, let distance else { break }
      cachedRects = nil
      bounds.origin.y = rectForRow(at: still).minY - distance
    }
    laidOutRow = pathsInBounds.first
    for path in pathsInBounds { cellForRow(at: path)?.frame = rectForRow(at: path) }
    for case let old as UITableViewHeaderFooterView in subviews
    where !decorations.contains(where: { $0?.contains(old) == true }) {
      old.removeFromSuperview()
    }
    decorations = standIn.counts.indices.map(layOutDecorations)
  }

  /// Returns whether any has a new height.
  private func showCells(at paths: [IndexPath]) -> Bool {
    let next = paths.last.map { IndexPath(item: $0.item + 1, section: $0.section) }
    standIn.show(paths, prefetching: next, in: self) { path in
      let cell = dataSource?.tableView(self, cellForRowAt: path)
      if let cell { standIn.note(cell, identifier: cell.reuseIdentifier ?? "") }
      return cell
    } willDisplay: { cell, path in
      if let cell = cell as? UITableViewCell {
        size(cell)
        delegate?.tableView(self, willDisplay: cell, forRowAt: path)
      }
    }
    let (old, numbers) = (heights, standIn.numbers)
    for path in paths {
      guard let cell = cellForRow(at: path) else { continue }
      size(cell)
      heights[numbers[path.section][path.item]] = cell.frame.height
    }
    return heights != old
  }

  private func size(_ cell: UITableViewCell) {
    cell.frame.size = cell.systemLayoutSizeFitting(
      bounds.size, withHorizontalFittingPriority: .required,
      verticalFittingPriority: .fittingSizeLevel)
  }

  private func layOutDecorations(_ section: Int) -> [UIView?]? {
    guard let delegate else { return nil }
    let views =
      decorations.dropFirst(section).first.flatMap { $0 }
      ?? [
        delegate.tableView(self, viewForHeaderInSection: section),
        delegate.tableView(self, viewForFooterInSection: section),
      ]
    for case (let view?, let rect) in zip(views, [rects[section].header, rects[section].footer]) {
      view.frame = rect
      if view.superview == nil { addSubview(view) }
    }
    return views
  }

  open var numberOfSections: Int { standIn.counts.count }
  /// It answers for the present offset, even before a layout.
  open var indexPathsForVisibleRows: [IndexPath]? { pathsInBounds }
  open var visibleCells: [UITableViewCell] {
    standIn.visiblePaths.compactMap { cellForRow(at: $0) }
  }

  open func numberOfRows(inSection section: Int) -> Int { standIn.counts[section] }
  open func cellForRow(at indexPath: IndexPath) -> UITableViewCell? {
    standIn.cell(at: indexPath) as? UITableViewCell
  }
  open func headerView(forSection section: Int) -> UITableViewHeaderFooterView? {
    decorations[section]?[0] as? UITableViewHeaderFooterView
  }
  open func footerView(forSection section: Int) -> UITableViewHeaderFooterView? {
    decorations[section]?[1] as? UITableViewHeaderFooterView
  }
  open func deselectRow(at indexPath: IndexPath, animated: Bool) {}
  open func register(_ aClass: AnyClass?, forHeaderFooterViewReuseIdentifier identifier: String) {
    headingClass = aClass as? UITableViewHeaderFooterView.Type ?? headingClass
  }
  open func register(_ cellClass: AnyClass?, forCellReuseIdentifier identifier: String) {
    cellClasses[identifier] = cellClass as? UITableViewCell.Type
  }

  open func dequeueReusableCell(withIdentifier identifier: String, for indexPath: IndexPath)
    -> UITableViewCell
  {
    standIn.require(cellClasses[identifier] != nil, "\(identifier) is not registered.")
    return standIn.dequeue(identifier) as? UITableViewCell
      ?? (cellClasses[identifier] ?? UITableViewCell.self).init(
        style: .default, reuseIdentifier: identifier)
  }

  open func dequeueReusableHeaderFooterView(withIdentifier identifier: String)
    -> UITableViewHeaderFooterView?
  {
    headingClass.init(reuseIdentifier: identifier)
  }

  open func scrollToRow(at indexPath: IndexPath, at scrollPosition: ScrollPosition, animated: Bool)
  {
    standIn.require(window != nil, "A table was scrolled with no window.")
    guard indexPath.section < numberOfSections,
      indexPath.item < numberOfRows(inSection: indexPath.section)
    else {
      return standIn.require(false, "There is no row \(indexPath) to scroll to.")
    }
    // It arrives exactly, however the rows there measure.
    var measured: [Int: CGFloat]?
    while exchange(&measured, with: heights) != heights {
      let offset = offset(showing: rectForRow(at: indexPath), at: scrollPosition)
      setContentOffset(CGPoint(x: 0, y: offset), animated: false)
      clampOffset()
      layoutSubviews()
    }
  }

  private func offset(showing rect: CGRect, at position: ScrollPosition) -> CGFloat {
    let top = rect.minY - adjustedContentInset.top
    let bottom = rect.maxY + adjustedContentInset.bottom - bounds.height
    return switch position {
    case .top: top
    case .middle: (top + bottom) / 2
    case .bottom: bottom
    case .none: min(top, max(bottom, contentOffset.y))
    }
  }

  open func setEditing(_ editing: Bool, animated: Bool) { isEditing = editing }

  open func reloadSectionIndexTitles() {
    standInIndexTitles = dataSource?.sectionIndexTitles(for: self)
  }

  open func reloadData() {
    reloadSectionIndexTitles()
    standIn.require(!isUserDragging, "A table was reloaded during a drag.")
    standIn.reload()
    Self.resign(within: self)
    decorations = []
    (cachedRects, laidOutRow) = (nil, nil)
    setNeedsLayout()
  }

  open func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
    standIn.require(!isUserDragging, "A table was given a batch during a drag.")
    layoutIfNeeded()
    standIn.performBatch(updates, completion: completion)
  }

  open func insertSections(_ sections: IndexSet, with animation: RowAnimation) {
    standIn.sections.inserted += sections
  }
  open func deleteSections(_ sections: IndexSet, with animation: RowAnimation) {
    standIn.sections.deleted += sections
  }
  open func reloadSections(_ sections: IndexSet, with animation: RowAnimation) {
    standIn.sections.reloaded += sections
  }
  open func moveSection(_ section: Int, toSection newSection: Int) {
    standIn.moveSection(section, to: newSection)
  }
  open func insertRows(at indexPaths: [IndexPath], with animation: RowAnimation) {
    standIn.transitions += indexPaths.map { "insert \($0.item) \(animation)" }
    standIn.insert(indexPaths)
  }
  open func deleteRows(at indexPaths: [IndexPath], with animation: RowAnimation) {
    standIn.transitions += indexPaths.map { "delete \($0.item) \(animation)" }
    standIn.delete(indexPaths)
  }
  open func moveRow(at indexPath: IndexPath, to newIndexPath: IndexPath) {
    standIn.move(indexPath, to: newIndexPath)
  }

  open func reconfigureRows(at indexPaths: [IndexPath]) {
    if standIn.isAnimating {
      for case let heading as UITableViewHeaderFooterView in subviews {
        Self.resign(within: heading)
      }
    }
    standIn.reconfigure(indexPaths) { dataSource?.tableView(self, cellForRowAt: $0) }
    setNeedsLayout()
  }

  /// Drags a row as a user would. Returns false if it cannot be picked up.
  @discardableResult
  public func standInDrag(
    from source: IndexPath, to proposed: IndexPath, meanwhile: () -> Void = {}
  ) -> Bool {
    final class Session: NSObject, UIDragSession {}
    let session = Session()
    guard dragDelegate?.tableView(self, itemsForBeginning: session, at: source).isEmpty == false,
      dataSource?.tableView(self, canMoveRowAt: source) == true
    else { return false }
    dragDelegate?.tableView(self, dragSessionWillBegin: session)
    isUserDragging = true
    meanwhile()
    let target =
      delegate?.tableView(
        self, targetIndexPathForMoveFromRowAt: source, toProposedIndexPath: proposed) ?? proposed
    if target != source {
      standIn.moveByHand(source, to: target) {
        dataSource?.tableView(self, moveRowAt: source, to: target)
      }
      cachedRects = nil
    }
    dragDelegate?.tableView(self, dragSessionDidEnd: session)
    isUserDragging = false
    return true
  }
}
