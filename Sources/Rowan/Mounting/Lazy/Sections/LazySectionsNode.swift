import RowanStorage

/// A mounted `LazySections`: one run of sections in the document, and nodes for the few that are built.
///
/// A built section is an ordinary ``SectionNode`` around lazy rows, which has the section's handlers and its
/// rows' state. All the headers are one ``LazyRowsNode``, and so are the footers. Between updates, the run's
/// built sections are the awake ones.
final class LazySectionsNode: SitedNode, LazyNode, IndexedNode {
  /// How many sections stay built for having been read, away from the viewport.
  private static let readLimit: Int = 64

  /// The headers or the footers.
  private struct Headings {
    /// Keeps their ids apart from those of any rows.
    let name: TypedKey<SectionName>
    var node: LazyRowsNode?
  }

  private var source: LazySectionsSource
  private let series: LazyRowsID
  private var tally: SectionTally
  private var titles: SectionTitles?
  private(set) var indexEntries: [IndexEntry] = []
  private var sectionContainer: Container
  private var headers: Headings
  private var footers: Headings
  private var sections: LazyChildren<SectionNode> = LazyChildren()
  private var run: LazySectionRun?
  private var state: State = .published

  private enum State {
    case published
    /// The run is out of date, and the tree knows.
    case unpublished
    /// A section is being brought up to date, and its edits go straight into the run.
    case building
  }

  init(_ rendered: LazySectionsSource, at site: _Site) {
    source = rendered.checked(log: site.tree.log)
    series = LazyRowsID(inListOf: site.tree.log)
    tally = SectionTally(source, log: site.tree.log)
    sectionContainer = Container(
      source.attributes.layout, in: site.parent?.container ?? site.tree.rootContainer)
    headers = Headings(name: TypedKey(SectionName(parent: site.section, place: .max)))
    footers = Headings(name: TypedKey(SectionName(parent: site.section, place: .max - 1)))
    super.init(at: site)
    updateHeadings()
    updateTitles(by: Changes(), from: nil)
    run = makeRun()
    extent = Fragment(self).extent
  }

  // MARK: Rendering again

  func update(to rendered: LazySectionsSource) {
    let old = exchange(&source, with: rendered.checked(log: tree.log))
    let hasSameRows = source.rows.origins == old.rows.origins
    if source.data.isSame(as: old.data) { source.data = old.data }
    let changes = source.data.changes(from: old.data)
    if hasSameRows {
      tally.apply(changes.changes, from: old.data, to: source, log: tree.log)
    } else {
      tally = SectionTally(source, log: tree.log)
    }
    if source.attributes.layout != old.attributes.layout { enclosingLayoutChanged() }
    publishLater()
    updateHeadings()
    updateTitles(by: changes.changes, from: old.titles)
    updateSections(by: changes, haveSameRows: hasSameRows)
  }

  private func updateTitles(by changes: Changes<Int>, from old: TitleSource?) {
    switch source.titles {
    case nil: titles = nil
    case .read(let read): titles = read
    case .stored(let keyPath, let title) where keyPath == old?.keyPath:
      titles?.apply(changes, title: title)
    case .stored(_, let title): titles = SectionTitles(count: source.data.count, title: title)
    }
    guard exchange(&indexEntries, with: titles?.entries ?? []) != indexEntries else { return }

    tree.indexTitles.update(self, hasTitles: !indexEntries.isEmpty)
  }

  private func updateHeadings() {
    headers.node = updated(headers, to: source.headings(source.header))
    footers.node = updated(footers, to: source.headings(source.footer))
  }

  private func updated(_ headings: Headings, to rows: LazySource?) -> LazyRowsNode? {
    guard let rows, let node = headings.node, node.source.contentType == rows.contentType else {
      headings.node?.unmount(from: tree)
      return rows.map { LazyRowsNode($0, at: site.inside(self, headingsNamed: headings.name)) }
    }
    node.update(to: rows)
    return node
  }

  private func updateSections(by changes: ElementChanges, haveSameRows: Bool) {
    if changes.changes.isStructural {
      let gone = sections.moveAwake(by: changes) + sections.sleeping.apply(changes.changes)
      for section in gone { section.unmount(from: tree) }
    }
    for section in sections.awakeInOrder {
      if section.rows.hasAwakeRows || section.rows.hasSleepingRows { update(section) }
      if !section.rows.hasAwakeRows { release(section) }
    }
    sections.forgetReading { !$0.rows.hasAwakeRows }
    // A sleeping row's state must end with its element, and not when its section next wakes.
    let edited =
      haveSameRows ? changes.changes.updated.map(\.to) : sections.sleeping.all.map { Int($0.index) }
    for index in edited {
      guard let section = sections.sleeping.take(at: index) else { continue }
      update(section)
      release(section)
    }
  }

  private func update(_ section: SectionNode) {
    let index = Int(section.index)
    source.section(at: index, key: source.data.key(at: index), in: series)._update(section)
  }

  // MARK: Publishing

  private func publishLater() {
    guard state == .published else { return }
    state = .unpublished
    tree.publishLater(self)
  }

