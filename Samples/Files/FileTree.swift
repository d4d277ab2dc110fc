import Foundation
import Rowan
import SampleCommandLine

/// A folder as a tree. It reads only the folders that show, and reads them again on a refresh.
struct FileTree: Component {
  let root: URL

  func render(_ hooks: Hooks) -> some Component {
    let directory = hooks.state(Directory())
    let open = hooks.state(Set<FileEntry.ID>())
    hooks.onRefresh { directory.value = Directory() }
    let children = { (folder: URL) in try? directory.value.listing(of: folder).get() }

    ListSection("files", header: root.path) {
      LazyOutline(
        children(root) ?? [], children: { $0.isFolder ? children($0.url) : nil },
        expanded: open.value, rowHeight: 1
      ) { node in
        let entry = node.element
        let row = Row {
          TextLabel(node.hasChildren ? node.isExpanded ? "▾" : "▸" : " ").width(1)
          TextLabel(entry.name).bold(entry.isFolder).lineLimit(1).grow()
          TextLabel(detail(of: entry, children: children)).foreground(.secondary)
        }
        .rowInsets(Insets(leading: Double(1 + 2 * node.depth), trailing: 1))
        node.hasChildren ? row.onSelect { open.value.formSymmetricDifference([entry.id]) } : row
      }
    }
    .stickyHeader()
  }

  private func detail(of entry: FileEntry, children: (URL) -> [FileEntry]?) -> String {
    guard entry.isFolder else { return counted(entry.size, "byte") }
    return children(entry.url).map { counted($0.count, "item") } ?? "cannot be read"
  }
}
