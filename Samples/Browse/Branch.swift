import SampleRecords

struct Line: Identifiable, Sendable {
  let id: String
  let detail: String

  func contains(_ query: [UInt8]) -> Bool {
    [id, detail].contains { text in
      let bytes = Array(text.lowercased().utf8)
      return bytes.indices.contains { bytes[$0] == query[0] && bytes[$0...].starts(with: query) }
    }
  }
}

/// A section of the data. It never changes, so comparing two is comparing their identity.
final class Branch: Identifiable, Equatable, Sendable {
  enum Member: Identifiable, Sendable {
    case line(Line)
    case branch(Branch)

    var id: String {
      switch self {
      case .line(let line): line.id
      case .branch(let branch): branch.id
      }
    }
  }

  let id: String
  let title: String?
  let members: [Member]
  let lineCount: Int
  let hasBranches: Bool

  init(id: String, title: String?, members: [Member]) {
    self.id = id
    self.title = title
    self.members = members
    let inner = members.compactMap {
      if case .branch(let branch) = $0 { branch.lineCount } else { nil }
    }
    (lineCount, hasBranches) = (inner.reduce(members.count - inner.count, +), !inner.isEmpty)
  }

  static func == (lhs: Branch, rhs: Branch) -> Bool { lhs === rhs }

  /// The part of this branch that matches. It is the same branch if all of it does.
  func filtered(by query: [UInt8]) -> Branch {
    guard !query.isEmpty else { return self }
    let kept: [Member] = members.compactMap { member in
      switch member {
      case .line(let line):
        return line.contains(query) ? member : nil
      case .branch(let branch):
        let part = branch.filtered(by: query)
        return part.lineCount > 0 ? .branch(part) : nil
      }
    }
    let part = Branch(id: id, title: title, members: kept)
    return part.lineCount == lineCount ? self : part
  }
}

extension Branch.Member {
  init(_ entry: Entry, hiding hidden: [String]) {
    switch entry {
    case .row(let record):
      self = .line(Line(id: record.id.description, detail: record.summary(hiding: hidden)))
    case .section(let id, let header, let entries):
      self = .branch(
        Branch(id: id.description, title: header, members: entries.map { Self($0, hiding: hidden) })
      )
    }
  }
}

extension Branch {
  /// Made-up trees, 5,000 to a wood and 250 to a plot.
  static func generated(count: Int) -> [Branch] {
    let kinds = [
      "rowan", "hazel", "alder", "birch", "elm", "larch", "oak", "yew", "aspen", "holly", "lime",
    ]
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
      branches(wood, size: 250, "Plot") { plot in
        plot.map {
          .line(
            Line(id: "\($0 + 1)", detail: "\(kinds[$0 * 7 % kinds.count]) \($0 * 13 % 29 + 2) m"))
        }
      }.map(Member.branch)
    }
  }
}
