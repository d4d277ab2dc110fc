#if compiler(>=6.1)
  /// A native element with a value that the user changes, such as a date picker.
  ///
  /// Its view sends ``ElementEvent/value(_:)``, and ``onChange(_:)`` hears of that. As with a built-in control,
  /// the view goes back to the model's value if the model refuses the new one.
  nonisolated public protocol NativeControl: NativeElement {
    /// The type of the value.
    associatedtype Value: Hashable & Sendable

    /// The value that the view shows.
    var value: Value { get set }
    /// Whether it takes the keyboard's focus, as a text input does. Its view then sends
    /// ``ElementEvent/focus(_:)``.
    var takesFocus: Bool { get }

    /// The value that is some steps up from this one, or down, for a renderer that has no view for it.
    func value(after steps: Int) -> Value?
  }
#else
  /// A native element with a value that the user changes, such as a date picker.
  ///
  /// Swift 6.0 cannot take a protocol off the actor that it inherits.
  public protocol NativeControl: NativeElement {
    /// The type of the value.
    associatedtype Value: Hashable & Sendable

    /// The value that the view shows.
    var value: Value { get set }
    /// Whether it takes the keyboard's focus, as a text input does.
    var takesFocus: Bool { get }

    /// The value that is some steps up from this one, or down, for a renderer that has no view for it.
    func value(after steps: Int) -> Value?
  }
#endif

extension NativeControl {
  /// False.
  public var takesFocus: Bool { false }

  /// Nil, so that only its view can change it.
  public func value(after steps: Int) -> Value? { nil }

  /// Calls `handler` with each value that the user chooses. Put it before any other modifier.
  @MainActor
  public func onChange(_ handler: @escaping @MainActor (Value) -> Void) -> AnyElement {
    let content = NativeContent(element: self) { event in
      if case .value(let value) = event, let value = value.base as? Value { handler(value) }
    }
    return AnyElement(.native(Boxed(content)))
  }

  /// Nil if the value is of another type.
  func holding(_ value: Any) -> (any NativeControl)? {
    guard let value = value as? Value else { return nil }
    var changed = self
    changed.value = value
    return changed
  }

  func event(after steps: Int) -> ElementEvent? { value(after: steps).map { .value($0) } }
}
