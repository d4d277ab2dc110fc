/// An element of any type, with its modifiers.
public struct AnyElement {
  enum Content {
    case text(String)
    case control(Boxed<Control>)
    case stack(Boxed<StackContent>)
    /// Elements that join the stack around them.
    case group([AnyElement])
    case composed(Composition)
    case native(Boxed<NativeContent>)
    case filler
  }

  /// How deep elements may nest, counting each stack, group and body.
  static let depthLimit: Int = 100

  var content: Content
  var modifiers: [Modifier] = []

  init(_ content: Content) {
    self.content = content
  }

  @usableFromInline
  init(composed composition: Composition) {
    content = .composed(composition)
  }
}

@MainActor
extension AnyElement: _PrimitiveElement {
  /// Wraps an element.
  public init(_ element: some Element) {
    self = element._erased
  }

  /// The element itself.
  public var body: AnyElement {
    // The `return` turns off the builder, which would read this property again.
    return self
  }

  /// Whether a view would show the two elements alike. Handlers do not count.
  func looksLike(_ other: AnyElement, depth: Int = 0) -> Bool {
    guard depth < Self.depthLimit, modifiers == other.modifiers else { return false }
    switch (content, other.content) {
    case (.text(let lhs), .text(let rhs)):
      return lhs == rhs
    case (.control(let lhs), .control(let rhs)):
      return lhs.value.kind == rhs.value.kind && lhs.value.values == rhs.value.values
    case (.stack(let lhs), .stack(let rhs)):
      return lhs.value.options == rhs.value.options
        && lhs.value.children.looksLike(rhs.value.children, depth: depth + 1)
    case (.group(let lhs), .group(let rhs)):
      return lhs.elementsEqual(rhs) { $0.looksLike($1, depth: depth + 1) }
    case (.composed(let lhs), .composed(let rhs)):
      let isEqual = lhs is ObservedComposition ? nil : rhs.isEqual(to: lhs)
      return isEqual ?? lhs.keptBody.looksLike(rhs.keptBody, depth: depth + 1)
    case (.native(let lhs), .native(let rhs)):
      return lhs.value.element.isEqual(to: rhs.value.element)
    case (.filler, .filler):
      return true
    default:
      return false
    }
  }
}
