import Foundation
import SampleCommandLine

/// What identifies a record: a field, a path, or several of those with commas between them.
struct RecordKey {
  let name: String
  let parts: [String]
  let isNumeric: Bool

  init(_ name: String, isNumeric: Bool) {
    self.isNumeric = isNumeric
    self.name = name
    parts = name.components(separatedBy: ",").map { $0.trimmingCharacters(in: .whitespaces) }
  }

  /// Where its parts are among a table's columns. Nil if any is missing.
  func columns(among names: [String]) -> [Int]? {
    if let whole = names.firstIndex(of: name) { return [whole] }
    let found = parts.compactMap(names.firstIndex)
    return found.count == parts.count ? found : nil
  }

  /// - Parameters:
  ///   - record: An object.
  ///   - place: What to call it in a message.
  func id(of record: Value, _ place: @autoclosure () -> String) throws(Failure) -> String {
    if let whole = record[name] ?? record.value(at: name[...]) { return id(spelled: whole.text) }
    let values = try parts.map { part throws(Failure) in
      guard let value = record.value(at: part[...]) else {
        throw Failure(
          line: record.line,
          "\(place()) has no field \"\(part)\"; it has \(listed(record.names.lazy.map(\.text))). Choose one with --key"
        )
      }
      return value
    }
    return id(of: values) { $0.text }
  }

  func id<Part>(of parts: [Part], text: (Part) -> String) -> String {
    parts.count == 1
      ? id(spelled: text(parts[0])) : commaSeparated(parts.map { id(spelled: text($0)) })
  }

  /// Under `--numeric`, `4.0` names the row `4`.
  func id(spelled text: String) -> String {
    isNumeric ? standardNumber(ArraySlice(text.utf8)) ?? text : text
  }
}

/// A line of CSV, so that no two lists of texts give the same.
func commaSeparated(_ texts: some Sequence<String>) -> String {
  texts.map { text in
    guard text.utf8.contains(where: { $0 == .ascii(",") || $0 == .ascii("\"") }) else {
      return text
    }
    return "\"\(text.replacingOccurrences(of: "\"", with: "\"\"", options: .literal))\""
  }
  .joined(separator: ",")
}
