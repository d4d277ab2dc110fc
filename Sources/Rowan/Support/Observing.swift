/// What is known of how one type of component or element uses Observation, in any list.
@MainActor
final class ObservationFacts {
  private static var byType: [ObjectIdentifier: ObservationFacts] = [:]

  /// Whether a render or a body has ever read an observable model.
  var observes: Bool = false

  static func of(_ type: any Any.Type) -> ObservationFacts {
    let facts = byType[ObjectIdentifier(type)] ?? ObservationFacts()
    byType[ObjectIdentifier(type)] = facts
    return facts
  }
}

/// Outside the main actor, so that the compiler adds no check of the executor to every render.
func observing<Content>(
  _ tripwire: Tripwire?, _ render: () -> Content, onChange: @autoclosure () -> @Sendable () -> Void
) -> Content {
  guard let tripwire else { return withObservationTracking(render, onChange: onChange()) }
  return withObservationTracking(
    {
      tripwire.watch()
      return render()
    }, onChange: onChange())
}

extension Diagnostic {
  /// Observation tells of a change before it is made, so the render that follows may be too soon.
  static func wrongThread(reader: String) -> Diagnostic {
    Diagnostic(
      .wrongThread,
      "A model that \(reader) reads was changed on another thread, so the list may miss the "
        + "change. Write to it on the main actor, or mark its class @MainActor.")
  }
}
