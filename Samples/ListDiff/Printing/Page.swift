import Foundation
import RowanTesting
import SampleCommandLine
import SampleRecords

/// The web page that `--html` writes.
@MainActor
struct Page {
  /// How many rows of a list it draws. Of a longer list it draws the edited rows and their neighbours.
  private static let limit: Int = 60_000

  private let path: String
  private let title: String

  init(path: String, inputs: [String]) throws(Failure) {
    let target = URL(filePath: path).resolvingSymlinksInPath().path
    let sources = inputs.map { URL(filePath: $0) }
    guard !sources.contains(where: { $0.resolvingSymlinksInPath().path == target }) else {
      throw Failure("\(path): --html would overwrite this input")
    }
    guard Self.holdsNoData(at: target) else {
      throw Failure(
        "\(path): is not a page that list-diff wrote, so --html will not replace it. Name a new file"
      )
    }
    self.path = path
    title = sources.map(\.lastPathComponent).joined(separator: " → ")
  }

  /// Whether there is nothing at `path`, or an empty file, a device, a pipe or an earlier page.
  private static func holdsNoData(at path: String) -> Bool {
    let size = try? FileManager.default.attributesOfItem(atPath: path)[.size] as? Int
    guard let size, size > 0 else { return true }
    let empty = ListLayout(ListSnapshot(), width: 1)
    let opening = Data(
      ListInspector(from: empty, to: empty).html().split(separator: "<style>")[0].utf8)
    return (try? FileHandle(forReadingAtPath: path)?.read(upToCount: opening.count)) == opening
  }

  /// Refuses what would be too much to draw.
  private func check(_ changeset: Changeset, between lists: [Side]) throws(Failure) {
    let rows = changeset.rows
    let edits = rows.deleted.count + rows.inserted.count + rows.moved.count + rows.updated.count
    let fits = lists.allSatisfy {
      $0.sections.count <= Self.limit && min($0.records.count, edits) <= Self.limit
    }
    guard fits else {
      throw Failure(
        "--html draws at most \(Self.limit) sections, and \(Self.limit) edits of a longer list; leave it out"
      )
    }
  }

  func write(_ comparison: Comparison, hiding hidden: FieldNames, width: Double) throws(Failure) {
    let sides = [comparison.old, comparison.new]
    try check(comparison.changeset, between: sides)
    let isLazy = sides.contains { $0.records.count > Self.limit }
    let layouts = sides.map {
      ListLayout(
        ListSnapshot(Entries(entries: $0.entries, hidden: hidden, isLazy: isLazy)), width: width)
    }
    let inspector = ListInspector(comparison.changeset, from: layouts[0], to: layouts[1])
    do {
      try Data(inspector.html(title: title).utf8).write(to: URL(filePath: path))
    } catch {
      throw Failure("\(path): cannot be written: \(error.localizedDescription)")
    }
  }
}

/// A file's sections and rows, as a component tree.
private struct Entries: Component {
  let entries: [Entry]
  let hidden: FieldNames
  /// Lazy rows take no memory of their own, but a page draws only those near an edit.
  let isLazy: Bool

  func render(_ hooks: Hooks) -> some Component {
    Each(entries.indices, id: \.self) { index in
      switch entries[index] {
      case .rows(let records) where isLazy:
        LazyRows(records) { TextLabel($0.label(hiding: hidden)) }
      case .rows(let records):
        Each(records) { TextLabel($0.label(hiding: hidden)) }
      case .section(let id, let header, _, let inner):
        ListSection(id, header: header) { Entries(entries: inner, hidden: hidden, isLazy: isLazy) }
      }
    }
  }
}
