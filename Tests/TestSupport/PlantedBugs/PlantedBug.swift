import RowanTesting

/// A usual mistake, made in a short copy of one of the samples.
///
/// Each copy shows the word FAULT when it has gone wrong in a way that raises no diagnostic.
package enum PlantedBug: CaseIterable, Sendable {
  case staleIndex, repeatedID, blankTitle, stateByPosition
  case negativeTotal, countIgnoresQuantity
  case lateReply, lateReplyInRealTime, unreadCountDrifts
  case sentTwice, cardLostInEmptyColumn, scrollToDeletedCard

  /// The fewest steps that show it.
  package var leastSteps: Int {
    switch self {
    case .staleIndex, .blankTitle, .stateByPosition, .unreadCountDrifts, .cardLostInEmptyColumn: 2
    case .repeatedID, .negativeTotal, .countIgnoresQuantity, .lateReplyInRealTime,
      .scrollToDeletedCard:
      3
    case .lateReply, .sentTwice: 5
    }
  }

  /// Throws unless an exploration finds this bug, in nearly the fewest steps, and finds none without it.
  @MainActor
  package func check(seed: Int) async throws {
    let length = await script(seed: seed)?.count ?? 0
    // How far a race between real timers shrinks depends on the clock.
    let isShort = length <= leastSteps + 2 || self == .lateReplyInRealTime
    try require(length >= leastSteps && isShort, "\(self) was found in \(length) steps")
    guard self != .lateReplyInRealTime else { return }
    try require(
      await script(isPlanted: false, steps: 150, seed: seed) == nil,
      "\(self) was found where it is not")
  }

  /// The actions of the script that an exploration reports. Nil if it finds nothing.
  @MainActor
  package func script(isPlanted: Bool = true, steps: Int = 2_000, seed: Int) async -> [Substring]? {
    do {
      try await TestList.explore(steps: steps, seed: seed) {
        screen(with: isPlanted ? self : nil)
      } checking: { list in
        !list.text.contains("FAULT")
      }
      return nil
    } catch {
      return "\(error)".split(separator: "\n").filter {
        $0.hasPrefix("try") && !$0.hasPrefix("try list.expect")
      }
    }
  }

  @MainActor @ComponentBuilder
  private func screen(with bug: PlantedBug?) -> some Component {
    switch self {
    case .staleIndex, .repeatedID, .blankTitle, .stateByPosition: BuggyChores(bug: bug)
    case .negativeTotal, .countIgnoresQuantity: BuggyStore(bug: bug)
    case .lateReply, .lateReplyInRealTime, .unreadCountDrifts: BuggyInbox(bug: bug)
    case .sentTwice: BuggySignUp(bug: bug)
    case .cardLostInEmptyColumn, .scrollToDeletedCard: BuggyBoard(bug: bug)
    }
  }
}
