import Foundation
import SampleCommandLine

/// A file to read.
public struct InputFile: Sendable {
  /// Where it is, or `-` for standard input.
  public let path: String
  /// What it is called in messages. Its format goes by this too.
  public let name: String

  /// Creates a file that is known by its path, unless it is given another name.
  public init(path: String, name: String? = nil) {
    self.path = path
    self.name = name ?? (path == "-" ? "standard input" : path)
  }

  /// Its text, as UTF-8.
  func contents(in encoding: Encoding) throws(Failure) -> [UInt8] {
    var bytes = Array(try encoding.text(of: data()).utf8)
    if bytes.starts(with: "\u{FEFF}".utf8) { bytes.removeFirst("\u{FEFF}".utf8.count) }
    return bytes
  }

  private func data() throws(Failure) -> Data {
    let data: Data
    do {
      let file =
        path == "-"
        ? .standardInput
        : try FileHandle(forReadingFrom: URL(filePath: path.hasPrefix("~") ? "./" + path : path))
      data = try file.read(upToCount: Limit.bytes.most + 1) ?? Data()
    } catch {
      throw Failure("cannot be read: \(error.localizedDescription)")
    }
    try Limit.bytes.check(data.count)
    return data
  }
}
