import Rowan

/// Chooses the steps of an exploration. Every choice follows from the seed and from what shows.
@MainActor
struct Explorer {
  /// How many steps one copy of the component may take. Short runs give short failures, and long ones
  /// reach further.
  private static let runLengths: [Int] = [20, 20, 40, 40, 80, 160, 400]
  /// How many steps the first run takes. It waits for nothing, and is played twice.
  private static let trialLength: Int = 30
  /// A wait for something real may be slow, so there is at most one for so many steps.
  private static let stepsPerRealWait: Int = 20

  private let subject: Subject
  private var random: RandomSource
  /// How likely each kind of offer is in this run. Favouring a few at a time reaches states that even
  /// odds would not.
  private var weights: [String: UInt64] = [:]
  private var lastItem: ItemPath?
  /// How many real waits there may be now, counted in steps.
  private var waitAllowance: Int = 4 * stepsPerRealWait

  init(_ subject: Subject, seed: Int) {
    self.subject = subject
    random = RandomSource(seed: UInt64(truncatingIfNeeded: seed))
  }

  /// What ended an exploration early.
  enum Finding {
    case failure(Run)
    /// Two copies showed different lines after the same steps.
    case difference(after: [Step], [String], [String])
  }

  mutating func explore(steps: Int) async throws -> Finding? {
    var remaining = max(0, steps - Self.trialLength)
    if let finding = try await trial(steps: max(0, steps) - remaining, unused: &remaining) {
      return finding
    }
    while remaining > 0 {
      try Task.checkCancellation()
      let length = min(remaining, random.pick(Self.runLengths))
      let run = try await run(length: length)
      if run.failure != nil { return .failure(run) }
      remaining -= length
    }
    return nil
  }

  /// Checks that two copies of the component behave alike. If they only wait, its steps are left to the other runs.
  private mutating func trial(steps: Int, unused: inout Int) async throws -> Finding? {
    let first = Run(subject)
    var screens = [Screen(first.list).lines]
    let isWaiting = first.list.hasUnfinishedWork && Screen(first.list).isIdle
    if isWaiting { unused += steps }
    for _ in 0..<steps where first.failure == nil && !isWaiting {
      guard let step = gesture(on: first.list), try await first.take(step) else {
        continue
      }
      screens.append(Screen(first.list).lines)
    }
    if first.failure != nil { return .failure(first) }

    let second = Run(subject)
    for (index, screen) in screens.enumerated() {
      if index > 0 { try await second.take(first.steps[index - 1].byPosition) }
      let lines = Screen(second.list).lines
      if lines != screen { return .difference(after: Array(first.steps[..<index]), screen, lines) }
    }
    return second.failure == nil ? nil : .failure(second)
  }

  private mutating func run(length: Int) async throws -> Run {
    let run = Run(subject)
    weights = [:]
    lastItem = nil
    for index in 0..<length where run.failure == nil {
      let waitCount = run.realWaitCount
      let isLoading = index == 0 && run.list.tasks.isBusy && random.chance(70)
      if let step = isLoading ? .runTasks : nextStep(on: run.list) { try await run.take(step) }
      waitAllowance += 1 - Self.stepsPerRealWait * (run.realWaitCount - waitCount)
      waitAllowance = min(waitAllowance, 4 * Self.stepsPerRealWait)
    }
    // The tasks that a copy leaves behind end only once the main actor has had a turn.
    await Task.yield()
    return run
  }

  private mutating func nextStep(on list: TestList) -> Step? {
    // Work that waits for a real timer must finish before anything else takes a turn, or the clock
    // would decide the order.
    if list.tasks.mayBeWaiting {
      return random.chance(50) ? .runTasks : gesture(on: list)
    }
    let canWait = waitAllowance >= Self.stepsPerRealWait
    if canWait, list.hasUnfinishedWork, Screen(list).isIdle, random.chance(90) {
      if list.tasks.isReady { return .runTasks }
      if list.tasks.sleepCount > 0 {
        return .endSleep(random.pick(Array(0..<list.tasks.sleepCount)))
      }
    }
    if canWait, list.tasks.isReady, random.chance(60) {
      return random.pick([.startTasks, .runTasks])
    }
    // The more sleeps there are, the sooner one ends, so that the list often gets to have none.
    if canWait, random.chance(UInt64(min(60, 15 * list.tasks.sleepCount))) {
      return .endSleep(random.pick(Array(0..<list.tasks.sleepCount)))
    }
    return gesture(on: list)
  }

  private mutating func gesture(on list: TestList) -> Step? {
    var offers = Screen(list).offers
    // People often go on where they were, as to submit what they have typed.
    let nearby = offers.filter { $0.item != nil && $0.item == lastItem }
    if !nearby.isEmpty, random.chance(25) { offers = nearby }

    var kinds: [String] = []
    var total: UInt64 = 0
    for offer in offers where !kinds.contains(offer.kind) {
      kinds.append(offer.kind)
      total += weight(of: offer.kind)
    }
    var rest = random.next() % total
    let kind = kinds.first { kind in
      defer { rest &-= weights[kind] ?? 0 }
      return rest < weights[kind] ?? 0
    }
    let offer = random.pick(offers.filter { $0.kind == kind })
    lastItem = offer.item
    return offer.makeStep(&random)
  }

  private mutating func weight(of kind: String) -> UInt64 {
    let weight = weights[kind] ?? random.pick(kind == "resize" ? [1, 1, 2] : [1, 4, 4, 16])
    weights[kind] = weight
    return weight
  }
}
