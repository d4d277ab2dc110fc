extension Value {
  /// The value as an id or a heading: a string without its quotes, and null as nothing.
  public var text: String {
    isNested ? json() : kind == .null ? "" : String(decoding: bytes, as: UTF8.self)
  }

  /// The value much as in JSON, with fields in order of name. Only quotes are escaped.
  ///
  /// - Parameter limit: How many characters to keep. An ellipsis stands for the rest.
  public func json(limit: Int? = nil) -> String {
    var output: [UInt8] = []
    writeJSON(to: &output, limit: limit)
    return String(decoding: output, as: UTF8.self)
  }

  /// Appends the same as UTF-8.
  public func writeJSON(to output: inout [UInt8], limit: Int?) {
    let start = output.count
    guard let limit else { return write(to: &output, enough: .max) }
    // No scalar has more than four bytes, so stopping there leaves enough to cut.
    write(to: &output, enough: start + 4 * limit + 4)
    let scalarStarts = (start..<output.count).filter { !UTF8.isContinuation(output[$0]) }
    if scalarStarts.count > limit { output.replaceSubrange(scalarStarts[limit]..., with: "…".utf8) }
  }

  private func write(to output: inout [UInt8], enough: Int) {
    guard kind != .string else { return writeQuoted(to: &output, enough: enough) }
    guard isNested else { return output += bytes }
    var names = names.makeIterator()
    output.append(kind == .array ? .ascii("[") : .ascii("{"))
    for (position, member) in members.enumerated() {
      guard output.count < enough else { return }
      if position > 0 { output += ", ".utf8 }
      if let name = names.next() {
        output.append(.ascii("\""))
        output += name.bytes
        output += "\": ".utf8
      }
      member.write(to: &output, enough: enough)
    }
    output.append(kind == .array ? .ascii("]") : .ascii("}"))
  }

  private func writeQuoted(to output: inout [UInt8], enough: Int) {
    output.append(.ascii("\""))
    for byte in bytes.prefix(enough) {
      if byte == .ascii("\"") { output.append(.ascii("\\")) }
      output.append(byte)
    }
    output.append(.ascii("\""))
  }
}

extension UInt8 {
  /// A character's byte, for use as a pattern.
  static func ascii(_ character: Unicode.Scalar) -> UInt8 { UInt8(ascii: character) }

  var isDigit: Bool { self >= .ascii("0") && self <= .ascii("9") }
  var isLineEnd: Bool { self == .ascii("\n") || self == .ascii("\r") }
}
