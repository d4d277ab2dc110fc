#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  extension TableAdapter: UITableViewDataSource {
    private func bind(_ cell: UITableViewCell, at indexPath: IndexPath) {
      guard let path = ItemPath(row: indexPath) else { return }
      let content = cell.contentView.rowContent
      binding.bind(content, to: path)
      cell.selectionStyle = content.row?.isSelectable == true ? .default : .none
      cell.contentView.backgroundColor = presenter.item(at: path)?.background?.tint.color
      content.backgroundColor = content.stateColor
    }

    func numberOfSections(in tableView: UITableView) -> Int { presenter.snapshot.sections.count }

    func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
      presenter.snapshot.sections[section].rows.count
    }

    func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
      let identifier = row(at: indexPath)?.reuseIdentifier ?? ""
      if registered.insert(identifier).inserted {
        tableView.register(TableCell.self, forCellReuseIdentifier: identifier)
      }
      // A reconfigure must get its own cell back, and the path is what identifies that.
      let cell = tableView.dequeueReusableCell(withIdentifier: identifier, for: indexPath)
      bind(cell, at: indexPath)
      return cell
    }

    func sectionIndexTitles(for tableView: UITableView) -> [String]? {
      let titles = presenter.snapshot.indexTitles
      return titles.isEmpty ? nil : titles
    }

    func tableView(
      _ tableView: UITableView, sectionForSectionIndexTitle title: String, at index: Int
    ) -> Int {
      presenter.snapshot.section(forIndexTitle: title) ?? 0
    }

    func tableView(_ tableView: UITableView, canMoveRowAt indexPath: IndexPath) -> Bool {
      row(at: indexPath)?.isReorderable ?? false
    }

    func tableView(
      _ tableView: UITableView, moveRowAt sourceIndexPath: IndexPath,
      to destinationIndexPath: IndexPath
    ) {
      presenter.isHeld = true
      presenter.viewDidMoveRow(from: RowPath(sourceIndexPath), to: RowPath(destinationIndexPath))
      resumeUpdates()
    }

    /// A batch in the same turn as a drop can crash (Listable's `ListChangesQueue.swift`).
    private func resumeUpdates() {
      Task { [weak presenter] in presenter?.isHeld = false }
    }
  }

  extension TableAdapter: UITableViewDragDelegate {
    func tableView(
      _ tableView: UITableView, itemsForBeginning session: any UIDragSession,
      at indexPath: IndexPath
    ) -> [UIDragItem] {
      row(at: indexPath)?.isReorderable == true ? [UIDragItem(itemProvider: NSItemProvider())] : []
    }

    func tableView(_ tableView: UITableView, dragSessionWillBegin session: any UIDragSession) {
      presenter.isHeld = true
    }

    func tableView(_ tableView: UITableView, dragSessionDidEnd session: any UIDragSession) {
      resumeUpdates()
    }
  }

  extension TableAdapter: UITableViewDelegate {
    func tableView(_ tableView: UITableView, viewForHeaderInSection section: Int) -> UIView? {
      heading(.header(section), in: tableView)
    }

    func tableView(_ tableView: UITableView, viewForFooterInSection section: Int) -> UIView? {
      heading(.footer(section), in: tableView)
    }

    func tableView(_ tableView: UITableView, heightForHeaderInSection section: Int) -> CGFloat {
      height(of: .header(section), in: tableView)
    }

    func tableView(_ tableView: UITableView, heightForFooterInSection section: Int) -> CGFloat {
      height(of: .footer(section), in: tableView)
    }

    private func heading(_ path: ItemPath, in tableView: UITableView) -> UIView? {
      guard presenter.snapshot[path] != nil else { return nil }
      let view = tableView.dequeueReusableHeaderFooterView(withIdentifier: Self.headingIdentifier)
      (view as? TableHeading)?.takeTaps()
      binding.bind(view?.contentView.rowContent, to: path)
      return view
    }

    private func height(of path: ItemPath, in tableView: UITableView) -> CGFloat {
      guard let row = presenter.snapshot[path] else { return 0 }
      let width = tableView.bounds.inset(by: tableView.safeAreaInsets).width
      return CGFloat(RowLayout(row, width: Double(width), measurer: binding.measurer).height)
    }

    /// A table prefetches cells too, and one may have been set up before an update.
    func tableView(
      _ tableView: UITableView, willDisplay cell: UITableViewCell, forRowAt indexPath: IndexPath
    ) {
      bind(cell, at: indexPath)
      cell.layOutWithoutAnimation()
      scheduleReport()
    }

    func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
      tableView.deselectRow(at: indexPath, animated: true)
      if let path = ItemPath(row: indexPath) { presenter.tap(path) }
    }

    func tableView(
      _ tableView: UITableView, targetIndexPathForMoveFromRowAt sourceIndexPath: IndexPath,
      toProposedIndexPath proposedDestinationIndexPath: IndexPath
    ) -> IndexPath {
      IndexPath(
        presenter.destination(
          forMoveFrom: RowPath(sourceIndexPath), to: RowPath(proposedDestinationIndexPath)))
    }

    func tableView(
      _ tableView: UITableView, leadingSwipeActionsConfigurationForRowAt indexPath: IndexPath
    )
      -> UISwipeActionsConfiguration?
    {
      swipe(at: .leading, of: indexPath)
    }

    func tableView(
      _ tableView: UITableView, trailingSwipeActionsConfigurationForRowAt indexPath: IndexPath
    )
      -> UISwipeActionsConfiguration?
    {
      swipe(at: .trailing, of: indexPath)
    }

    func tableView(
      _ tableView: UITableView, contextMenuConfigurationForRowAt indexPath: IndexPath,
      point: CGPoint
    ) -> UIContextMenuConfiguration? {
      contextMenu(forRowAt: indexPath)
    }

    func tableView(_ tableView: UITableView, willBeginEditingRowAt indexPath: IndexPath) {
      hasOpenSwipe = true
    }

    func tableView(_ tableView: UITableView, didEndEditingRowAt indexPath: IndexPath?) {
      hasOpenSwipe = false
    }

    /// Never nil, which would ask for the stock Delete button.
    private func swipe(at edge: RowAction.Edge, of indexPath: IndexPath)
      -> UISwipeActionsConfiguration
    {
      guard let row = row(at: indexPath) else { return UISwipeActionsConfiguration(actions: []) }
      let actions = row.swipeActions.filter { $0.edge == edge }.map { action in
        let button = UIContextualAction(
          style: action.isDestructive ? .destructive : .normal, title: action.title
        ) {
          [weak self, weak presenter] _, _, done in
          // The completion closes the row.
          self?.hasOpenSwipe = false
          presenter?.driver.perform(action, in: row)
          // A destructive swipe expects its row to be gone by the time that it ends.
          presenter?.driver.flush()
          done(true)
        }
        button.image = action.image
        if let tint = action.tint { button.backgroundColor = tint.color }
        return button
      }
      let swipe = UISwipeActionsConfiguration(actions: actions)
      swipe.performsFirstActionWithFullSwipe =
        row.swipeActions.first { $0.edge == edge }?.allowsFullSwipe == true
      return swipe
    }
  }
#endif
