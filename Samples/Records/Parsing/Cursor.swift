import SampleCommandLine

/// A place in a file's bytes, which knows its line.
struct Cursor {
  let bytes: [UInt8]
  var offset: Int = 0
  private(set) var line: Int = 1
  /// What may start a line that is to be skipped.
  let comments: [[UInt8]]

  init(_ bytes: [UInt8], comments: [[UInt8]] = []) {
    self.bytes = bytes
    self.comments = comments
  }

  /// Nil at the end.
  var next: UInt8? { offset < bytes.count ? bytes[offset] : nil }
  /// The end of the file ends a line too.
  var isAtLineEnd: Bool { next == nil || next == .ascii("\n") || next == .ascii("\r") }

  /// Passes over a byte if it comes next.
  mutating func take(_ byte: UInt8) -> Bool {
    guard next == byte else { return false }
    offset += 1
    return true
  }

  /// Passes over an LF, a CRLF or a CR, if one comes next.
  @discardableResult
  mutating func takeLineEnd() -> Bool {
    let hasReturn = take(.ascii("\r"))
    guard take(.ascii("\n")) || hasReturn else { return false }
    line += 1
    return true
  }

  /// Passes over a comment, up to its line end, if this is the start of one.
  mutating func takeComment() -> Bool {
    guard comments.contains(where: { bytes[offset...].starts(with: $0) }),
      offset == 0 || bytes[offset - 1] == .ascii("\n") || bytes[offset - 1] == .ascii("\r")
    else { return false }
    return !take { _ in true }.isEmpty
  }

  /// Passes over the bytes that fit, but never a line end.
  @discardableResult
  mutating func take(while fits: (UInt8) -> Bool) -> ArraySlice<UInt8> {
    let start = offset
    while !isAtLineEnd, fits(bytes[offset]) { offset += 1 }
    return bytes[start..<offset]
  }

  func failure(_ cause: String) -> Failure { Failure(line: line, cause) }
}

extension Failure {
  init(line: Int, _ cause: String) {
    self.init("line \(line): \(cause)")
  }
}
