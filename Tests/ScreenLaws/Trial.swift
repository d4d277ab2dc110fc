import Rowan

/// A screen, and the steps to take on it. Every law must hold throughout.
public struct Trial: Equatable, Codable, Sendable {
  /// A second app that takes the same steps, and must show the same.
  public enum Twin: CaseIterable, Codable, Sendable {
    /// It gives all its data to `Each`.
    case eager
    /// Its view animates, and is in the middle of a batch whenever a step comes.
    case late
  }

  /// What came of a trial.
  public struct Outcome: Codable, Sendable {
    /// The first fault that is no known issue.
    public var fault: Fault?
    /// The names of the known issues that were met.
    public var knownIssues: Set<String> = []
    /// How many steps were taken.
    public var stepCount: Int = 0
    /// The features that met.
    public var coverage: Coverage = Coverage()

    /// Creates the outcome of a trial that did nothing else.
    public init(fault: Fault? = nil) {
      self.fault = fault
    }
  }

  var screen: Screen
  var twin: Twin?
  var steps: [Step]

  /// Creates a trial of some steps.
  public init(_ screen: Screen, twin: Twin? = nil, _ steps: [Step]) {
    self.screen = screen
    self.twin = twin
    self.steps = steps
  }

  /// Makes a screen and about so many steps from a seed.
  public init(seed: Int, steps count: Int) {
    var random = RandomSource(seed: UInt64(truncatingIfNeeded: seed))
    screen = Screen(using: &random)
    twin = random.pick([nil, .eager, .late])
    steps = []
    // Few random trials would leave a list at its start for long.
    let onlyEdits = seed.isMultiple(of: 10)
    while steps.count < count {
      steps += Step.some(using: &random).filter { !onlyEdits || !$0.isTheUsers }
    }
  }

  /// The trial with only the features and the steps that a table has.
  public var forTable: Trial {
    let parts: [Screen.Part] = [
      .title, .pagingAtStart, .pagingAtEnd, .awaitedPages, .refreshing, .followingStart,
    ]
    let traits: [Block.Trait] = [
      .header, .footer, .advert, .fields, .prefetching, .actions, .rowComponents,
    ]
    let blocks = screen.blocks.map {
      Block(
        $0.form, .stack, .flat, $0.traits.filter(traits.contains), sections: $0.sections,
        rows: $0.rows)
    }
    let steps = steps.filter { step in
      switch step {
      case .edit(.setLayout), .edit(.toggle), .edit(.togglePart): false
      case .frame, .rest, .edit, .scroll, .jump, .refresh, .pay, .runAction, .followLink, .show:
        true
      default: false
      }
    }
    return Trial(Screen(screen.parts.filter(parts.contains), blocks), steps)
  }

  /// Takes the steps until a law is broken, other than by a known issue. A toolkit's view has no twin.
  @MainActor
  public func run(in host: HostMaker? = nil) async -> Outcome {
    let player = Player(screen, twin: host == nil ? twin : nil, host: host)
    var outcome = Outcome()
    var verdict = Outcome.Verdict.goOn
    for step in [.rest] + steps + [.rest] where verdict == .goOn {
      await player.take(step)
      outcome.stepCount += 1
      verdict = outcome.take(player.takeFaults())
    }
    if verdict == .goOn, player.app.view.ownLayout == nil {
      await player.compareWithFreshApp(after: steps)
      _ = outcome.take(player.takeFaults())
    }
    outcome.coverage = player.coverage
    await player.end()
    return outcome
  }

  /// The trial as a test that fails until its fault is mended.
  public var source: String {
    let blocks = screen.blocks.map {
      "Block(.\($0.form), .\($0.layout), .\($0.nesting), \($0.traits), sections: \($0.sections), rows: \($0.rows))"
    }
    let lines = [
      "@Test func theLawsHold() async {",
      "  let screen = Screen(\(screen.parts), [\(blocks.joined(separator: ", "))])",
      "  let steps: [Step] = \(steps)",
      "  #expect(await Trial(screen, \(twin.map { "twin: .\($0), " } ?? "")steps).run().fault == nil)",
      "}",
    ]
    return lines.joined(separator: "\n").replacing(/ScreenLaws(\.[A-Z]\w*)+/, with: "")
  }
}

extension Trial.Outcome {
  fileprivate enum Verdict {
    case goOn, stop
  }

  /// Twins that have once differed cannot be compared again.
  fileprivate mutating func take(_ faults: [Fault]) -> Verdict {
    knownIssues.formUnion(faults.compactMap { KnownIssue.matching($0)?.name })
    fault = faults.first { KnownIssue.matching($0) == nil }
    let haveParted = faults.contains {
      [.formDoesNotMatter, .timingDoesNotMatter].contains($0.check)
    }
    return fault != nil || haveParted ? .stop : .goOn
  }
}
