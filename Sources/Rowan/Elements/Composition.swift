/// A user's element, and its body while that is worth keeping.
@MainActor @usableFromInline
class Composition {
  /// How many bodies have been read, in any list, of types that read an observable model.
  fileprivate(set) static var observingReads: Int = 0

  /// Boxed, since most compositions never keep one.
  private var kept: Boxed<AnyElement>?

  var name: String { "" }
  final var isBodyKept: Bool { kept != nil }

  /// The body, which is not kept for having been read.
  final var body: AnyElement { kept?.value ?? expand() }

  /// The body, which is kept from now until ``forgetBody()``, unless it may read a model.
  final var keptBody: AnyElement {
    if let kept { return kept.value }
    let reads = Self.observingReads
    let body = expand()
    if Self.observingReads == reads { kept = Boxed(body) }
    return body
  }

  final func forgetBody() { keepAlive(kept.take()) }

  /// Nil if only the bodies can tell.
  func isEqual(to other: Composition) -> Bool? { nil }

  /// Runs the user's code.
  func expand() -> AnyElement { AnyElement(.filler) }
}

@usableFromInline
final class TypedComposition<Base: Element>: Composition {
  private var base: Base
  /// Handed on from each render's element to the next, which saves looking it up.
  private var comparer: Comparer<Base>?

  @usableFromInline
  init(_ base: Base) {
    self.base = base
  }

  private var knownComparer: Comparer<Base> {
    if let comparer { return comparer }
    let found = Comparer<Base>.shared
    comparer = found
    return found
  }

  override var name: String { "\(Base.self)" }

  override func isEqual(to other: Composition) -> Bool? {
    guard let other = other as? Self else { return false }
    let comparer = other.knownComparer
    self.comparer = comparer
    return comparer.canCompare ? comparer.isEqual(base, other.base) : nil
  }

  /// Takes `new` if it is equal. It may hold newer handlers than the element that it equals.
  @usableFromInline
  func replace(ifEqual new: Base) -> Bool {
    guard knownComparer.isEqual(base, new) else { return false }
    // What the old element holds may have a deinitializer, which must not run during the write.
    let old = base
    base = new
    keepAlive(old)
    if isBodyKept { forgetBody() }
    return true
  }

  /// The first body of a type that reads a model leaves a registration behind, as a component's does.
  override func expand() -> AnyElement {
    let facts = ObservationFacts.of(Base.self)
    defer { if facts.observes { Self.observingReads &+= 1 } }
    guard !facts.observes else { return base.body._erased }
    func noteModel() -> @Sendable () -> Void {
      facts.observes = true
      return {}
    }
    return observing(nil, { base.body._erased }, onChange: noteModel())
  }
}

/// Keeps the bodies that were expanded last, so that a row in view is not expanded each time that
/// it is drawn, and a row that was scrolled past keeps nothing.
@MainActor
struct RecentBodies {
  /// Several screens of rows, each with a few composed elements.
  private static let capacity: Int = 1_024

  private var compositions: [Composition] = []
  private var oldest: Int = 0

  /// Returns the composition that this one displaces.
  mutating func add(_ composition: Composition) -> Composition? {
    guard compositions.count == Self.capacity else {
      compositions.append(composition)
      return nil
    }
    let displaced = compositions[oldest]
    compositions[oldest] = composition
    oldest = (oldest + 1) % Self.capacity
    return displaced
  }
}
