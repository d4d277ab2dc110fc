struct Line: Identifiable, Equatable, Sendable {
  let id: String
  let detail: String

  /// A made-up tree.
  static func generated(_ number: Int) -> Line {
    let kind = kinds[number * 7 % kinds.count]
    return Line(id: "\(number + 1)", detail: "\(kind) \(number * 13 % 29 + 2) m")
  }

  private static let kinds: [String] = [
    "rowan", "hazel", "alder", "birch", "elm", "larch", "oak", "yew", "aspen", "holly", "lime",
  ]

  var text: String { detail.isEmpty ? id : "\(id)  \(detail)" }

  func contains(_ query: [UInt8]) -> Bool {
    [id, detail].contains { $0.lowercased().utf8.firstRange(of: query) != nil }
  }
}

/// The lines of a branch. Made-up ones take no memory until they are read.
enum Lines: RandomAccessCollection, Sendable {
  case stored([Line])
  case generated(Range<Int>)
  case chosen(numbers: [Int])

  var startIndex: Int { 0 }

  var endIndex: Int {
    switch self {
    case .stored(let lines): lines.count
    case .generated(let numbers): numbers.count
    case .chosen(let numbers): numbers.count
    }
  }

  subscript(position: Int) -> Line {
    switch self {
    case .stored(let lines): lines[position]
    case .generated(let numbers): .generated(numbers.lowerBound + position)
    case .chosen(let numbers): .generated(numbers[position])
    }
  }

  func matching(_ query: [UInt8]) -> Lines {
    guard case .generated(let numbers) = self else { return .stored(filter { $0.contains(query) }) }
    return .chosen(numbers: numbers.filter { Line.generated($0).contains(query) })
  }
}
