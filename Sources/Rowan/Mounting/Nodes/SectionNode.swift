/// A section: a start boundary, its content and an end boundary.
final class SectionNode: SitedNode, RowHost, RowInstanceOwner, IndexedNode {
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
  private var headerInstance: RowInstance?
  private var footerInstance: RowInstance?
  private(set) var content: _Node?
  private(set) var handlers: Boxed<SectionHandlers>?

  // The methods that recurse leave all else to others, which keeps their stack frames small.

  init(_ attributes: _SectionAttributes, content: some Component, at site: _Site) {
    key = attributes.key
    heading = Self.open(attributes, at: site)
    super.init(at: site)
    openRows(attributes)
    setHandlers(attributes.handlers)
    self.content = content._mount(at: site.inside(self, named: heading.name))
    extent = .oneBoundary + (self.content?.extent ?? .zero) + .oneBoundary
  }

  func update(_ attributes: _SectionAttributes, content new: some Component) {
    if attributes.key == key {
      restyle(attributes)
      if let content { new._update(content) }
    } else {
      reopen(attributes)
      content = new._mount(at: site.inside(self, named: heading.name))
      rewrite()
    }
  }

  private func reopen(_ attributes: _SectionAttributes) {
    let old = content.take()
    old?.unmount(from: tree)
    tree.duplicateIDs.remove(section: heading.entry)
    setHandlers(nil)
    key = attributes.key
    heading.link(to: .none)
    endInstances()
    heading = Self.open(attributes, at: site)
    openRows(attributes)
    setHandlers(attributes.handlers)
  }

  @inline(never)
  private func openRows(_ attributes: _SectionAttributes) {
    let (header, footer) = records(for: attributes)
    setRows(header: header, footer: footer)
  }

  /// Renders the header and the footer, where those are components.
  private func records(for attributes: _SectionAttributes) -> (
    header: RowRecord?, footer: RowRecord?
  ) {
    if attributes.header?.options != nil || headerInstance != nil {
      headerInstance = RowInstance.rendering(
        attributes.header ?? .blank, replacing: headerInstance, under: self)
    }
    if attributes.footer?.options != nil || footerInstance != nil {
      footerInstance = RowInstance.rendering(
        attributes.footer ?? .blank, replacing: footerInstance, under: self)
    }
    return (
      (headerInstance?.row ?? attributes.header).map {
        record($0, as: .header, replacing: heading.header)
      },
      (footerInstance?.row ?? attributes.footer).map {
        record($0, as: .footer, replacing: heading.footer)
      }
    )
  }

  private func endInstances() {
    for instance in [headerInstance.take(), footerInstance.take()] { instance?.unmount(from: tree) }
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

  private static func open(_ attributes: _SectionAttributes, at site: _Site) -> Heading {
    let place = attributes.key == nil ? site.place.code : 0
    let name = TypedKey(
      SectionName(
        parent: site.section, own: attributes.key ?? site.key, place: place, element: site.element))
    let tree = site.tree
    let outer = site.parent?.container ?? tree.rootContainer
    return Heading(
      name: name, entry: tree.duplicateIDs.add(section: name),
      container: Container(checkedLayout(attributes, name: name, log: tree.log), in: outer),
      background: checkedBackground(attributes, name: name, log: tree.log))
  }

  /// Most sections of a render are unchanged, so this writes nothing until it has compared.
  private func restyle(_ attributes: _SectionAttributes) {
    setHandlers(attributes.handlers)
    let (name, tree) = (heading.name, tree)
    let (header, footer) = records(for: attributes)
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
      show(
        header: heading.header.map { $0.updated(to: $0.row) },
        footer: heading.footer.map { $0.updated(to: $0.row) })
    }
  }

  func takeRow(of instance: RowInstance) {
    if instance === headerInstance {
      show(
        header: record(instance.row, as: .header, replacing: heading.header), footer: heading.footer
      )
    } else {
      show(
        header: heading.header, footer: record(instance.row, as: .footer, replacing: heading.footer)
      )
    }
  }

  private func show(header: RowRecord?, footer: RowRecord?) {
    guard header !== heading.header || footer !== heading.footer else { return }
    setRows(header: header, footer: footer)
    rewriteBoundaries()
  }

  private static func checkedLayout(_ attributes: _SectionAttributes, name: Key, log: DiagnosticLog)
    -> SectionLayout
  {
    var check = SizeCheck()
    let layout = attributes.layout.checked(by: &check)
    log.add(Diagnostic(check, in: "Section \"\(name)\""))
    return layout
  }

  private static func checkedBackground(
    _ attributes: _SectionAttributes, name: Key, log: DiagnosticLog
  ) -> Background? {
    guard let unchecked = attributes.background else { return nil }
    var check = SizeCheck()
    let background = unchecked.checked(by: &check)
    log.add(Diagnostic(check, in: "Section \"\(name)\""))
    return background
  }

  private func record(_ given: Row, as part: RowID.Heading, replacing old: RowRecord?) -> RowRecord
  {
    let (row, name) = (given.asHeading, heading.name)
    tree.noteOptions(of: row, named: "A header or a footer of \"\(name)\"")
    return old?.updated(to: row)
      ?? RowRecord(id: RowID(heading: part, of: name), row: row, isFromCollection: false)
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
    if let headerInstance { body(headerInstance) }
    if let content { body(content) }
    if let footerInstance { body(footerInstance) }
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
    if headerInstance != nil || footerInstance != nil { endInstances() }
    super.unmount(from: tree)
  }
}
