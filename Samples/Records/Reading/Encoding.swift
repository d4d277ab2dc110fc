import Foundation
import SampleCommandLine

/// The values of `--encoding`.
enum Encoding: String, CaseIterable {
  case utf8 = "utf-8"
  case utf16 = "utf-16"
  /// With no byte-order mark, `utf-16` is big-endian.
  case utf16LE = "utf-16le"
  case latin1 = "latin-1"
  case windows1252 = "windows-1252"

  /// Each byte-order mark, with the encodings that agree with it.
  private static let marks: [(bytes: [UInt8], encodings: [Encoding])] = [
    ([0xEF, 0xBB, 0xBF], [.utf8]), ([0xFF, 0xFE], [.utf16, .utf16LE]), ([0xFE, 0xFF], [.utf16]),
  ]

  func text(of data: Data) throws(Failure) -> String {
    let advice =
      "Give --encoding with the one that it has, or with one for each file, as in --encoding utf-16,utf-8"
    if let mark = Self.marks.first(where: { data.starts(with: $0.bytes) }),
      !mark.encodings.contains(self)
    {
      throw Failure(
        "has the byte-order mark of \(mark.encodings[0].rawValue), so it is not \(rawValue) text. \(advice)"
      )
    }
    if let text = String(data: data, encoding: foundation) { return text }
    guard self == .utf8 else { throw Failure("is not \(rawValue) text. \(advice)") }
    var line = 1
    _ = transcode(data.makeIterator(), from: UTF8.self, to: UTF8.self, stoppingOnError: true) {
      if $0 == .ascii("\n") { line += 1 }
    }
    throw Failure(line: line, "is not UTF-8 text. \(advice)")
  }

  private var foundation: String.Encoding {
    switch self {
    case .utf8: .utf8
    case .utf16: .utf16
    case .utf16LE: .utf16LittleEndian
    case .latin1: .isoLatin1
    case .windows1252: .windowsCP1252
    }
  }
}
