/// A user's element with its body as it was at one moment, for a row whose bodies read a model.
///
/// It never changes, and neither do the bodies inside it, so an old snapshot shows the old values and
/// can be compared with a new one. When something that the body read changes, it says so once.
final class ObservedComposition: Composition {
  /// Gets a diagnostic if the model was changed in a wrong way.
  typealias Handler = @MainActor (Diagnostic?) -> Void

  private let source: Composition
  private let onChange: Handler
  private var observedBody: AnyElement = AnyElement(.filler)
  /// Ends the registration, which would otherwise last as long as a model that never changes.
  private let tripwire: Tripwire = Tripwire()

  fileprivate init(_ composition: Composition, depth: Int, observer: inout BodyObserver) {
    source = (composition as? ObservedComposition)?.source ?? composition
    onChange = observer.onChange
    super.init()
    let body = observing(tripwire, source.expand, onChange: changeHandler)
    observedBody = observer.observed(body, depth: depth + 1)
  }

  deinit { tripwire.trip() }

  private var changeHandler: @Sendable () -> Void {
    { [weak self] in
      let isOnMainActor = MainQueue.isCurrent
      onMainActor { [self] in
        guard let self else { return }
        self.onChange(isOnMainActor ? nil : .wrongThread(reader: self.name))
      }
    }
  }

  override var name: String { source.name }

  override func expand() -> AnyElement { observedBody }
}

/// Reads every body of an element now, and observes the models that they read.
@MainActor
struct BodyObserver {
  let onChange: ObservedComposition.Handler
  /// Nothing after the first element that is too deep is shown, so it is not read either.
  private var isTooDeep: Bool = false

  init(onChange: @escaping ObservedComposition.Handler) {
    self.onChange = onChange
  }

  mutating func observed(_ element: AnyElement, depth: Int = 0) -> AnyElement {
    isTooDeep = isTooDeep || depth >= AnyElement.depthLimit
    guard !isTooDeep else { return element }
    var result = element
    switch element.content {
    case .composed(let composition):
      result.content = .composed(ObservedComposition(composition, depth: depth, observer: &self))
    case .group(let members):
      result.content = .group(members.map { observed($0, depth: depth + 1) })
    case .stack(let stack):
      let children = observed(stack.value.children, depth: depth + 1)
      result.content = .stack(Boxed(StackContent(options: stack.value.options, children: children)))
    case .text, .control, .native, .filler:
      break
    }
    return result
  }
}
