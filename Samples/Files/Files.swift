import Foundation
import RowanTesting
import SampleCommandLine
import SampleStage

@main @MainActor
struct Files {
  static func main() async {
    await Stage.open(
      "files", about: "A folder as a tree that folds. It changes no file.", usage: "[FOLDER] "
    ) { stage in
      let operands = stage.arguments.operands
      guard operands.count <= 1 else {
        throw Failure("unexpected argument \(operands[1]); see --help")
      }
      let root = URL(filePath: operands.first ?? ".").absoluteURL.standardizedFileURL
      try await stage.play(FileTree(root: root), script: script(for: root))
    }
  }

  /// Unfolds the first folder that has anything in it, and folds it again.
  private static func script(for root: URL) throws(Failure) -> [Stage.Step] {
    let directory = Directory()
    switch directory.listing(of: root) {
    case .failure(let error):
      throw Failure("cannot read the folder \(root.path): \(error.localizedDescription)")
    case .success(let entries):
      let folder = entries.first {
        $0.isFolder && (try? directory.listing(of: $0.url).get())?.isEmpty == false
      }
      guard let folder else { return [] }
      return [
        ("Unfold \(folder.name)", { try $0.select(row: folder.id) }),
        ("Fold it", { try $0.select(row: folder.id) }),
      ]
    }
  }
}
