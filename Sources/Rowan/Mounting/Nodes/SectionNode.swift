/// A section: a start boundary, its content and an end boundary.
final class SectionNode: SitedNode, RowHost {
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
  private var heading: Heading {
    didSet {
      oldValue.link(to: .none)
      heading.link(to: .host(self))
    }
  }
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
    heading = Self.open(attributes, at: site)
    setHandlers(attributes.handlers)
  }

  private func setHandlers(_ new: Boxed<SectionHandlers>?) {
    guard new != nil || handlers != nil else { return }
    // What the old handlers capture may have a deinitializer, which must not run during the write.
    let old = exchange(&handlers, with: new)
    tree.sections.update(self, named: heading.name)
    keepAlive(old)
  }

  private static func open(_ attributes: SectionAttributes, at site: _Site) -> Heading {
    let place = attributes.key == nil ? site.place.code : 0
    let name = TypedKey(
      SectionName(
        parent: site.section, own: attributes.key ?? site.key, place: place, element: site.element))
    let outer = site.parent?.container ?? site.tree.rootContainer
    let heading = Heading(
      name: name, entry: site.tree.duplicateIDs.add(section: name),
      container: Container(checkedLayout(attributes, name: name, log: site.tree.log), in: outer))
    return decorated(heading, with: attributes, at: site)
  }

  private func restyle(_ attributes: SectionAttributes) {
    setHandlers(attributes.handlers)
    let old = heading
    heading = Self.decorated(old, with: attributes, at: site)
    let layout = Self.checkedLayout(attributes, name: old.name, log: tree.log)
    if layout != old.container.layout {
      setLayout(layout)
    } else if heading.header !== old.header || heading.footer !== old.footer
      || heading.background != old.background
    {
      rewriteBoundaries()
    }
  }

  func modelWillChange(fault: Diagnostic?) {
    afterRenders(reporting: fault) { [self] in
      let old = heading
      var new = old
      new.header = old.header.map { $0.updated(to: $0.row) }
      new.footer = old.footer.map { $0.updated(to: $0.row) }
      heading = new
      if new.header !== old.header || new.footer !== old.footer { rewriteBoundaries() }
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

  private static func decorated(_ old: Heading, with attributes: SectionAttributes, at site: _Site)
    -> Heading
  {
    func record(_ row: Row, replacing record: RowRecord?, as heading: RowID.Heading) -> RowRecord {
      let id = RowID(heading: heading, of: old.name)
      site.tree.noteOptions(of: row, named: "A header or a footer of \"\(old.name)\"")
      return record?.updated(to: row) ?? RowRecord(id: id, row: row, isFromCollection: false)
    }
    var check = SizeCheck()
    var new = old
    new.background = attributes.background?.checked(by: &check)
    site.tree.log.add(Diagnostic(check, in: "Section \"\(old.name)\""))
    new.header = attributes.header.map { record($0, replacing: old.header, as: .header) }
    new.footer = attributes.footer.map { record($0, replacing: old.footer, as: .footer) }
    return new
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
