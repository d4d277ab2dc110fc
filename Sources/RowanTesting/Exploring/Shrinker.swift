import Rowan

/// Looks for a shorter and plainer script that fails in the same way, on fresh copies of the component.
@MainActor
struct Shrinker {
  /// How many variations in a row may come to nothing.
  private static let variationLimit: Int = 250
  /// How many slow waits the search may make.
  private static let slowWaitLimit: Int = 500

  /// The shortest run so far. It has failed twice.
  private(set) var best: Run
  private let subject: Subject
  private let kind: Failure.Kind?
  private var random: RandomSource = RandomSource(seed: 0)
  private var isByPosition: Bool = false
  private var slowWaitCount: Int = 0
  /// A short script has few ways to leave steps out, and none need be played twice.
  private var played: Set<[Step]> = []

  /// Nil if the failure does not happen again.
  init?(_ run: Run, on subject: Subject) async throws {
    self.subject = subject
    best = run
    kind = run.failure?.kind
    if try await accept(run.steps) { return }
    isByPosition = true
    guard try await accept(run.steps.map(\.byPosition)) else { return nil }
  }

  private var canGoOn: Bool { slowWaitCount < Self.slowWaitLimit }

  mutating func shrink() async throws {
    try await pickFewSteps()
    repeat {
      try await removeStretches()
    } while try await findShorterVariation()
    try await simplifySteps()
  }

  // MARK: Phases

  /// Tries the last step with a few of those shortly before it. Such a script is quick to play, and
  /// has no two timers that race, as a long one may.
  private mutating func pickFewSteps() async throws {
    for _ in 0..<40 where best.steps.count > 8 {
      let recent = best.steps.indices.dropLast().suffix(random.pick([6, 12, 48]))
      let chosen = recent.shuffled(using: &random).prefix(random.pick([2, 3, 5])).sorted()
      _ = try await accept(chosen.map { best.steps[$0] } + best.steps.suffix(1))
    }
  }

  /// Tries leaving out each half of the script, each quarter, and so on down to each step.
  private mutating func removeStretches() async throws {
    var length = max(1, best.steps.count / 2)
    while canGoOn {
      let count = best.steps.count
      var start = 0
      while start < best.steps.count, canGoOn {
        var steps = best.steps
        steps.removeSubrange(start..<min(steps.count, start + length))
        if try await !accept(steps) { start += length }
      }
      if length == 1 && best.steps.count == count { return }
      length = max(1, length / 2)
    }
  }

  /// A step may be needed only because a later one names the row that it adds, or because another
  /// undoes it. So this leaves out a few steps, and aims others at whatever else is on offer.
  private mutating func findShorterVariation() async throws -> Bool {
    guard best.steps.count > 1 else { return false }
    for _ in 0..<Self.variationLimit where canGoOn {
      var steps = best.steps
      for _ in 0..<random.pick([1, 1, 2, 3]) where steps.count > 1 {
        steps.remove(at: random.pick(Array(steps.indices)))
      }
      let percent: UInt64 = random.pick([0, 30, 60])
      guard percent > 0 || played.insert(steps).inserted else { continue }
      let run = try await play(varying: steps, percent: percent)
      if run.failure?.kind == kind, try await accept(run.steps) { return true }
    }
    return false
  }

  private mutating func simplifySteps() async throws {
    var index = 0
    while index < best.steps.count, canGoOn {
      var hasChanged = false
      for simpler in best.steps[index].simplifications where !hasChanged {
        var steps = best.steps
        steps[index] = simpler
        hasChanged = try await accept(steps)
      }
      if !hasChanged { index += 1 }
    }
  }

  // MARK: Playing

  /// Makes a script the best if it fails as it should, and does so again without the steps that it
  /// had to skip. That keeps out a script that fails only by luck.
  private mutating func accept(_ steps: [Step]) async throws -> Bool {
    try Task.checkCancellation()
    let first = try await Run.playing(steps, on: subject)
    slowWaitCount += first.slowWaitCount
    guard first.failure?.kind == kind else { return false }
    let second = try await Run.playing(first.steps, on: subject)
    slowWaitCount += second.slowWaitCount
    guard second.failure?.kind == kind, second.steps == first.steps else { return false }
    best = second
    return true
  }

  /// Replaces a share of the steps, and any that cannot be taken, with others that are on offer.
  private mutating func play(varying steps: [Step], percent: UInt64) async throws -> Run {
    let run = Run(subject)
    for step in steps where run.failure == nil {
      let isVaried = random.chance(percent) && step != .startTasks && step != .runTasks
      if !isVaried, try await run.take(step) { continue }
      guard let other = replacement(for: step, on: run.list) else { continue }
      try await run.take(isByPosition ? other.byPosition : other)
    }
    slowWaitCount += run.slowWaitCount
    return run
  }

  /// It is mostly like the step. Naming what an offer works on takes a search, so as few as possible are made into steps.
  private mutating func replacement(for step: Step, on list: TestList) -> Step? {
    let sleeps = (0..<list.tasks.sleepCount).map { index in
      Offer(kind: "end sleep") { _ in .endSleep(index) }
    }
    let takesAny = random.chance(20)
    var first: Step?
    for offer in (Screen(list).offers + sleeps).shuffled(using: &random) {
      guard let other = offer.makeStep(&random) else { continue }
      if takesAny || step.isLike(other) { return other }
      first = first ?? other
    }
    return first
  }
}

extension Step {
  /// Whether two steps do the same thing, though perhaps elsewhere or with another value.
  fileprivate func isLike(_ other: Step) -> Bool {
    func opening(_ step: Step) -> Substring {
      let code = step.code(patience: nil)
      switch step {
      case .control(.press, _, _), .perform: return code.prefix { $0 != "," && $0 != ")" }
      default: return code.prefix { $0 != "(" }
      }
    }
    return opening(self) == opening(other)
  }

  /// Plainer steps that may do as well, plainest first.
  fileprivate var simplifications: [Step] {
    guard case .control(let action, let name, let row) = self else { return [] }
    var steps: [Step] = []
    // A name finds a header's control, and so does that of a row that has no id to write.
    if case .position? = row?.name { steps.append(.control(action, name: name, row: nil)) }
    if case .type(let text) = action {
      let plain = ["", "a", "ab", "abc"].prefix { $0 != text }.filter { $0.count <= text.count }
      let shorter = text.count > 3 ? [text.prefix(text.count / 2), text.dropLast()] : []
      steps += (plain + shorter.map(String.init)).map { .control(.type($0), name: name, row: row) }
    }
    return steps
  }
}
