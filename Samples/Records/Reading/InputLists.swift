import SampleCommandLine

/// The lists in a command's files.
public struct InputLists: Sendable {
  /// What each file holds.
  public private(set) var files: [FileContents] = []
  /// The fields that make up a row's id. There are none for lines, or for the members of an object.
  public let keyFields: [String]
  /// The fields that a row's id and its headers show already.
  public let shownFields: [String]
  /// What the user should know of their flags and files, though it stops nothing.
  public let warnings: [String]

  /// Reads some files. Of several faults of one kind, it throws that of the first file.
  public init(reading inputs: [InputFile], options: ReadingOptions) async throws {
    guard inputs.count(where: { $0.path == "-" }) < 2 else {
      throw Failure("only one file can be standard input")
    }
    // One at a time, since decoding needs a file's size three times over.
    let texts = try inputs.indices.map { index in
      try Self.naming(inputs[index].name) {
        try inputs[index].contents(in: options.encoding(ofFile: index))
      }
    }
    try await self.init(texts, named: inputs.map(\.name), options: options)
  }

  init(_ texts: [[UInt8]], named names: [String], options: ReadingOptions) async throws {
    let cursors = texts.map { Cursor($0, comments: options.comments) }
    let formats = names.map { options.format(of: $0, beside: names) }
    let tables = cursors.indices.filter {
      formats[$0] == .csv && options.separator(ofFile: $0) == nil
    }
    let common = try Separators(files: tables.map { cursors[$0] }, options: options).choice()
    let readings = cursors.indices.map { index in
      let separator =
        options.separator(ofFile: index) ?? (formats[index] == .tsv ? .ascii("\t") : common)
      return Task {
        try Self.naming(names[index]) {
          try FileContents(
            cursors[index], as: formats[index], separator: separator, options: options)
        }
      }
    }
    for reading in readings { files.append(try await reading.value) }

    keyFields = files.contains(where: \.usesKey) ? [options.key.name] + options.key.parts : []
    shownFields = keyFields + options.sections
    warnings =
      options.warnings
      + zip(names, files).flatMap { name, file in file.doubts.map { "\(name): \($0)" } }
    for index in files.indices where texts[index].isEmpty {
      shapeEmptyFile(at: index, options: options)
    }
    try checkSectionFields(options.sections)
  }

  private static func naming<Result>(_ name: String, _ read: () throws -> Result) throws -> Result {
    do { return try read() } catch { throw Failure("\(name): \(error)") }
  }

  /// An empty file has the one section of a plain list, or none beside a list of sections. It differs from a header alone.
  private mutating func shapeEmptyFile(at index: Int, options: ReadingOptions) {
    if options.sections.isEmpty, files.allSatisfy({ $0.sectionedRoot == nil }) {
      files[index].entries = Outliner.oneSection(of: [])
    }
    if files.allSatisfy(\.entries.records.isEmpty) { files[index].columns = [] }
  }

  private func checkSectionFields(_ sections: [String]) throws(Failure) {
    let records = sections.isEmpty ? [] : files.flatMap(\.entries.records)
    guard let first = records.first?.fields else { return }
    for field in sections
    where !records.contains(where: { $0.fields?.value(at: field[...]) != nil }) {
      throw Failure(
        "no record has the --section field \"\(field)\"; the first has \(listed(first.names.lazy.map(\.text)))"
      )
    }
  }
}
