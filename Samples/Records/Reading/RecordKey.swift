import Foundation
import SampleCommandLine

/// What identifies a record: a field, a path, or several of those with commas between them.
struct RecordKey {
  let name: String
  let parts: [String]
  private let isNumeric: Bool

  init(_ name: String, isNumeric: Bool) {
    self.isNumeric = isNumeric
    self.name = name
    parts = name.components(separatedBy: ",").map { $0.trimmingCharacters(in: .whitespaces) }
  }

  /// Whether a table with these columns has the key.
  func isAmong(_ columns: [String]) -> Bool {
    columns.contains(name) || parts.allSatisfy(columns.contains)
  }

  /// - Parameters:
  ///   - record: An object.
  ///   - place: What to call it in a message.
  func id(of record: Value, _ place: @autoclosure () -> String) throws(Failure) -> String {
    if let whole = record[name] ?? record.value(at: name[...]) { return text(of: whole) }
    let texts = try parts.map { part throws(Failure) in
      guard let value = record.value(at: part[...]) else {
        throw Failure(
          line: record.line,
          "\(place()) has no field \"\(part)\"; it has \(listed(record.names.lazy.map(\.text))). Choose one with --key"
        )
      }
      return text(of: value)
    }
    return texts.count == 1 ? texts[0] : texts.map(Self.quotedIfNeeded).joined(separator: ",")
  }

  /// A value as an id. Under `--numeric` a fraction loses its last zeros, so that `4.0` names the row `4`.
  func text(of value: Value) -> String {
    guard isNumeric, Number(value) != nil else { return value.text }
    let parts = value.text.split(separator: ".", omittingEmptySubsequences: false)
    guard parts.count == 2, parts[1].allSatisfy(\.isNumber) else { return value.text }
    let fraction = String(parts[1].reversed().drop { $0 == "0" }.reversed())
    return (parts[0].contains(where: \.isNumber) ? parts[0] : parts[0] + "0")
      + (fraction.isEmpty ? "" : "." + fraction)
  }

  /// As in CSV, so that no two lists of parts give one id.
  private static func quotedIfNeeded(_ text: String) -> String {
    guard text.utf8.contains(where: { $0 == .ascii(",") || $0 == .ascii("\"") }) else {
      return text
    }
    return "\"\(text.replacingOccurrences(of: "\"", with: "\"\"", options: .literal))\""
  }
}
