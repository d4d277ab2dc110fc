/// A bar or an overlay. It fills none of the document, so an edit inside it costs nothing there.
final class FixedNode: SitedNode {
  private var place: FixedRow.Place
  private let name: TypedKey<SectionName>
  private var content: _Node?
  /// As of the last snapshot.
  private var rows: [FixedRow] = []

  init(_ place: FixedRow.Place, content: some Component, at site: _Site) {
    let registry = site.tree.fixedNodes
    self.place = place
    name = TypedKey(
      SectionName(
        parent: site.tree.rootName, own: TypedKey(place.name), place: UInt64(registry.nextNumber()))
    )
    super.init(at: site)
    guard site.parent?.lazyRow == nil else {
      report(
        "is inside a lazy row, and would come and go as the list scrolls, so it is left out. "
          + "Move it outside the lazy rows.")
      return
    }
    registry.nodes.append(self)
    self.content = content._mount(at: site.inside(self, named: name))
  }

  func update(_ place: FixedRow.Place, content new: some Component) {
    self.place = place
    if let content { new._update(content) }
  }

  /// The rows that the content yields now. One that was there before keeps its path.
  fileprivate func currentRows(in registry: FixedNodes) -> [FixedRow] {
    var paths = Dictionary(grouping: rows, by: \.record.id).mapValues { $0.map(\.path)[...] }
    var current = name.id
    current.own = TypedKey(place.name)
    let section = SectionID(name: TypedKey(current), position: .first)
    rows = records.map { record in
      let path = paths[record.id]?.popFirst() ?? .fixed(registry.nextNumber())
      return FixedRow(path: path, place: place, section: section, record: record)
    }
    return rows
  }

  private var records: [RowRecord] {
    let fragment = Fragment(content)
    let runs = fragment.head + fragment.passages.flatMap { $0.runs.elements() } + fragment.tail
    let records = runs.compactMap(\.record)
    if !fragment.passages.isEmpty || records.count < runs.count {
      report(
        "has a section or lazy rows, but does not scroll, so only its plain rows show. "
          + "Use rows and Each there.")
    }
    return records
  }

  private func report(_ fault: String) {
    let owner = if case .bar = place { "A ListBar" } else { "A ListOverlay" }
    tree.log.add(Diagnostic(.misplaced, "\(owner) \(fault)"))
  }

  /// The index of each node on the way down to this one.
  fileprivate var treePosition: [Int32] {
    sequence(first: self as _Node, next: \.parent).map(\.index).reversed()
  }

  override func forEachChild(_ body: (_Node) -> Void) {
    if let content { body(content) }
  }

  override func write(to fragment: inout Fragment) {}
  override func noteEditBelow() -> Bool { true }
  override func resize(by change: Extent) {}
  override func rowStates(forChild index: Int) -> [RowState] { [] }
  override func addModels(to models: inout SectionModels) {}
  override var isInDocument: Bool { false }
  override var collectionModel: ObjectIdentifier? { nil }
  override var isInElementWithCollection: Bool { false }

  override func unmount(from tree: MountedTree) {
    tree.fixedNodes.nodes.removeAll { $0 === self }
    rows = []
    super.unmount(from: tree)
  }

  override func checkInvariants() throws { try content?.checkInvariants() }
}

/// The bars and the overlays of one list.
@MainActor
final class FixedNodes {
  fileprivate var nodes: [FixedNode] = []
  private var lastNumber: Int = 0

  fileprivate func nextNumber() -> Int {
    lastNumber += 1
    return lastNumber
  }

  /// The rows of them all, in reading order.
  func rows() -> [FixedRow] {
    guard !nodes.isEmpty else { return [] }
    return nodes.map { (node: $0, position: $0.treePosition) }
      .sorted { $0.position.lexicographicallyPrecedes($1.position) }
      .flatMap { $0.node.currentRows(in: self) }
      .sorted { $0.place.readingRank < $1.place.readingRank }
  }
}
