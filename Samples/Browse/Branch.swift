import SampleRecords

/// A section of the data. It never changes, so comparing two is comparing their identity.
final class Branch: Identifiable, Equatable, Sendable {
  enum Member: Identifiable, Sendable {
    /// Lines in a row, known by how many such stretches come before them.
    case lines(Lines, stretch: Int)
    case branch(Branch)

    enum ID: Hashable {
      case stretch(Int)
      case branch(String)
    }

    var id: ID {
      switch self {
      case .lines(_, let stretch): .stretch(stretch)
      case .branch(let branch): .branch(branch.id)
      }
    }

    var lineCount: Int {
      switch self {
      case .lines(let lines, _): lines.count
      case .branch(let branch): branch.lineCount
      }
    }
  }

  let id: String
  let title: String?
  let members: [Member]
  let lineCount: Int

  init(id: String, title: String?, members: [Member]) {
    self.id = id
    self.title = title
    self.members = members
    lineCount = members.reduce(0) { $0 + $1.lineCount }
  }

  static func == (lhs: Branch, rhs: Branch) -> Bool { lhs === rhs }

  var hasBranches: Bool { members.contains { if case .branch = $0 { true } else { false } } }

  var firstLine: Line? {
    switch members.first {
    case .lines(let lines, _): lines.first
    case .branch(let inner): inner.firstLine
    case nil: nil
    }
  }

  /// The part of this branch that matches. It is the same branch if all of it does.
  func filtered(by query: [UInt8]) -> Branch {
    guard !query.isEmpty else { return self }
    let kept: [Member] = members.map { member in
      switch member {
      case .lines(let lines, let stretch): .lines(lines.matching(query), stretch: stretch)
      case .branch(let branch): .branch(branch.filtered(by: query))
      }
    }
    let part = Branch(id: id, title: title, members: kept.filter { $0.lineCount > 0 })
    return part.lineCount == lineCount ? self : part
  }
}

extension Branch {
  /// Nil for an entry that is rows.
  convenience init?(_ entry: Entry, hiding hidden: FieldNames) {
    guard case .section(let id, let header, _, let entries) = entry else { return nil }
    var members: [Member] = []
    var stretch = 0
    for entry in entries {
      if case .rows(let records) = entry {
        let lines = records.map {
          Line(id: $0.id.description, detail: $0.summary(hiding: hidden, nestedLimit: 100))
        }
        members.append(.lines(.stored(lines), stretch: stretch))
        stretch += 1
      } else if let inner = Branch(entry, hiding: hidden) {
        members.append(.branch(inner))
      }
    }
    self.init(id: id.description, title: header, members: members)
  }

  /// Made-up trees, 5,000 to a wood and 250 to a plot.
  static func generated(count: Int) -> [Branch] {
    func branches(_ range: Range<Int>, size: Int, _ noun: String, members: (Range<Int>) -> [Member])
      -> [Branch]
    {
      stride(from: range.lowerBound, to: range.upperBound, by: size).map { start in
        let name = "\(noun) \(start / size + 1)"
        return Branch(
          id: name, title: name, members: members(start..<min(start + size, range.upperBound)))
      }
    }
    return branches(0..<count, size: 5_000, "Wood") { wood in
      branches(wood, size: 250, "Plot") { [.lines(.generated($0), stretch: 0)] }.map(Member.branch)
    }
  }
}
