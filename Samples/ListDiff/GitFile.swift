import Foundation
import SampleCommandLine
import SampleRecords

/// One changed file, as git describes it to an external diff command.
struct GitFile {
  /// Its paths in the repository. One is nil if the file was added or deleted.
  let oldName: String?
  let newName: String?
  /// The two versions. There are none for a file with a conflict.
  let inputs: [InputFile]
  private let remarks: [String]

  /// Git passes a path, and then the copy, the hash and the mode of each version. For a rename or a copy it adds the
  /// new path, and usually a description. Two files outside a repository come so too. For a conflict it passes the path alone.
  init?(operands: [String]) {
    if operands.count == 1, ProcessInfo.processInfo.environment["GIT_DIFF_PATH_COUNTER"] != nil {
      (oldName, newName) = (operands[0], operands[0])
      inputs = []
      remarks = ["not merged"]
      return
    }
    guard (7...9).contains(operands.count) else { return nil }
    let (oldMode, newMode) = (operands[3], operands[6])
    guard [oldMode, newMode].allSatisfy({ $0 == "." || Int($0, radix: 8) != nil }) else {
      return nil
    }
    let (oldPath, newPath) = (operands[0], operands.count > 7 ? operands[7] : operands[0])
    oldName = oldMode == "." ? nil : oldPath
    newName = newMode == "." ? nil : newPath
    // From git, "-" is a file of that name and never standard input.
    inputs = [(operands[1], "a/\(oldPath)"), (operands[4], "b/\(newPath)")].map { path, name in
      InputFile(path: path == "-" ? "./-" : path, name: name)
    }

    var remarks: [String] = []
    if oldName == nil || newName == nil {
      remarks.append(oldName == nil ? "added" : "deleted")
    } else if oldMode != newMode {
      remarks.append("mode \(oldMode) -> \(newMode)")
    }
    if oldPath != newPath, oldName != nil, newName != nil {
      let description = operands.dropFirst(8).joined()
      let verbs = [("\ncopy from ", "copied from"), ("\nrename from ", "renamed from")]
      remarks.insert(
        "\(verbs.first { description.contains($0.0) }?.1 ?? "compared with") \(oldPath)", at: 0)
    }
    self.remarks = remarks
  }

  var names: [String: String?] { ["old": oldName, "new": newName] }

  /// The file's name, and what has happened to it.
  var title: String {
    escaped(
      (newName ?? oldName ?? "") + (remarks.isEmpty ? "" : " (\(remarks.joined(separator: ", ")))"))
  }
}
