/// A section: a start boundary, its content and an end boundary.
final class SectionNode: SitedNode, RowHost, IndexedNode {
  /// What a section's boundaries say.
  private struct Heading {
    let name: TypedKey<SectionName>
    let entry: DuplicateIDTracker.Entry
    var container: Container
    var header: RowRecord?
    var footer: RowRecord?
    var background: Background?

    func boundary(_ side: Boundary.Side) -> Boundary {
      Boundary(
        side: side, name: name, container: container,
        headerOrFooter: side == .start ? header : footer, background: background)
    }

    func link(to link: RowRecord.Link) {
      header?.link = link
      footer?.link = link
    }
  }

  private var key: Key?
  private var heading: Heading
  private(set) var content: _Node?
  private(set) var handlers: Boxed<SectionHandlers>?

  // The methods that recurse leave all else to others, which keeps their stack frames small.

  init(_ attributes: SectionAttributes, content: some Component, at site: _Site) {
    key = attributes.key
    heading = Self.open(attributes, at: site)
    super.init(at: site)
    heading.link(to: .host(self))
    setHandlers(attributes.handlers)
    self.content = content._mount(at: site.inside(self, named: heading.name))
    extent = .oneBoundary + (self.content?.extent ?? .zero) + .oneBoundary
  }

  func update(_ attributes: SectionAttributes, content new: some Component) {
    if attributes.key == key {
      restyle(attributes)
      if let content { new._update(content) }
    } else {
      reopen(attributes)
      content = new._mount(at: site.inside(self, named: heading.name))
      rewrite()
    }
  }

  private func reopen(_ attributes: SectionAttributes) {
    let old = content.take()
    old?.unmount(from: tree)
    tree.duplicateIDs.remove(section: heading.entry)
    setHandlers(nil)
    key = attributes.key
    heading.link(to: .none)
    heading = Self.open(attributes, at: site)
    heading.link(to: .host(self))
    setHandlers(attributes.handlers)
  }

  private func setHandlers(_ new: Boxed<SectionHandlers>?) {
    guard new != nil || handlers != nil else { return }
    // What the old handlers capture may have a deinitializer, which must not run during the write.
    let old = exchange(&handlers, with: new)
    tree.sections.update(self, named: heading.name)
    if old?.value.indexTitle != new?.value.indexTitle {
      tree.indexTitles.update(self, hasTitles: new?.value.indexTitle != nil)
    }
    keepAlive(old)
  }

  private static func open(_ attributes: SectionAttributes, at site: _Site) -> Heading {
    let place = attributes.key == nil ? site.place.code : 0
    let name = TypedKey(
      SectionName(
        parent: site.section, own: attributes.key ?? site.key, place: place, element: site.element))
    let tree = site.tree
    let outer = site.parent?.container ?? tree.rootContainer
    return Heading(
      name: name, entry: tree.duplicateIDs.add(section: name),
      container: Container(checkedLayout(attributes, name: name, log: tree.log), in: outer),
      header: attributes.header.map { record($0, as: .header, of: name, replacing: nil, in: tree) },
      footer: attributes.footer.map { record($0, as: .footer, of: name, replacing: nil, in: tree) },
      background: checkedBackground(attributes, name: name, log: tree.log))
  }

  /// Most sections of a render are unchanged, so this writes nothing until it has compared.
  private func restyle(_ attributes: SectionAttributes) {
    setHandlers(attributes.handlers)
    let (name, tree) = (heading.name, tree)
    let header = attributes.header.map {
      Self.record($0, as: .header, of: name, replacing: heading.header, in: tree)
    }
    let footer = attributes.footer.map {
      Self.record($0, as: .footer, of: name, replacing: heading.footer, in: tree)
    }
    let background = Self.checkedBackground(attributes, name: name, log: tree.log)
    let layout = Self.checkedLayout(attributes, name: name, log: tree.log)
    let looksSame =
      header === heading.header && footer === heading.footer && background == heading.background
    if !looksSame {
      setRows(header: header, footer: footer)
      heading.background = background
    }
    if layout != heading.container.layout {
      setLayout(layout)
    } else if !looksSame {
      rewriteBoundaries()
    }
  }

  private func setRows(header: RowRecord?, footer: RowRecord?) {
    heading.link(to: .none)
    heading.header = header
    heading.footer = footer
    heading.link(to: .host(self))
  }

  func modelWillChange(fault: Diagnostic?) {
    afterRenders(reporting: fault) { [self] in
      let header = heading.header.map { $0.updated(to: $0.row) }
      let footer = heading.footer.map { $0.updated(to: $0.row) }
      guard header !== heading.header || footer !== heading.footer else { return }
      setRows(header: header, footer: footer)
      rewriteBoundaries()
    }
  }

  private static func checkedLayout(_ attributes: SectionAttributes, name: Key, log: DiagnosticLog)
    -> SectionLayout
  {
    var check = SizeCheck()
    let layout = attributes.layout.checked(by: &check)
    log.add(Diagnostic(check, in: "Section \"\(name)\""))
    return layout
  }

  private static func checkedBackground(
    _ attributes: SectionAttributes, name: Key, log: DiagnosticLog
  ) -> Background? {
    guard let unchecked = attributes.background else { return nil }
    var check = SizeCheck()
    let background = unchecked.checked(by: &check)
    log.add(Diagnostic(check, in: "Section \"\(name)\""))
    return background
  }

  private static func record(
    _ row: Row, as heading: RowID.Heading, of name: TypedKey<SectionName>,
    replacing old: RowRecord?, in tree: MountedTree
  ) -> RowRecord {
    tree.noteOptions(of: row, named: "A header or a footer of \"\(name)\"")
    return old?.updated(to: row)
      ?? RowRecord(id: RowID(heading: heading, of: name), row: row, isFromCollection: false)
  }

  private func setLayout(_ layout: SectionLayout) {
    heading.container = Container(layout, in: super.container)
    rewriteBoundaries()
    content?.enclosingLayoutChanged()
  }

  private func rewriteBoundaries() {
    editDocument { [heading, extent] document, start in
      document.setBoundaries(
        of: Stretch(start: start, end: start + extent), to: heading.boundary(.start),
        heading.boundary(.end))
    }
  }

  var name: TypedKey<SectionName> { heading.name }

  var indexEntries: [IndexEntry] {
    handlers?.value.indexTitle.map { [IndexEntry(title: $0, section: 0)] } ?? []
  }

  override var container: Container { heading.container }

  override func forEachChild(_ body: (_Node) -> Void) {
    if let content { body(content) }
  }

  override func write(to fragment: inout Fragment) {
    fragment.append(heading.boundary(.start))
    content?.write(to: &fragment)
    fragment.append(heading.boundary(.end))
  }

  override func offset(ofChild index: Int) -> Extent { .oneBoundary }

  override func rowStates(forChild index: Int) -> [RowState] { [] }
  override var collectionModel: ObjectIdentifier? { nil }

  override func addModels(to models: inout SectionModels) {}

  override func enclosingLayoutChanged() { setLayout(heading.container.layout) }

  override func unmount(from tree: MountedTree) {
    setHandlers(nil)
    heading.link(to: .none)
    tree.duplicateIDs.remove(section: heading.entry)
    super.unmount(from: tree)
  }
}
