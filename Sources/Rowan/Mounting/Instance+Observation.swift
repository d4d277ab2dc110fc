extension Instance {
  /// Runs a render, and invalidates this instance when an observable property that it read changes.
  func tracking<Content>(_ traits: ComponentTraits<some Component>, _ render: () -> Content)
    -> Content
  {
    // A registration ends only when something that it watches changes. So that they do not pile
    // up on a model that never does, each also watches a tripwire, which the next render trips.
    hooks?.tripwire.take()?.trip()
    let tripwire = traits.observes ? Tripwire() : nil
    if let tripwire { hookTable.tripwire = tripwire }
    return observing(tripwire, render, onChange: changeHandler(traits))
  }

  /// Evaluated only if the render read something observable.
  private func changeHandler(_ traits: ComponentTraits<some Component>) -> @Sendable () -> Void {
    traits.observes = true
    return { [weak self, render = renderCount] in
      onMainActor { [self] in
        if self?.renderCount == render { self?.invalidate() }
      }
    }
  }
}

/// Outside the main actor, so that the compiler adds no check of the executor to every render.
private func observing<Content>(
  _ tripwire: Tripwire?, _ render: () -> Content, onChange: @autoclosure () -> @Sendable () -> Void
) -> Content {
  guard let tripwire else { return withObservationTracking(render, onChange: onChange()) }
  return withObservationTracking(
    {
      tripwire.watch()
      return render()
    }, onChange: onChange())
}

final class Tripwire: Observable {
  private let registrar: ObservationRegistrar = ObservationRegistrar()
  private var wire: Int { 0 }

  func watch() { registrar.access(self, keyPath: \.wire) }
  func trip() { registrar.withMutation(of: self, keyPath: \.wire) {} }
}
