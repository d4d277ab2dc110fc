/// The latest distinct diagnostics of one list.
@MainActor
final class DiagnosticLog {
  private static let capacity: Int = 100

  private(set) var entries: [Diagnostic] = []
  /// How many there have ever been.
  private var count: Int = 0

  func add(_ diagnostic: Diagnostic?) {
    guard let diagnostic, !entries.contains(diagnostic) else { return }
    if entries.count == Self.capacity { entries.removeFirst() }
    entries.append(diagnostic)
    count += 1
  }

  /// Those that have come since a reader last asked.
  func entries(after read: inout Int) -> [Diagnostic] {
    Array(entries.suffix(count - exchange(&read, with: count)))
  }
}
