/// One thing that is true of every screen. Each is part of one of the twelve laws.
public enum Check: String, Codable, Sendable {
  // 1. Nothing breaks.
  case nothingTraps, nothingIsReported, batchesAreAccepted, screenComesToRest
  // 2 and 3. Neither the form of the data nor the timing of the view matters.
  case formDoesNotMatter, timingDoesNotMatter
  // 4. History does not matter.
  case rowsAreTheModels, indexIsTheModels, historyDoesNotMatter, positionIsRestored
  // 5. An event reaches its own row's latest handler, or none.
  case eventsReachLatestHandler, eventsReachOwnRow
  // 6. Text stays in the field that it was typed in.
  case textStaysInItsField
  // 7. What happens off screen moves nothing on screen.
  case editOffScreenMovesNothing, readersPlaceIsKept, startIsKept, neighbourTakesOver,
    foldedNodeShows, carouselsStayPut
  // 8. What the user is working on shows.
  case focusedFieldShows, tappedRowStays, movedItemShows
  // 9. A scroll ends at its id, and a drop lands where the gap showed.
  case scrollMovesByItsDistance, scrollEndsAtItsTarget, gapRestsWithThePointer,
    childrenGoWithTheirNode, dropLandsInItsGap
  // 10. Once the data is quiet, all that shows has loaded.
  case shownRowsAreLoaded, closuresGetPresentData, callbacksMatchScreen
  // 11. The screen is whole.
  case nothingOverlaps, rowsFitTheirContent, emptyItemsTakeNoRoom, thereIsNoHole
  // 12. What is removed is freed.
  case removedRowsAreFreed, workDoesNotGrow
}

/// A check that has failed.
public struct Fault: Error, Codable, CustomStringConvertible, Sendable {
  /// What should have been true.
  public let check: Check
  let detail: String
  /// The names of what was on screen, and of the steps since the last rest.
  var features: Set<String> = []

  /// Creates a fault.
  public init(_ check: Check, _ detail: String) {
    self.check = check
    self.detail = detail
  }

  /// The check, and what was seen.
  public var description: String { "\(check): \(detail)" }
}
