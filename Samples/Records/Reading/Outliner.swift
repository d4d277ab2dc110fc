import SampleCommandLine

/// Makes the sections and rows of one file from its values, and keeps them within the limits.
struct Outliner {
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

  /// Counts a section, and returns the length of its path.
  private mutating func enter(_ id: ExactText, afterPathOf outerLength: Int) throws(Failure) -> Int
  {
    let length = outerLength + id.description.utf8.count + 1
    sectionCount += 1
    pathBytes += length
    try Limit.sections.check(sectionCount)
    try Limit.sectionPaths.check(pathBytes)
    return length
  }

  private func record(
    _ value: Value, at offset: Int, of members: Value.Members, _ place: @autoclosure () -> String
  )
    throws(Failure) -> Record
  {
    guard value.kind == .object else {
      throw Failure(line: value.line, "\(place()) is not an object")
    }
    return members.record(at: offset, id: try key.id(of: value, place()), line: value.line)
  }

  // MARK: An array or an object of records

  func records(in container: Value) throws(Failure) -> [Record] {
    let members = container.members
    try Limit.rows.check(members.count)
    guard container.kind == .object else {
      return try (0..<members.count).map { offset throws(Failure) in
        try record(members[offset: offset], at: offset, of: members, "record \(offset + 1)")
      }
    }
    return try container.offsetsInFileOrder.map { offset throws(Failure) in
      let name = container.names[offset: offset]
      guard members[offset: offset].kind == .object else {
        throw Failure(
          line: name.line, "\"\(name.text)\" is not an object, so --rows cannot take it as a record"
        )
      }
      return members.record(at: offset, id: key.id(spelled: name.text), line: name.line)
    }
  }

  /// Sections for the values of each field in turn, in order of first appearance.
  mutating func entries(of records: [Record], groupedBy fields: [String]) throws(Failure) -> [Entry]
  {
    fields.isEmpty
      ? Self.oneSection(of: records) : try group(records, by: fields[...], afterPathOf: 0)
  }

  private mutating func group(
    _ records: [Record], by fields: ArraySlice<String>, afterPathOf outer: Int
  )
    throws(Failure) -> [Entry]
  {
    guard let field = fields.first else { return [.rows(records)] }
    var groups: [(id: ExactText, pathLength: Int, records: [Record])] = []
    var positions: [ExactText: Int] = [:]
    for record in records {
      let id = ExactText(key.id(spelled: record.fields?.value(at: field[...])?.text ?? ""))
      let position = positions[id] ?? groups.count
      if position == groups.count {
        positions[id] = position
        groups.append((id, try enter(id, afterPathOf: outer), []))
      }
      groups[position].records.append(record)
    }
    return try groups.map { id, pathLength, records throws(Failure) in
      let entries = try group(records, by: fields.dropFirst(), afterPathOf: pathLength)
      return .section(
        id: id, header: id.description.isEmpty ? nil : id.description, entries: entries)
    }
  }

  // MARK: A file with its own sections

  mutating func entries(ofSections array: Value) throws(Failure) -> [Entry] {
    try array.members.enumerated().map { index, value throws(Failure) in
      try section(value, "section \(index + 1)", afterPathOf: 0)
    }
  }

  private mutating func section(
    _ value: Value, _ place: @autoclosure () -> String, afterPathOf outer: Int
  ) throws(Failure) -> Entry {
    guard let name = value["id"]?.text, let rows = value["rows"], rows.kind == .array else {
      throw Failure(
        line: value.line, "\(place()) must be an object with an \"id\" and an array \"rows\"")
    }
    let pathLength = try enter(ExactText(name), afterPathOf: outer)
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
        entries.append(try section(row, place, afterPathOf: pathLength))
      } else {
        stretch.append(try record(row, at: index, of: rows.members, place))
        rowCount += 1
        try Limit.rows.check(rowCount)
      }
    }
    endStretch()
    let header = value["header"].flatMap { $0.kind == .null ? nil : $0.text }
    return .section(id: ExactText(name), header: header, object: value, entries: entries)
  }
}
