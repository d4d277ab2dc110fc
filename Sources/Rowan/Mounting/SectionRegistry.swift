/// What a section does about drops and about scrolling, and its title in the index.
struct SectionHandlers {
  var indexTitle: String?
  var dropTarget: DropTarget?
  var reordering: SectionReordering?
  var onNearStart: PageLoader.Handler?
  var onNearEnd: PageLoader.Handler?
  var onScroll: (@MainActor (ScrollStatus) -> Void)?

  var watchesScrolling: Bool { onNearStart != nil || onNearEnd != nil || onScroll != nil }
}

/// The sections of one list that have handlers, by name, which all the flat parts of a section share.
///
/// Handlers are no part of a snapshot, since they never make anything count as changed.
@MainActor
final class SectionRegistry {
  /// Whether any section has had a handler for scrolling.
  private(set) var watchesScrolling: Bool = false
  var outlineDrops: [LazyRowsID: OutlineDrop] = [:]
  private var nodes: [Key: SectionNode] = [:]

  private var loaders: [Key: (start: PageLoader, end: PageLoader)] = [:]

  /// They last for as long as the section has handlers, whether or not it shows.
  func loaders(of name: Key, scheduler: Scheduler) -> (start: PageLoader, end: PageLoader) {
    let pair = loaders[name] ?? (PageLoader(scheduler: scheduler), PageLoader(scheduler: scheduler))
    loaders[name] = pair
    return pair
  }

  func node(named name: Key) -> SectionNode? { nodes.isEmpty ? nil : nodes[name] }

  func handlers(of name: Key) -> SectionHandlers? { node(named: name)?.handlers?.value }

  /// Call this when a section's handlers have changed.
  func update(_ node: SectionNode, named name: Key) {
    if let handlers = node.handlers?.value {
      nodes[name] = node
      if handlers.watchesScrolling { watchesScrolling = true }
    } else if nodes[name] === node {
      // A section that moves in the tree may be mounted in its new place before it leaves the old.
      nodes[name] = nil
      keepAlive(loaders.removeValue(forKey: name))
    }
  }
}
