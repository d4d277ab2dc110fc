import Foundation

/// How a file is read.
enum InputFormat: String, CaseIterable {
  case json, jsonl, csv, tsv, lines

  /// Goes by the extension.
  ///
  /// - Parameters:
  ///   - path: The file's name.
  ///   - others: The names of the files that it is compared with, for a pipe or an unknown extension.
  ///   - wantsRecords: Whether a field was named. Otherwise a table or JSON Lines stays lines.
  init(path: String, beside others: [String], wantsRecords: Bool) {
    let suffixes = ([path] + others).map { URL(filePath: $0).pathExtension.lowercased() }
    let named =
      suffixes.compactMap { $0 == "ndjson" ? .jsonl : InputFormat(rawValue: $0) }.first ?? .lines
    self = named == .json || wantsRecords ? named : .lines
  }
}
