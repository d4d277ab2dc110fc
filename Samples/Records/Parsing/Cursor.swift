import SampleCommandLine

/// A place in a file's bytes, which knows its line.
struct Cursor {
  let bytes: [UInt8]
  var offset: Int = 0
  var line: Int = 1
  /// What may start a line that is to be skipped.
  let comments: [[UInt8]]

  init(_ bytes: [UInt8], comments: [[UInt8]] = []) {
    self.bytes = bytes
    self.comments = comments
  }

  /// Nil at the end.
  var next: UInt8? { offset < bytes.count ? bytes[offset] : nil }
  /// The end of the file ends a line too.
  var isAtLineEnd: Bool { next?.isLineEnd ?? true }

  /// A copy of a deferred value's text. Threads that sliced the whole file would contend for its reference count.
  func excerpt(of node: Document.Node) -> Cursor {
    var excerpt = Cursor(Array(bytes[node.range]), comments: comments)
    excerpt.line = Int(node.line)
    return excerpt
  }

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
    guard !comments.isEmpty, offset == 0 || bytes[offset - 1].isLineEnd,
      comments.contains(where: { bytes[offset...].starts(with: $0) })
    else { return false }
    return !take { _ in true }.isEmpty
  }

  /// Passes over the bytes that fit, but never a line end.
  @discardableResult
  mutating func take(while fits: (UInt8) -> Bool) -> Range<Int> {
    let start = offset
    var end = start
    while end < bytes.count, fits(bytes[end]), !bytes[end].isLineEnd { end += 1 }
    offset = end
    return start..<end
  }

  func failure(_ cause: String) -> Failure { Failure(line: line, cause) }
}

extension Failure {
  init(line: Int, _ cause: String) {
    self.init("line \(line): \(cause)")
  }
}
