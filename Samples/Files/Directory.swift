import Foundation

struct FileEntry: Identifiable, Equatable {
  let url: URL
  /// False for a link to a folder, so that the tree cannot contain itself.
  let isFolder: Bool
  let size: Int

  var id: String { url.path }
  var name: String { url.lastPathComponent }
}

/// Reads each folder when it is first asked for, and remembers what was there.
@MainActor
final class Directory {
  private var listings: [FileEntry.ID: Result<[FileEntry], any Error>] = [:]

  /// Folders first, and then by name.
  func listing(of folder: URL) -> Result<[FileEntry], any Error> {
    if let known = listings[folder.path] { return known }
    let listing = Result { try Self.read(folder) }
    listings[folder.path] = listing
    return listing
  }

  private static func read(_ folder: URL) throws -> [FileEntry] {
    let files = FileManager.default
    let entries = try files.contentsOfDirectory(atPath: folder.path).map { name in
      let url = folder.appending(component: name, directoryHint: .notDirectory)
      // A file may have gone since the folder was read.
      let attributes = try? files.attributesOfItem(atPath: url.path)
      return FileEntry(
        url: url, isFolder: attributes?[.type] as? FileAttributeType == .typeDirectory,
        size: attributes?[.size] as? Int ?? 0)
    }
    return entries.sorted { $0.isFolder == $1.isFolder ? $0.name < $1.name : $0.isFolder }
  }
}
