import Foundation
import RowanLayout
import Testing

@Suite struct FlexConformance {
  struct Line: Decodable {
    let name: String
    let root: FlexCase
  }

  /// `FLEX_CASES` names files of more cases, with colons between them.
  static let files: [URL] =
    ProcessInfo.processInfo.environment["FLEX_CASES"]?.split(separator: ":").map {
      URL(filePath: String($0))
    }
    ?? ["rows", "aligned"].map { Bundle.module.url(forResource: $0, withExtension: "jsonl")! }

  @Test(arguments: files) func framesMatchChromium(file: URL) throws {
    let lines = try String(contentsOf: file, encoding: .utf8)
      .split(whereSeparator: \.isNewline)
    let faults = try lines.compactMap { text in
      let line = try JSONDecoder().decode(Line.self, from: Data(text.utf8))
      return line.root.mismatch().map { "\(line.name): \($0)" }
    }
    print("flex: \(lines.count - faults.count) of \(lines.count) cases match")
    #expect(!lines.isEmpty)
    for fault in faults { Issue.record("\(fault)") }
  }
}
