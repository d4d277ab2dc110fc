import RowanStorage

/// Chooses what the reader is looking at, to hold it in place across a changeset.
///
/// The rules are tried in the order of ``anchor(focus:held:)``. They never choose what is hidden under
/// a sticky header, what has gone, or what has been sent elsewhere.
@MainActor
struct AnchorChoice {
  /// How many items may stand between the content and the edge of the screen or of the list, and
  /// still count as its trimmings: a spinner, a closing row, a header.
  private static let trimmingLimit: Int = 3
  /// How many items it takes to tell a reordering from a move or two.
  private static let sampleSize: Int = 8

  private let before: Viewport
  private let new: ListSnapshot
  private let changeset: Changeset
  private let order: Reordering
  private let wishes: ScrollWishes
  private let inView: [Viewport.Sighting]
  private var old: ListSnapshot { before.layout.snapshot }

  init(from before: Viewport, by changeset: Changeset, to new: ListSnapshot, wishes: ScrollWishes) {
    self.before = before
    self.new = new
    self.changeset = changeset
    self.wishes = wishes
    order = Reordering(changeset, from: before.layout.snapshot)
    // If nothing leaves, the choice is among the first few.
    let losesItems =
      order.hasMoves || !changeset.rows.deleted.isEmpty || !changeset.sections.isEmpty
    inView = before.sightings(limit: losesItems ? .max : Self.trimmingLimit + 2)
  }

  /// - Parameters:
  ///   - focus: The item that has the focus.
  ///   - held: The anchor that has lasted since the user last scrolled.
  func anchor(focus: ItemPath?, held: Anchor?) -> Anchor {
    if let anchor = focus.flatMap({ before.sighting(of: $0) })?.anchor.following(order.map) {
      return anchor
    }
    if let anchor = foldedHeader() { return anchor }
    if order.hasMoves, order.isReordered(around: sample) { return .offset(before.offset) }
    if let path = held?.path, order.stayingPath(of: path) != nil, isWorthHolding(path),
      let anchor = held?.following(order.map)
    {
      return anchor
    }
    return itemInView() ?? nearestSurvivor() ?? .offset(before.offset)
  }

  /// The items in view. If they are few, it goes on with those that follow, and near the end of the
  /// list with those before.
  private var sample: [ItemPath] {
    let shown = inView.map(\.path)
    guard let first = shown.first, let last = shown.last, shown.count < Self.sampleSize else {
      return shown
    }
    func items(_ ordinals: some Sequence<Int>) -> [ItemPath] { ordinals.compactMap(old.itemPath) }
    let (start, end) = (old.items(before: first), old.items(before: last) + 1)
    let following = items(end..<end + Self.sampleSize)
    let preceding = items((max(0, start - Self.sampleSize)..<start).reversed())
    return Array((shown + following + preceding).prefix(Self.sampleSize))
  }

  /// A stuck header whose section has lost all its rows stays where it was stuck.
  private func foldedHeader() -> Anchor? {
    guard changeset.isStructural else { return nil }
    for header in before.stuckHeaders {
      guard let path = order.stayingPath(of: header.path), new[path] != nil else { continue }
      let section = new.records[path.section]
      let next = path.section + 1 < new.records.count ? new.records[path.section + 1] : nil
      let holdsSections = next?.id.name.id.parent == section.id.name
      if section.rows.isEmpty && !holdsSections {
        return .item(path, distance: header.frame.y - before.offset)
      }
    }
    return nil
  }

  // MARK: Among what shows

  private func itemInView() -> Anchor? {
    var trimmings: [Viewport.Sighting] = []
    for item in inView {
      guard let path = order.stayingPath(of: item.path), new[path] != nil else { continue }
      if isWorthHolding(item.path) { return item.anchor.following(order.map) }
      trimmings.append(item)
      // So many are no trimmings, but a form or a page that is being read.
      if trimmings.count > Self.trimmingLimit { return trimmings[0].anchor.following(order.map) }
    }
    return anchor(whereOnlyTrimmingsShow: trimmings)
  }

  /// Whether an item is content, or something that the user works, and no trimming.
  private func isWorthHolding(_ path: ItemPath) -> Bool {
    guard let item = old[path], !path.isFooter else { return false }
    if item.isListed && path.rowPath != nil && !isLoadingRow(path) { return true }
    let controls = item.elements.map(\.kind).filter(\.isControl)
    if controls.contains(where: \.isField) { return true }
    if path.isHeader { return standsAlone(item, hasControls: !controls.isEmpty) }
    return !controls.isEmpty && !isClosing(path) && !loadsHistory(item)
  }

