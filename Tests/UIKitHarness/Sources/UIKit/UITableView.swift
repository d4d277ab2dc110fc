// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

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

@MainActor open class UITableView: UIScrollView {
  public enum Style: Int, Sendable { case plain, grouped, insetGrouped }
  public enum RowAnimation: Int, Sendable { case fade, right, left, top, bottom, none, middle }
  public enum ScrollPosition: Int, Sendable { case none, top, middle, bottom }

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
  private var cellClasses: [String: UITableViewCell.Type] = [:]
  private var headingClass: UITableViewHeaderFooterView.Type = UITableViewHeaderFooterView.self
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
      layoutSubviews()
    }
  }

  public required init?(coder: NSCoder) { return nil }

  private var allPaths: [IndexPath] {
    standIn.counts.enumerated().flatMap { section, count in
      (0..<count).map { IndexPath(item: $0, section: section) }
    }
  }

  /// Rows count as 44 high in choosing which show.
  open override func layoutSubviews() {
    standIn.require(window != nil, "A table was laid out with no window.")
    contentSize = CGSize(width: bounds.width, height: 44 * CGFloat(standIn.counts.reduce(0, +)))
    let paths = Array(
      allPaths.dropFirst(max(0, Int(bounds.minY / 44))).prefix(Int(bounds.height / 44)))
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
    for cell in paths.compactMap({ cellForRow(at: $0) }) { size(cell) }
    for case let old as UITableViewHeaderFooterView in subviews
    where !decorations.contains(where: { $0?.contains(old) == true }) {
      old.removeFromSuperview()
    }
    decorations = standIn.counts.indices.map(layOutDecorations)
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
    let heights = [
      delegate.tableView(self, heightForHeaderInSection: section),
      delegate.tableView(self, heightForFooterInSection: section),
    ]
    for case (let view?, let height) in zip(views, heights) {
      view.frame.size = CGSize(width: bounds.width, height: height)
      addSubview(view)
    }
    return views
  }

  open var numberOfSections: Int { standIn.counts.count }
  open var indexPathsForVisibleRows: [IndexPath]? { standIn.visiblePaths }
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
    let index = allPaths.firstIndex(of: indexPath)
    standIn.require(index != nil, "There is no row \(indexPath) to scroll to.")
    contentOffset.y = max(
      0, CGFloat(index ?? 0) * 44 - (scrollPosition == .top ? 0 : bounds.height - 44))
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
    }
    dragDelegate?.tableView(self, dragSessionDidEnd: session)
    isUserDragging = false
    return true
  }
}
