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
    guard let text = String(data: data, encoding: encoding.foundation) else {
      throw encoding.failure(reading: data)
    }
    return Array(text.utf8)
  }
}

/// The values of `--encoding`.
enum Encoding: String, CaseIterable {
  case utf8 = "utf-8"
  case utf16 = "utf-16"
  /// With no byte-order mark, `utf-16` is big-endian.
  case utf16LE = "utf-16le"
  case latin1 = "latin-1"
  case windows1252 = "windows-1252"

  fileprivate var foundation: String.Encoding {
    switch self {
    case .utf8: .utf8
    case .utf16: .utf16
    case .utf16LE: .utf16LittleEndian
    case .latin1: .isoLatin1
    case .windows1252: .windowsCP1252
    }
  }

  fileprivate func failure(reading data: Data) -> Failure {
    let others = Self.allCases.filter { $0 != self }.map(\.rawValue)
    let advice = "Give --encoding with the one that it has: \(listed(others))"
    guard self == .utf8 else { return Failure("is not \(rawValue) text. \(advice)") }
    let repaired = String(decoding: data, as: UTF8.self).utf8
    var cursor = Cursor(zip(data, repaired).prefix { $0 == $1 }.map(\.0))
    repeat { cursor.take { _ in true } } while cursor.takeLineEnd()
    return cursor.failure("is not UTF-8 text. \(advice)")
  }
}