  /// A header gives way to its own rows, so that history can load between them. It holds if it is
  /// being folded or unfolded, or is one of a list of folded sections.
  private func standsAlone(_ header: SnapshotRow, hasControls: Bool) -> Bool {
    let wasEmpty = old.records[header.path.section].rows.isEmpty
    let section = order.map.newSection(of: header.path.section)
    let isEmpty = section.map { new.records[$0].rows.isEmpty } ?? wasEmpty
    if wasEmpty { return !isEmpty || header.isListed || hasControls }
    // A nested section that comes before the rows empties the first part too, and folds nothing.
    let firstRow = ItemPath.row(RowPath(section: header.path.section, row: 0))
    return isEmpty && order.stayingPath(of: firstRow) == nil
  }

  /// A spinner may be an element of the same collection as the content. It gives itself away when a
  /// list that loads at an edge gains rows just inside its outermost one.
  private func isLoadingRow(_ path: ItemPath) -> Bool {
    guard changeset.isStructural, !wishes.nearStart.isEmpty || !wishes.nearEnd.isEmpty,
      let newPath = order.map.newPath(of: path)
    else { return false }
    func isInserted(_ ordinal: Int) -> Bool {
      new.path(atOrdinal: ordinal).map(order.isNew) ?? false
    }
    let position = (old: old.rows(before: path), new: new.rows(before: newPath))
    if !wishes.nearEnd.isEmpty, position == (old.rowCount - 1, new.rowCount - 1),
      isInserted(position.new - 1)
    {
      return true
    }
    return !wishes.nearStart.isEmpty && position == (0, 0) && old.rowCount > 1 && isInserted(1)
  }

  /// Whether an item is among the few that follow all the content.
  private func isClosing(_ path: ItemPath) -> Bool {
    guard old.items(before: path) >= old.itemCount - Self.trimmingLimit else { return false }
    return lastContent.map { $0 < path } ?? false
  }

  private func loadsHistory(_ item: SnapshotRow) -> Bool {
    old.items(before: item.path) < Self.trimmingLimit
      && (!wishes.nearStart.isEmpty || item.record.row.options?.value.onAppear != nil)
  }

  private var firstContent: ItemPath? { content(at: .start) }
  private var lastContent: ItemPath? { content(at: .end) }

  private func content(at edge: ListEdge) -> ItemPath? {
    old.content(at: edge, limit: 2).map(\.path).first { $0.isHeader || !isLoadingRow($0) }
  }

  private func anchor(whereOnlyTrimmingsShow trimmings: [Viewport.Sighting]) -> Anchor? {
    guard let first = trimmings.first, let item = old[first.path] else { return nil }
    if isClosing(first.path) { return lastContent.flatMap { anchor(outOfView: $0) } }
    if loadsHistory(item), let anchor = firstContent.flatMap({ anchor(outOfView: $0) }) {
      return anchor
    }
    // A first page does not push the list along behind its spinner.
    let wasEmpty = old.itemCount <= Self.trimmingLimit && firstContent == nil
    if wasEmpty && !new.content(at: .start, limit: 1).isEmpty { return .offset(before.offset) }
    return first.anchor.following(order.map)
  }

  private func anchor(outOfView path: ItemPath) -> Anchor? {
    guard let newPath = order.stayingPath(of: path), let frame = before.layout.frame(of: path)
    else {
      return nil
    }
    guard frame.y < before.offset else { return .item(newPath, distance: frame.y - before.offset) }
    return .aboveBottom(newPath, distance: before.band.maxY - frame.maxY)
  }

  // MARK: When all that showed has gone

  /// The next item that stays comes to the top, or else the last one before.
  private func nearestSurvivor() -> Anchor? {
    guard let first = inView.first?.path, before.offset > 0 else { return nil }
    let start = old.items(before: first)
    if let next = survivor(from: start, .forward), !isAboveScreen(next.old, beside: first) {
      return .next(next.new)
    }
    return survivor(from: start - 1, .backward).map { .next($0.new) }
  }

  /// What follows the end of one column is the top of the next.
  private func isAboveScreen(_ path: ItemPath, beside shown: ItemPath) -> Bool {
    guard path.section != shown.section, let frame = before.layout.frame(of: path) else {
      return false
    }
    return frame.maxY < before.offset
  }

  private func survivor(from start: Int, _ direction: Direction) -> (old: ItemPath, new: ItemPath)?
  {
    var ordinal = start
    while let path = old.itemPath(atOrdinal: ordinal) {
      if let newPath = order.stayingPath(of: path), new[newPath] != nil, !isClosing(path) {
        return (path, newPath)
      }
      ordinal += direction.step
      // Nothing need be asked of each row of a section that has gone with all of them.
      if !order.hasMoves && order.map.newSection(of: path.section) == nil {
        let edge = direction == .forward ? path.section + 1 : path.section
        ordinal = old.records.summary(before: edge).items - (direction == .forward ? 0 : 1)
      }
    }
    return nil
  }
}
