import Foundation
import SampleCommandLine

extension JSONParser {
  private static let decoder: JSONDecoder = JSONDecoder()

  private mutating func node(_ kind: Value.Kind, text: some Sequence<UInt8>) -> Document.Node {
    let start = draft.bytes.count
    draft.bytes += text
    return Document.Node(kind, line: cursor.line, span: start..<draft.bytes.count)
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
    let quoted = cursor.bytes[start..<cursor.offset]
    guard hasEscapes else { return node(.string, text: quoted.dropFirst().dropLast()) }
    guard let text = try? Self.decoder.decode(String.self, from: Data(quoted)) else {
      throw invalid("a string has an escape that stands for no character")
    }
    return node(.string, text: text.utf8)
  }

  // MARK: Numbers

  mutating func number() throws(Failure) -> Document.Node {
    let start = cursor.offset
    let isNegative = cursor.take(.ascii("-"))
    let whole = try digits(or: isNegative ? "a digit" : "a value")
    guard whole.count == 1 || whole.first != .ascii("0") else {
      throw invalid("a number starts with a zero")
    }
    if cursor.take(.ascii(".")) { _ = try digits(or: "a digit") }
    let mantissaLength = cursor.offset - start
    if cursor.take(.ascii("e")) || cursor.take(.ascii("E")) {
      _ = cursor.take(.ascii("+")) || cursor.take(.ascii("-"))
      _ = try digits(or: "a digit")
    }
    let spelling = cursor.bytes[start..<cursor.offset]
    guard cursor.offset > whole.endIndex else {
      return node(.number, text: whole.first == .ascii("0") ? whole : spelling)
    }
    let shortest = try shortest(
      String(decoding: spelling, as: UTF8.self), mantissaLength: mantissaLength)
    return node(.number, text: shortest.utf8)
  }

  private mutating func digits(or wanted: @autoclosure () -> String) throws(Failure) -> ArraySlice<
    UInt8
  > {
    let digits = cursor.take { $0 >= .ascii("0") && $0 <= .ascii("9") }
    guard !digits.isEmpty else { throw missing(wanted()) }
    return digits
  }

  /// A `Double` would lose some of more than 17 digits. Where even a `Decimal` loses any, the number
  /// stays as it was written, so that no two numbers become one.
  private func shortest(_ spelling: String, mantissaLength: Int) throws(Failure) -> String {
    let decimal = mantissaLength > 17 ? Decimal(string: spelling) : nil
    guard let short = decimal?.description ?? Double(spelling)?.description, !short.hasSuffix("inf")
    else { throw invalid("a number is too large") }
    return Self.significantDigits(short) == Self.significantDigits(spelling) ? short : spelling
  }

  private static func significantDigits(_ number: String) -> [UInt8] {
    let mantissa = number.utf8.prefix { $0 != .ascii("e") && $0 != .ascii("E") }
    var digits = Array(mantissa.filter { $0 >= .ascii("0") }.drop { $0 == .ascii("0") })
    while digits.last == .ascii("0") { digits.removeLast() }
    return digits
  }
}
