import SampleCommandLine

/// Makes the sections and rows of one file from its values, and keeps them within the limits.
struct Outliner {
  /// Where a section lies.
  private struct Nesting {
    var depth: Int = 0
    var pathLength: Int = 0
  }

  private let key: RecordKey
  private var rowCount: Int = 0
  private var sectionCount: Int = 0
  private var pathBytes: Int = 0

  init(key: RecordKey) {
    self.key = key
  }

  static func oneSection(of records: [Record]) -> [Entry] {
    [.section(id: ExactText(""), header: nil, entries: [.rows(records)])]
  }

  /// Counts a section, and returns the nesting of what it holds.
  private mutating func enter(_ id: ExactText, from outer: Nesting) throws(Failure) -> Nesting {
    let inner = Nesting(
      depth: outer.depth + 1, pathLength: outer.pathLength + id.description.utf8.count + 1)
    sectionCount += 1
    pathBytes += inner.pathLength
    try Limit.sectionDepth.check(inner.depth)
    try Limit.sections.check(sectionCount)
    try Limit.sectionPaths.check(pathBytes)
    return inner
  }

  private func record(_ value: Value, _ place: @autoclosure () -> String) throws(Failure) -> Record
  {
    guard value.kind == .object else {
      throw Failure(line: value.line, "\(place()) is not an object")
    }
    return Record(id: ExactText(try key.id(of: value, place())), fields: value, line: value.line)
  }

  // MARK: An array or an object of records

  /// Sections for the values of each field in turn, in order of first appearance.
  mutating func entries(ofRecords container: Value, groupedBy fields: [String]) throws(Failure)
    -> [Entry]
  {
    try Limit.rows.check(container.members.count)
    let records =
      if container.kind == .object {
        container.fieldsInFileOrder.map {
          Record(id: ExactText(key.text(of: $0.name)), fields: $0.value, line: $0.name.line)
        }
      } else {
        try container.members.enumerated().map { index, value throws(Failure) in
          try record(value, "record \(index + 1)")
        }
      }
    return fields.isEmpty
      ? Self.oneSection(of: records) : try group(records, by: fields[...], in: Nesting())
  }

  private mutating func group(_ records: [Record], by fields: ArraySlice<String>, in outer: Nesting)
    throws(Failure) -> [Entry]
  {
    guard let field = fields.first else { return [.rows(records)] }
    var groups: [(id: ExactText, nesting: Nesting, records: [Record])] = []
    var positions: [ExactText: Int] = [:]
    for record in records {
      let id = ExactText(record.fields?.value(at: field[...]).map(key.text(of:)) ?? "")
      let position = positions[id] ?? groups.count
      if position == groups.count {
        positions[id] = position
        groups.append((id, try enter(id, from: outer), []))
      }
      groups[position].records.append(record)
    }
    return try groups.map { id, nesting, records throws(Failure) in
      let entries = try group(records, by: fields.dropFirst(), in: nesting)
      return .section(
        id: id, header: id.description.isEmpty ? nil : id.description, entries: entries)
    }
  }

  // MARK: A file with its own sections

  mutating func entries(ofSections array: Value) throws(Failure) -> [Entry] {
    try array.members.enumerated().map { index, value throws(Failure) in
      try section(value, "section \(index + 1)", in: Nesting())
    }
  }

  private mutating func section(
    _ value: Value, _ place: @autoclosure () -> String, in outer: Nesting
  ) throws(Failure) -> Entry {
    guard let name = value["id"]?.text, let rows = value["rows"], rows.kind == .array else {
      throw Failure(
        line: value.line, "\(place()) must be an object with an \"id\" and an array \"rows\"")
    }
    let nesting = try enter(ExactText(name), from: outer)
    var entries: [Entry] = []
    var stretch: [Record] = []
    func endStretch() {
      if !stretch.isEmpty { entries.append(.rows(stretch)) }
      stretch = []
    }
    for (index, row) in rows.members.enumerated() {
      var place: String { "row \(index + 1) of section \"\(name)\"" }
      if row["rows"]?.kind == .array {
        endStretch()
        entries.append(try section(row, place, in: nesting))
      } else {
        stretch.append(try record(row, place))
        rowCount += 1
        try Limit.rows.check(rowCount)
      }
    }
    endStretch()
    let header = value["header"].flatMap { $0.kind == .null ? nil : $0.text }
    return .section(id: ExactText(name), header: header, object: value, entries: entries)
  }
}
