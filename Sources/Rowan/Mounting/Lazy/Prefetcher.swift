import RowanStorage

/// Asks the app to load the rows that the reader is about to come to.
///
/// A request is for rows, and follows them through every edit. No row is in two requests. Distances count in the
/// rows that are near the viewport.
@MainActor
final class Prefetcher {
  typealias Load = @MainActor (Range<Int>) async -> Void

  private final class Request {
    enum State {
      case waiting, running
      /// It is running, and its rows have changed since it began.
      case outdated
      /// It is kept so that it is not made again.
      case finished
    }

    /// Ascending.
    var rows: [Range<Int>]
    var state: State = .waiting
    var ticket: Int = 0

    init(_ rows: Range<Int>) {
      self.rows = [rows]
    }
  }

  /// True inside a load. What that changes is its answer, and no reason to ask again.
  nonisolated static let isLoading: TaskLocal<Bool> = TaskLocal(wrappedValue: false)

  /// When less than one such distance ahead has been asked for, two are. So requests are few and large.
  private static let leastLead: Int = 1
  private static let fullLead: Int = 2
  /// A request is cancelled and forgotten when it is this far away on either side.
  private static let reach: Int = 3

  private let tasks: RunningTasks
  private let refresher: Refresher
  /// Renders what is pending, and gives that render's closure.
  private let latestLoad: @MainActor () -> Load?
  private var requests: [Request] = []
  private var refreshCount: Int
  private var near: Range<Int>?
  private var count: Int = 0
  private var direction: Direction = .forward

  init(tasks: RunningTasks, refresher: Refresher, latestLoad: @escaping @MainActor () -> Load?) {
    self.tasks = tasks
    self.refresher = refresher
    refreshCount = refresher.endCount
    self.latestLoad = latestLoad
  }

  func update(near new: Range<Int>, among count: Int) {
    if let old = near?.lowerBound, old != new.lowerBound {
      direction = new.lowerBound > old ? .forward : .backward
    }
    near = new
    self.count = count
    if exchange(&refreshCount, with: refresher.endCount) != refreshCount { forget { _ in true } }
    let margin = Self.reach * new.count
    let reach = new.lowerBound - margin..<new.upperBound + margin
    cancel { !$0.rows.contains(where: reach.overlaps) }
    askAhead()
  }

  /// Moves the requests with their rows.
  func follow(_ changes: ElementChanges, count: Int) {
    func followed(_ rows: some Sequence<Int>) -> [Range<Int>] {
      rows.compactMap(changes.newIndex(of:)).sorted().contiguousRanges()
    }
    guard changes.changes.isStructural else { return }
    for request in requests { request.rows = followed(request.rows.joined()) }
    cancel(where: \.rows.isEmpty)
    self.count = count
    near = near.flatMap { followed($0).max { $0.count < $1.count } }
  }

  /// Has some rows asked for again. A request that is running is left to finish first.
  func forget(where isChanged: (Int) -> Bool) {
    for request in requests {
      if request.state == .finished {
        request.rows = request.rows.joined().filter { !isChanged($0) }.contiguousRanges()
      } else if request.state == .running, request.rows.joined().contains(where: isChanged) {
        request.state = .outdated
      }
    }
    cancel(where: \.rows.isEmpty)
  }

  func cancelAll() {
    near = nil
    cancel { _ in true }
  }

  // MARK: Asking

  private func askAhead() {
    guard let near, !gaps(in: extended(near, by: Self.leastLead)).isEmpty else { return }
    for rows in gaps(in: extended(near, by: Self.fullLead)) {
      let request = Request(rows)
      requests.append(request)
      request.ticket = tasks.start { [weak self] in
        guard let (load, rows) = self?.begin(request) else { return }
        await Self.isLoading.withValue(true) { await load(rows) }
        self?.finish(request)
      }
    }
  }

  /// If an edit has parted the rows since they were asked for, the rest get requests of their own.
  private func begin(_ request: Request) -> (Load, Range<Int>)? {
    guard let load = latestLoad(), !Task.isCancelled, let rows = request.rows.first else {
      return nil
    }
    request.state = .running
    if exchange(&request.rows, with: [rows]).count > 1 { askAhead() }
    return (load, rows)
  }

  private func finish(_ request: Request) {
    guard exchange(&request.state, with: .finished) == .outdated, !Task.isCancelled else { return }
    requests.removeAll { $0 === request }
    askAhead()
  }

  private func cancel(where isOver: (Request) -> Bool) {
    let over = requests.filter(isOver)
    requests.removeAll(where: isOver)
    for request in over { tasks.cancel(request.ticket) }
  }

  private func extended(_ near: Range<Int>, by lead: Int) -> Range<Int> {
    let distance = lead * near.count
    let indices =
      direction == .forward
      ? near.lowerBound..<near.upperBound + distance : near.lowerBound - distance..<near.upperBound
    return indices.clamped(to: 0..<count)
  }

  /// The parts of a range that no request has.
  private func gaps(in wanted: Range<Int>) -> [Range<Int>] {
    let taken = requests.flatMap(\.rows).filter(wanted.overlaps).sorted {
      $0.lowerBound < $1.lowerBound
    }
    let starts = [wanted.lowerBound] + taken.map(\.upperBound)
    let ends = taken.map(\.lowerBound) + [wanted.upperBound]
    return zip(starts, ends).filter { $0 < $1 }.map { $0..<$1 }
  }
}
