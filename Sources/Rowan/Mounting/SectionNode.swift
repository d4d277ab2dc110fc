/// A section: a start boundary, its content and an end boundary.
final class SectionNode: SitedNode {
  private static let boundary: Extent = Extent(boundaries: 1)

  private var key: Key?
  private let handle: SectionHandle
  private var header: RowRecord?
  private var footer: RowRecord?
  private var content: _Node?
  private var entry: Int = 0

  init(_ attributes: SectionAttributes, content: some Component, at site: _Site) {
    handle = SectionHandle(site.section.scope)
    super.init(at: site)
    mount(attributes, content)
    extent = (self.content?.extent ?? .zero) + Self.boundary + Self.boundary
  }

  // The two methods that recurse leave all else to others, which keeps their stack frames small.

  func update(_ attributes: SectionAttributes, content new: some Component) {
    guard attributes.key == key else { return remount(attributes, new) }
    restyle(attributes)
    if let content { new._update(content) }
  }

  private func mount(_ attributes: SectionAttributes, _ new: some Component) {
    content = new._mount(at: open(attributes))
    tree.fragment.append(Boundary(scope: handle.scope, isStart: false, decoration: footer))
  }

  private func remount(_ attributes: SectionAttributes, _ new: some Component) {
    content.take()?.unmount(from: tree)
    tree.census.remove(entry)
    replace(from: .zero, to: extent) { mount(attributes, new) }
  }

  private func restyle(_ attributes: SectionAttributes) {
    let (oldHeader, oldFooter) = (header, footer)
    decorate(attributes)
    let layout = checkedLayout(attributes, name: handle.scope.name)
    if layout != handle.scope.container.layout {
      rescope(layout)
    } else if header !== oldHeader || footer !== oldFooter {
      writeBoundaries()
    }
  }

  /// Starts the section, and returns the site of its content.
  private func open(_ attributes: SectionAttributes) -> _Site {
    let outer = site.section.scope
    key = attributes.key
    let name = TypedKey(
      SectionName(parent: outer.name, own: key ?? site.key, place: key == nil ? site.place.code : 0)
    )
    handle.scope = SectionScope(
      name: name, layout: checkedLayout(attributes, name: name), in: outer)
    entry = tree.census.add(section: name)
    (header, footer) = (nil, nil)
    decorate(attributes)
    tree.fragment.append(Boundary(scope: handle.scope, isStart: true, decoration: header))

    // Rows with no id take their section's, so their place counts from here.
    var inner = site.inside(self, place: site.key == nil ? Place() : site.place)
    inner.section = handle
    return inner
  }

  private func checkedLayout(_ attributes: SectionAttributes, name: Key) -> SectionLayout {
    var check = SizeCheck()
    let layout = attributes.layout.checked(by: &check)
    tree.log.add(Diagnostic(check, in: "Section \"\(name)\""))
    return layout
  }

  private func decorate(_ attributes: SectionAttributes) {
    func record(_ row: Row, replacing old: RowRecord?, place: UInt64) -> RowRecord {
      old?.updated(to: row) ?? RowRecord(id: RowID(key: handle.scope.name, place: place), row: row)
    }
    header = attributes.header.map { record($0, replacing: header, place: 1) }
    footer = attributes.footer.map { record($0, replacing: footer, place: 2) }
  }

  private func rescope(_ layout: SectionLayout) {
    handle.scope = SectionScope(name: handle.scope.name, layout: layout, in: site.section.scope)
    writeBoundaries()
    content?.enclosingLayoutChanged()
  }

  private func writeBoundaries() {
    let (start, scope) = (position, handle.scope)
    tree.document.setBoundary(
      after: start, to: Boundary(scope: scope, isStart: true, decoration: header))
    tree.document.setBoundary(
      after: start + extent - Self.boundary,
      to: Boundary(scope: scope, isStart: false, decoration: footer))
  }

  override var children: [_Node] { content.map { [$0] } ?? [] }

  override func offset(ofSlot slot: Int) -> Extent { Self.boundary }

  override func enclosingLayoutChanged() { rescope(handle.scope.container.layout) }

  override func unmount(from tree: MountedTree) {
    tree.census.remove(entry)
    super.unmount(from: tree)
  }
}
