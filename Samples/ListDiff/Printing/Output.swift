import Foundation
import SampleCommandLine

/// Standard output, written as it is made, since a report can be many times the size of its input.
struct Output {
  private static let chunkSize: Int = 1 << 16

  /// The colours and weights that a terminal can show, by their codes.
  enum Style: Int {
    case bold = 1
    case faint = 2
    case red = 31
    case green, yellow, blue
  }

  var usesColour: Bool = false
  private(set) var buffer: [UInt8] = []
  private var failure: Failure?

  mutating func write(_ text: String) {
    var text = text
    text.withUTF8 { buffer += $0 }
    if buffer.count >= Self.chunkSize { flush() }
  }

  mutating func write(line: String) {
    write(line)
    write("\n")
  }

  /// Writes the user's text, with each character that a terminal would obey as an escape.
  mutating func write(escaping bytes: [UInt8]) {
    guard bytes.allSatisfy(isPrintableASCII) else {
      return write(escaped(String(decoding: bytes, as: UTF8.self)))
    }
    buffer += bytes
  }

  func styled(_ text: String, _ style: Style) -> String {
    usesColour && !text.isEmpty ? "\u{1B}[\(style.rawValue)m\(text)\u{1B}[0m" : text
  }

  /// Throws if any write has failed.
  mutating func finish() throws(Failure) {
    flush()
    if let failure { throw failure }
  }

  private mutating func flush() {
    do {
      if failure == nil { try FileHandle.standardOutput.write(contentsOf: buffer) }
    } catch {
      failure = Failure("the output cannot be written: \(error.localizedDescription)")
    }
    buffer.removeAll(keepingCapacity: true)
  }
}
