import Rowan

/// Compares lines of text, and words the failure.
struct Expectation {
  /// A line that the list gave.
  struct Line {
    let text: String
    /// Shown beside it if it was not expected.
    var note: String = ""
    /// Whether it opens a section, and so is shown above any difference there.
    var isHeading: Bool = false
  }

  private enum Mark: String {
    case same = " "
    case missing = "-"
    case extra = "+"
  }

  /// How many lines are shown on each side of a difference.
  private static let contextCount: Int = 2
  /// How many differences are shown.
  private static let differenceLimit: Int = 24

  /// What is compared, such as "The list".
  let subject: String
  let file: StaticString
  let line: Int

  func failure(_ message: String) -> ListTestError { ListTestError("\(file):\(line): \(message)") }

  /// Empty lines do not count.
  func check(_ actual: [Line], is expected: String) throws(ListTestError) {
    try check(actual, is: expected.split(whereSeparator: \.isNewline).map(String.init))
  }

  /// Neither do the order of the lines and their indentation.
  func check(_ edits: EditLines, are expected: String) throws(ListTestError) {
    let wanted = expected.split(whereSeparator: \.isNewline).map { String($0.drop { $0 == " " }) }
      .filter { !$0.isEmpty }
    let actual = edits.lines(given: Set(wanted))
    var counts = Dictionary(wanted.map { ($0, 1) }, uniquingKeysWith: +)
    func take(_ text: String) -> Bool {
      counts[text, default: 0] -= 1
      return counts[text, default: 0] >= 0
    }
    let matched = actual.map(\.text).filter(take)
    try check(actual, is: matched + wanted.filter(take))
  }

  private func check(_ actual: [Line], is expected: [String]) throws(ListTestError) {
    let texts = actual.map(\.text)
    guard texts != expected else { return }

    let report = excerpt(of: merged(expected, actual)).map { CellText.visible($0) }
    throw failure(
      """
      \(subject) is not as expected (- expected, + actual):
      \(report.joined(separator: "\n"))
      If it is right, expect this:
      \(SwiftLiteral.lines(texts))
      """)
  }

  /// The lines of both in one order, each missing line before those that have taken its place.
  private func merged(_ expected: [String], _ actual: [Line]) -> [(mark: Mark, line: Line)] {
    let changes = Changes(from: expected, to: actual.map(\.text), options: .withoutMoves)
    let deleted = Set(changes.deleted)
    let inserted = Set(changes.inserted)
    var lines: [(mark: Mark, line: Line)] = []
    var old = 0
    for new in 0...actual.count {
      while deleted.contains(old) {
        lines.append((.missing, Line(text: expected[old])))
        old += 1
      }
      guard new < actual.count else { break }
      lines.append((inserted.contains(new) ? .extra : .same, actual[new]))
      if !inserted.contains(new) { old += 1 }
    }
    return lines
  }

  private func excerpt(of lines: [(mark: Mark, line: Line)]) -> [String] {
    let differences = lines.indices.filter { lines[$0].mark != .same }
    var shown: Set<Int> = []
    for index in differences.prefix(Self.differenceLimit) {
      let context = index - Self.contextCount..<index + Self.contextCount + 1
      shown.formUnion(context.clamped(to: lines.indices))
      if let heading = lines[...index].lastIndex(where: \.line.isHeading) { shown.insert(heading) }
    }

    var report: [String] = []
    var next = 0
    func skip(to index: Int) {
      guard index > next else { return }
      let differing = lines[next..<index].count { $0.mark != .same }
      let count = "\(index - next) line\(index - next == 1 ? "" : "s")"
      report.append("    … \(count)\(differing > 0 ? ", of which \(differing) differ" : "")")
    }
    for index in shown.sorted() {
      skip(to: index)
      let (mark, line) = lines[index]
      let note = mark == .extra && !line.note.isEmpty ? "  (\(line.note))" : ""
      report.append("  \(mark.rawValue) \(Self.showingTrailingSpaces(line.text))\(note)")
      next = index + 1
    }
    skip(to: lines.count)
    return report
  }

  private static func showingTrailingSpaces(_ text: String) -> String {
    let count = text.reversed().prefix { $0 == " " }.count
    return text.dropLast(count) + String(repeating: "·", count: count)
  }
}
