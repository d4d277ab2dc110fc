extension Instance {
  /// Runs a render, and invalidates this instance when an observable property that it read changes.
  ///
  /// A registration ends only when something that it watches changes. So that they do not pile up
  /// on a model that never does, each also watches a tripwire, which the next render or the
  /// component's end trips. Types that read no model are spared that cost, at the price of one
  /// registration without a tripwire for each type that does.
  func tracking<Content>(_ facts: ObservationFacts, _ render: () -> Content) -> Content {
    let tripwire = facts.observes ? hookTable.replaceTripwire() : nil
    return BuilderPosition.restarting {
      observing(tripwire, render, onChange: changeHandler(facts))
    }
  }

  /// Evaluated only if the render read something observable.
  private func changeHandler(_ facts: ObservationFacts) -> @Sendable () -> Void {
    facts.observes = true
    return { [weak self, render = renderCount] in
      let isOnMainActor = MainQueue.isCurrent
      onMainActor { [self] in
        if !isOnMainActor { self?.reportWrongThread() }
        if self?.renderCount == render { self?.invalidate() }
      }
    }
  }

  private func reportWrongThread() {
    if parent != nil { tree.log.add(.wrongThread(reader: name)) }
  }
}
