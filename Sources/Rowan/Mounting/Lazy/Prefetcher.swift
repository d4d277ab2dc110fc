import RowanStorage

/// Asks the app to load the rows that the reader is about to come to.
///
/// Distances count in the rows that are near the viewport. No index is in two requests.
@MainActor
final class Prefetcher {
  typealias Load = @MainActor (Range<Int>) async -> Void

  /// When less than one such distance ahead has been asked for, two are. So requests are few and large.
  private static let leastLead: Int = 1
  private static let fullLead: Int = 2
  /// A request is cancelled and forgotten when it is this far away on either side.
  private static let reach: Int = 3

  private let tasks: RunningTasks
  /// Ascending. One stays here when it has finished, so that it is not made again.
  private var requests: [(indices: Range<Int>, ticket: Int)] = []
  private var lastStart: Int?
  private var direction: Direction = .forward

  init(tasks: RunningTasks) {
    self.tasks = tasks
  }

  func update(near: Range<Int>, among count: Int, load: @escaping Load) {
    if let lastStart, lastStart != near.lowerBound {
      direction = near.lowerBound > lastStart ? .forward : .backward
    }
    lastStart = near.lowerBound
    let margin = Self.reach * near.count
    cancel { !$0.overlaps(near.lowerBound - margin..<near.upperBound + margin) }

    guard !gaps(in: extended(near, by: Self.leastLead, among: count)).isEmpty else { return }
    for indices in gaps(in: extended(near, by: Self.fullLead, among: count)) {
      requests.append((indices, tasks.start { await load(indices) }))
    }
    requests.sort { $0.indices.lowerBound < $1.indices.lowerBound }
  }

  /// From the first edit on, an index stands for another row.
  func follow(_ changes: Changes<Int>) {
    let edits = [changes.leaving.first, changes.arriving.first]
    guard let firstEdit = edits.compactMap({ $0 }).min() else { return }
    cancel { $0.upperBound > firstEdit }
    lastStart = nil
  }

  func cancelAll() { cancel { _ in true } }

  private func cancel(where isOutdated: (Range<Int>) -> Bool) {
    let outdated = requests.filter { isOutdated($0.indices) }
    requests.removeAll { isOutdated($0.indices) }
    for request in outdated { tasks.cancel(request.ticket) }
  }

  private func extended(_ near: Range<Int>, by lead: Int, among count: Int) -> Range<Int> {
    let distance = lead * near.count
    let indices =
      direction == .forward
      ? near.lowerBound..<near.upperBound + distance : near.lowerBound - distance..<near.upperBound
    return indices.clamped(to: 0..<count)
  }

  /// The parts of a range that no request has.
  private func gaps(in wanted: Range<Int>) -> [Range<Int>] {
    let taken = requests.map { $0.indices.clamped(to: wanted) }
    let starts = [wanted.lowerBound] + taken.map(\.upperBound)
    let ends = taken.map(\.lowerBound) + [wanted.upperBound]
    return zip(starts, ends).filter { $0 < $1 }.map { $0..<$1 }
  }
}
