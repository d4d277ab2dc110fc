import SampleCommandLine

/// The lists in a command's files.
public struct InputLists: Sendable {
  /// The sections of each file.
  public let lists: [[Entry]]
  /// The fields that make up a row's id. There are none for lines, or for the members of an object.
  public let keyFields: [String]
  /// The fields that a row's id and its headers show already.
  public let shownFields: [String]
  /// What the user should know of their flags and files, though it stops nothing.
  public private(set) var warnings: [String]

  /// Reads the files side by side. Of several faults, it throws that of the first file.
  public init(reading files: [InputFile], options: ReadingOptions) async throws {
    guard files.filter({ $0.path == "-" }).count < 2 else {
      throw Failure("only one file can be standard input")
    }
    let readings = files.map { file in Task { try Self.read(file, beside: files, options: options) }
    }
    var contents: [FileContents?] = []
    for reading in readings { contents.append(try await reading.value) }

    // An empty file has the one section of a plain list, or none beside a list of sections.
    let sectioned = contents.compactMap { $0?.sectionedRoot }
    let empty = options.sections.isEmpty && sectioned.isEmpty ? Outliner.oneSection(of: []) : []
    lists = contents.map { $0?.entries ?? empty }
    keyFields =
      contents.contains { $0?.usesKey == true } ? [options.key.name] + options.key.parts : []
    shownFields = keyFields + options.sections
    warnings = options.warnings
    for (file, content) in zip(files, contents) {
      warnings += (content?.doubts ?? []).map { "\(file.name): \($0)" }
    }
    try checkSectionFields(options.sections)
    checkFields(besideSectionsOf: sectioned)
  }

  /// Nil for an empty file.
  private static func read(_ file: InputFile, beside files: [InputFile], options: ReadingOptions)
    throws -> FileContents?
  {
    do {
      let bytes = try file.contents(in: options.encoding)
      guard !bytes.isEmpty else { return nil }
      return try FileContents(bytes, named: file.name, beside: files.map(\.name), options: options)
    } catch {
      throw Failure("\(file.name): \(error)")
    }
  }

  private mutating func checkFields(besideSectionsOf sectionedFiles: [Value]) {
    guard sectionedFiles.count == 2 else { return }
    let changes = FieldComparison(ignoring: ["sections"])
      .changes(from: sectionedFiles[0], to: sectionedFiles[1], limit: 21)
    guard !changes.isEmpty else { return }
    warnings.append(
      "the files also differ outside \"sections\", which is no part of the list: "
        + listed(changes.map(\.path)))
  }

  private func checkSectionFields(_ sections: [String]) throws(Failure) {
    let records = sections.isEmpty ? [] : lists.flatMap(\.records).compactMap(\.fields)
    guard let first = records.first else { return }
    for field in sections where !records.contains(where: { $0.value(at: field[...]) != nil }) {
      throw Failure(
        "no record has the --section field \"\(field)\"; the first has \(listed(first.names.lazy.map(\.text)))"
      )
    }
  }
}
