import Rowan

/// Shows a store.
struct Root: Component {
  let store: Store
  /// Whether all the data goes through `Each`, whatever its block says.
  let isEager: Bool

  func render(_ hooks: Hooks) -> some Component {
    let _ = store.changes.count
    let screen = store.content.screen
    use(hooks, for: screen)
    if screen.has(.topBar) { ListBar(.top) { PushButton("Mute") { store.calls.append("mute") } } }
    if store.content.isLoadingHistory { TextLabel("history") }
    if screen.has(.title) { TextLabel("title") }
    Each(screen.blocks.indices, id: { "block \($0)" }) { index in
      BlockSections(store: store, index: index, block: screen.blocks[index], isEager: isEager)
    }
    if store.content.isLoadingMore { TextLabel("more") }
    if screen.has(.overlay) {
      TextLabel("margin\n.")
      ListOverlay(.bottom) { TextLabel("overlay\n.").rowWidth(.fill) }
    }
    if screen.has(.bottomBar) { ListBar(.bottom) { TextLabel("\(store.rows.count) posts") } }
    Pulse(signal: store.pulse)
  }

  private func use(_ hooks: Hooks, for screen: Screen) {
    store.scroller = hooks.scroller
    store.focus = hooks.focus
    hooks.onScroll { status in
      store.reportedIDs = status.visibleIDs(Int.self).filter { $0 > 0 }
      store.position = status.position(Int.self)
    }
    if screen.has(.followingStart) { hooks.followStart() }
    if screen.has(.followingEnd) { hooks.followEnd() }
    if screen.has(.bottomAlignment) { hooks.alignToBottom() }
    if screen.has(.snapping) { hooks.snapToRows() }
    if screen.has(.refreshing) { hooks.onRefresh { await store.request() } }
    if screen.has(.awaitedPages) {
      if screen.has(.pagingAtStart) {
        hooks.onNearStart { await store.awaitPage(\.isLoadingHistory) }
      }
      if screen.has(.pagingAtEnd) { hooks.onNearEnd { await store.awaitPage(\.isLoadingMore) } }
    } else {
      if screen.has(.pagingAtStart) { hooks.onNearStart { store.askForPage(\.isLoadingHistory) } }
      if screen.has(.pagingAtEnd) { hooks.onNearEnd { store.askForPage(\.isLoadingMore) } }
    }
  }
}

private struct Head: RowComponent {
  let text: String

  func render(_ hooks: Hooks) -> Row { Row { TextLabel(text) } }
}

private struct Pulse: Component {
  let signal: Store.Signal

  func render(_ hooks: Hooks) -> some Component {
    if signal.count > 0 {
      ListOverlay(.topLeading) { Filler().accessibilityLabel("\(signal.count)").rowHeight(0) }
    }
  }
}

private struct BlockSections: Component {
  let store: Store
  let index: Int
  let block: Block
  let isEager: Bool

  private var topics: RowArray<Topic> { store.content.topics[index] }
  private var hasHeader: Bool {
    block.has(.header) || block.has(.stickyHeader) || block.has(.collapsingHeader)
      || block.has(.sectionDrags)
  }
  private var hasFooter: Bool { block.has(.footer) || block.has(.stickyFooter) }
  private var rowHeight: Double? { block.has(.fixedHeight) ? 2 : nil }

  func render(_ hooks: Hooks) -> some Component {
    if let layout = block.nesting.sectionLayout {
      let group = ListSection(header: "group\(index)", layout: layout) { sections }
      block.has(.minHeight) ? group.minHeight(30) : group
    } else {
      sections
    }
  }

  @ComponentBuilder private var sections: some Component {
    if block.form == .lazySections && !isEager {
      lazySections
    } else {
      Each(topics) { section($0) }
    }
  }

  private var lazySections: LazySections<Topic> {
    var sections = LazySections(
      topics, rows: \.posts, layout: block.layout.sectionLayout, rowHeight: rowHeight
    ) { row($0) }
    if hasHeader { sections = sections.header { header(of: $0) } }
    if hasFooter { sections = sections.footer { footer(of: $0) } }
    if block.has(.index) { sections = sections.indexTitle { store.content.indexTitle(of: $0) } }
    if block.has(.decorations) { sections = sections.background(.card).separators() }
    if block.has(.prefetching) {
      sections = sections.onPrefetch { await store.prefetch($1, ofTopic: $0.id) }
    }
    if block.has(.slowDrops) {
      sections = sections.onDrop(of: Int.self, accepts: { _, id, _ in owns(id) }) {
        await dropSlowly($1, in: $0, before: $2)
      }
    } else if block.has(.rowDrags) {
      sections = sections.onDrop(of: Int.self, accepts: { _, id, _ in owns(id) }) {
        store.drop($1, inTopic: $0.id, before: $2)
      }
    }
    if block.has(.sectionDrags) { sections = sections.onReorder(of: Int.self, moveTopic) }
    sections = sections.stickyHeader(block.has(.stickyHeader))
    if block.has(.collapsingHeader) { sections = sections.stickyHeader(collapsingTo: 1) }
    return sections.stickyFooter(block.has(.stickyFooter))
  }