  func publish() {
    guard parent != nil, state == .unpublished else { return }
    run?.host = nil
    let new = makeRun()
    for (index, section) in sections.awake { new.built[index] = record(of: section, in: new) }
    let wasEmpty = exchange(&run, with: new)?.count == 0
    state = .published
    guard !wasEmpty, let (start, end) = boundaries else { return rewrite() }
    editDocument { [extent] in
      $0.setBoundaries(of: Stretch(start: $1, end: $1 + extent), to: start, end)
    }
  }

  private func makeRun() -> LazySectionRun {
    let style = LazySectionRun.Style(
      parent: site.section, container: sectionContainer, background: source.attributes.background,
      rowHeight: source.rowHeight)
    let run = LazySectionRun(
      data: source.data, rows: source.rows, rowCounts: tally.rowCounts,
      headers: headers.node?.latestRun,
      footers: footers.node?.latestRun, series: series, style: style
    ) { [source, environment, log = tree.log] run, index in
      if let node = run.host as? LazySectionsNode, node.isCurrent(run) {
        return node.build(at: index, in: run)
      }
      let rows = source.rows(at: index, key: run.data.key(at: index), in: run.series).checked(
        log: log)
      let detached = rows.makeRun(
        series: rows.series ?? run.series, environment: environment, log: log)
      return run.makeRecord(at: index, id: run.id(at: index), rows: detached)
    }
    run.host = self
    return run
  }

  private func isCurrent(_ run: LazySectionRun) -> Bool {
    source.data === run.data && source.rows.origins == run.rows.origins
  }

  /// Nil if there are no sections, so that the rows around them are one flat section.
  private var boundaries: (start: Boundary, end: Boundary)? {
    guard let run, run.count > 0 else { return nil }
    let name = run.id(at: 0).name
    return (
      Boundary(
        side: .start, name: name, container: run.container, headerOrFooter: nil, lazySections: run),
      Boundary(side: .end, name: name, container: run.container, headerOrFooter: nil)
    )
  }

  private func record(of section: SectionNode, in run: LazySectionRun) -> SectionRecord {
    let id = SectionID(name: section.name, position: .first)
    return run.makeRecord(at: Int(section.index), id: id, rows: section.rows.latestRun)
  }

  // MARK: Building and releasing

  private func build(at index: Int, in run: LazySectionRun) -> SectionRecord {
    let previous = exchange(&state, with: .building)
    defer { state = previous }
    let record = record(of: sections.awake[index] ?? wake(at: index), in: run)
    run.built[index] = record
    return record
  }

  private func wake(at index: Int) -> SectionNode {
    let sleeper = sections.sleeping.take(at: index)
    if let sleeper { update(sleeper) }
    let section = sleeper ?? mountSection(at: index)
    guard let oldest = sections.add(section, keeping: Self.readLimit) else { return section }
    if oldest.rows.hasNearRows { sections.renew(oldest) } else { release(oldest) }
    return section
  }

  private func mountSection(at index: Int) -> SectionNode {
    let key = source.data.key(at: index)
    let section = source.section(at: index, key: key, in: series)
    return site.inside(self, element: index).mount(section, identifiedBy: key) as! SectionNode
  }

  private func release(_ section: SectionNode) {
    sections.remove(section)
    if state != .unpublished { run?.built[Int(section.index)] = nil }
    section.rows.releaseAllRows()
    guard section.rows.hasSleepingRows else { return section.unmount(from: tree) }
    sections.sleeping.add(section, among: source.data.count)
  }

  // MARK: As a node

  override func wake(child: _Node) {
    super.wake(child: child)
    publish()
    if let index = sections.sleeping.index(of: child) { _ = run?.record(at: index) }
  }

  override func noteEditBelow() -> Bool {
    publishLater()
    return true
  }

  override func enclosingLayoutChanged() {
    sectionContainer = Container(source.attributes.layout, in: container)
    publishLater()
  }

  override func write(to fragment: inout Fragment) {
    guard let (start, end) = boundaries else { return }
    fragment.append(start)
    fragment.append(end)
  }

  override func forEachChild(_ body: (_Node) -> Void) {
    for node in [headers.node, footers.node] { node.map(body) }
    for section in sections.awakeInOrder { body(section) }
  }

  override func addModels(to models: inout SectionModels) { models.add(source.data.model) }

  override func unmount(from tree: MountedTree) {
    for node in [headers.node.take(), footers.node.take()] { node?.unmount(from: tree) }
    for section in sections.removeAll() { section.unmount(from: tree) }
    if titles != nil { tree.indexTitles.update(self, hasTitles: false) }
    run?.host = nil
    parent = nil
  }

  override func checkInvariants() throws {
    for node in [headers.node, footers.node] { try node?.checkInvariants() }
    for (index, section) in sections.awake {
      try BrokenInvariant.check(
        section.index == index && section.rows.source.data.count == tally.rowCounts[index].count,
        "an awake section is at its element, and has the rows that were counted")
      try section.checkInvariants()
    }
    guard state == .published, let run else { return }
    try BrokenInvariant.check(
      Set(run.built.keys) == Set(sections.awake.keys) && run.rowCounts.count == run.count,
      "the built sections are the awake ones")
  }
}

extension SectionNode {
  fileprivate var rows: LazyRowsNode { content as! LazyRowsNode }
}
