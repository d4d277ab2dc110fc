import Foundation
import SampleCommandLine

extension JSONParser {
  private static let decoder: JSONDecoder = JSONDecoder()

  private mutating func node(_ kind: Value.Kind, text: some Sequence<UInt8>) -> Document.Node {
    draft.add(kind, text: text, line: cursor.line)
  }

  mutating func word(_ word: String, _ kind: Value.Kind) throws(Failure) -> Document.Node {
    guard cursor.bytes[cursor.offset...].starts(with: word.utf8) else { throw missing("a value") }
    cursor.offset += word.utf8.count
    return node(kind, text: word.utf8)
  }

  // MARK: Strings

  mutating func string() throws(Failure) -> Document.Node {
    let start = cursor.offset
    var hasEscapes = false
    cursor.offset += 1
    while true {
      cursor.take { $0 != .ascii("\"") && $0 != .ascii("\\") && $0 >= 0x20 }
      if cursor.take(.ascii("\"")) { break }
      guard cursor.take(.ascii("\\")) else { throw missing("a closing quote") }
      hasEscapes = true
      _ = cursor.take(.ascii("\"")) || cursor.take(.ascii("\\"))
    }
    guard hasEscapes else {
      return node(.string, text: cursor.bytes[start + 1..<cursor.offset - 1])
    }
    let quoted = cursor.bytes[start..<cursor.offset]
    guard let text = try? Self.decoder.decode(String.self, from: Data(quoted)) else {
      throw invalid("a string has an escape that stands for no character")
    }
    return node(.string, text: text.utf8)
  }

  // MARK: Numbers

  /// A whole number stays as it was written, and any other is written as Swift writes a `Double`.
  mutating func number() throws(Failure) -> Document.Node {
    let start = cursor.offset
    let isNegative = cursor.take(.ascii("-"))
    let whole = try digits(or: isNegative ? "a digit" : "a value")
    let isZero = cursor.bytes[whole.lowerBound] == .ascii("0")
    guard whole.count == 1 || !isZero else { throw invalid("a number starts with a zero") }
    if cursor.take(.ascii(".")) { _ = try digits(or: "a digit") }
    if cursor.take(.ascii("e")) || cursor.take(.ascii("E")) {
      _ = cursor.take(.ascii("+")) || cursor.take(.ascii("-"))
      _ = try digits(or: "a digit")
    }
    let spelling = cursor.bytes[start..<cursor.offset]
    guard cursor.offset > whole.upperBound else {
      return node(.number, text: isZero ? cursor.bytes[whole] : spelling)
    }
    guard let double = Double(String(decoding: spelling, as: UTF8.self)), double.isFinite else {
      throw invalid("a number is too large")
    }
    let short = ArraySlice(double.description.utf8)
    if short == spelling { return node(.number, text: short) }
    // No two numbers may become one, so one that a `Double` cannot hold keeps all its digits.
    guard let exact = standardNumber(spelling) else { return node(.number, text: spelling) }
    return node(.number, text: exact == standardNumber(short) ? short : ArraySlice(exact.utf8))
  }

  private mutating func digits(or wanted: @autoclosure () -> String) throws(Failure) -> Range<Int> {
    let digits = cursor.take { $0.isDigit }
    guard !digits.isEmpty else { throw missing(wanted()) }
    return digits
  }
}
