/// A node with one or more flat sections that have titles in the index.
@MainActor
protocol IndexedNode: _Node {
  /// Its titles, each with the number of the node's flat sections that come before the first to have it.
  var indexEntries: [IndexEntry] { get }
}

/// Keeps a list's index. It is made again only when a title has changed, or a section has come, gone or moved.
@MainActor
final class IndexTitles {
  private var nodes: [ObjectIdentifier: any IndexedNode] = [:]
  private var known: (entries: [IndexEntry], documentVersion: Int)?

  /// Call this when a node's titles have changed, and when it goes.
  func update(_ node: some IndexedNode, hasTitles: Bool) {
    nodes[ObjectIdentifier(node)] = hasTitles ? node : nil
    known = nil
  }

  /// - Complexity: O(log *n*) for each title, if it is made again.
  func entries(in document: Document) -> [IndexEntry] {
    guard !nodes.isEmpty else { return [] }
    if let known, known.documentVersion == document.sectionsVersion { return known.entries }
    let all = nodes.values.filter(\.isInDocument).flatMap { node in
      let first = document.flatSectionCount(through: node.position)
      return node.indexEntries.map { IndexEntry(title: $0.title, section: first + $0.section) }
    }
    var seen: Set<String> = []
    let entries = all.sorted { $0.section < $1.section }.filter { seen.insert($0.title).inserted }
    known = (entries, document.sectionsVersion)
    return entries
  }
}