  private func section(_ topic: Topic) -> some Component {
    var section = ListSection(layout: block.layout.sectionLayout) {
      rows(of: topic)
      if block.has(.advert) && block.form != .lazySections {
        ListSection("advert") { TextLabel("advert\(topic.id)") }
      }
    }
    if hasHeader { section = section.header { header(of: topic) } }
    if hasFooter { section = section.footer { footer(of: topic) } }
    if block.has(.index) { section = section.indexTitle(store.content.indexTitle(of: topic)) }
    if block.has(.decorations) { section = section.background(.card).separators() }
    if block.has(.slowDrops) {
      section = section.onDrop(of: Int.self, accepts: { id, _ in owns(id) }) {
        await dropSlowly($0, in: topic, before: $1)
      }
    } else if block.has(.rowDrags) {
      section = section.onDrop(of: Int.self, accepts: { id, _ in owns(id) }) {
        store.drop($0, inTopic: topic.id, before: $1)
      }
    }
    if block.has(.sectionDrags) { section = section.onReorder(of: Int.self, moveTopic) }
    section = section.stickyHeader(block.has(.stickyHeader))
    if block.has(.collapsingHeader) { section = section.stickyHeader(collapsingTo: 1) }
    if block.has(.minHeight) && block.form != .lazySections {
      section = section.minHeight(.viewport(0.5))
    }
    return section.stickyFooter(block.has(.stickyFooter))
  }

  @ComponentBuilder private func rows(of topic: Topic) -> some Component {
    let source = PostSource(store: store, topic: topic.id)
    // Only an outline knows that a node cannot be dropped among its children.
    switch isEager && !(block.form == .outline && block.hasRowDrags) ? .each : block.form {
    case .each, .lazySections:
      Each(store.content.rows(of: topic, inBlock: index)) { row($0, height: rowHeight) }
    case .array:
      prefetching(LazyRows(Array(topic.posts), rowHeight: rowHeight) { row($0) }, topic)
    case .rowArray:
      prefetching(LazyRows(topic.posts, rowHeight: rowHeight) { row($0) }, topic)
    case .indices:
      LazyRows(0..<topic.posts.count, id: { source.id(at: $0) }, rowHeight: rowHeight) {
        row(source.post(at: $0))
      }
    case .source:
      prefetching(
        LazyRows(source: source, rowHeight: rowHeight) { row(source.post(at: $0)) }, topic)
    case .outline:
      outline(of: topic)
    }
  }

  /// This app's tree follows from the order of its posts, so a drop in it is still one before another post.
  private func outline(of topic: Topic) -> some Component {
    let open = Set(topic.posts.filter { !$0.isFolded }.map(\.id))
    let outline = LazyOutline(
      Branch.all(in: topic), children: \.children, expanded: open, rowHeight: rowHeight
    ) {
      row($0.element.post)
    }
    guard block.has(.treeDrops), block.has(.rowDrags) else { return outline }
    let folders = topic.posts.filter(\.isFolder).map(\.id)
    return outline.onDrop(accepts: { id, parent, _ in
      owns(id) && parent.map(folders.contains) != false
    }) { id, parent, next in
      let following = store.posts(ofTopic: topic.id).filter { $0.id != id }.drop { $0.id != parent }
        .dropFirst()
      let after = following.first { store.content.folder(of: $0.id) != parent }
      store.drop(id, inTopic: topic.id, before: next ?? after?.id)
    }
  }

  private func prefetching<Model, Row>(_ rows: LazyRows<Model, Row>, _ topic: Topic)
    -> some Component
  {
    block.has(.prefetching) ? rows.onPrefetch { await store.prefetch($0, ofTopic: topic.id) } : rows
  }

  private func row(_ post: Post, height: Double? = nil) -> PostRow {
    store.work += 1
    store.check(store.rows[post.id] != nil, .closuresGetPresentData, "row \(post.id) was built")
    return PostRow(store: store, post: post, block: block, height: height)
  }

  private func header(of topic: Topic) -> Row {
    let text = "head\(topic.id) \(topic.letter)" + (block.has(.collapsingHeader) ? "\n.\n." : "")
    let select: @MainActor () -> Void = { store.content.lastID += 1 }
    return block.has(.rowComponents)
      ? Head(text: text).onSelect(select) : TextLabel(text).onSelect(select)
  }

  /// As a footer with a warning does, it holds nothing for some sections.
  private func footer(of topic: Topic) -> Row {
    Row { if topic.letter != "D" { TextLabel("foot\(topic.id) \(topic.posts.count % 10)") } }
  }

  private func owns(_ id: Int) -> Bool { store.rows[id]?.address.block == index }

  private func dropSlowly(_ id: Int, in topic: Topic, before next: Int?) async {

    await store.request()
    store.drop(id, inTopic: topic.id, before: next)

  }

  private func moveTopic(_ id: Int, before next: Int?) {
    store.calls.append("move \(id) before \(next ?? 0)")
    store.content.moveTopic(id, before: next)
  }
}

/// A large tile, and two small ones beside it.
private struct Mosaic: LineLayout {
  func arrange(_ line: inout LayoutLine) {
    let side = (line.width / 3).rounded(.down)
    line.add(Frame(x: 0, y: 0, width: 2 * side, height: 4))
    line.add(Frame(x: 2 * side, y: 0, width: side, height: 2))
    line.add(Frame(x: 2 * side, y: 2, width: side, height: 2))
  }
}

extension Block.Layout {
  fileprivate var sectionLayout: SectionLayout {
    switch self {
    case .stack: .stack()
    case .grid: .grid(columns: 3)
    case .flow: .flow()
    case .justified: .justified(lineHeight: 4)
    case .masonry: .masonry(columns: 3)
    case .mosaic: .custom(Mosaic())
    case .carousel: .carousel(itemWidth: 12)
    case .snappingCarousel: .carousel(itemWidth: .ratio(0.5), snaps: true)
    case .tallCarousel: .carousel(itemWidth: 12, lines: 2)
    }
  }
}

extension Block.Nesting {
  fileprivate var sectionLayout: SectionLayout? {
    switch self {
    case .flat: nil
    case .inStack: .stack()
    case .inGrid: .grid(columns: 2)
    case .inMasonry: .masonry(columns: 2)
    case .inCarousel: .carousel(itemWidth: .ratio(0.75))
    }
  }
}
