#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  /// The views of your native elements, and your changes to built-in controls.
  @MainActor
  public struct ViewRegistry {
    /// Passes an event to the element that a view shows at that moment.
    public typealias Send = @MainActor (ElementEvent) -> Void

    private struct Native {
      let make: @MainActor (@escaping Send) -> UIView
      let update: @MainActor (UIView, any NativeElement) -> Void
    }

    /// A ``ConfiguredView`` brings its own view, so it needs no registering.
    private static let configured: Native = Native(make: { _ in ContentHost(frame: .zero) }) {
      view, value in
      if let element = value as? any ConfiguredElement { (view as? ContentHost)?.show(element) }
    }

    private(set) var pictureLoader: (@MainActor (String) async throws -> UIImage)?
    private var natives: [ObjectIdentifier: Native] = [:]
    private var customizations: [String: @MainActor (UIView) -> Void] = [:]

    /// Creates an empty registry.
    public nonisolated init() {}

    /// Shows elements of a type with a view of yours.
    ///
    /// The view is sized by its own constraints if it has any, and else by `sizeThatFits` or its intrinsic size.
    /// If it is a ``NativeView``, it hears when its row is highlighted or selected, and when it is reused.
    ///
    /// - Parameters:
    ///   - type: The element's type.
    ///   - make: Runs once for each view, one that is only for measuring included.
    ///   - update: Runs each time that a view is given an element.
    public mutating func register<Value: NativeElement, View: UIView>(
      _ type: Value.Type, make: @escaping @MainActor () -> View,
      update: @escaping @MainActor (View, Value) -> Void
    ) {
      register(type, sending: { _ in make() }, update: update)
    }

    /// Shows elements of a type with a view of yours that sends events, as that of a `NativeControl` does.
    ///
    /// - Parameters:
    ///   - type: The element's type.
    ///   - make: Runs once for each view. Have the view call the function that this is given, with
    ///     `.value`, `.focus`, `.submit` or `.press`.
    ///   - update: Runs each time that a view is given an element.
    public mutating func register<Value: NativeElement, View: UIView>(
      _ type: Value.Type, sending make: @escaping @MainActor (@escaping Send) -> View,
      update: @escaping @MainActor (View, Value) -> Void
    ) {
      natives[ObjectIdentifier(type)] = Native(make: { make($0) }) { view, value in
        if let view = view as? View, let value = value as? Value { update(view, value) }
      }
    }

    /// Changes the control of each element with this `nativeTag`, after Rowan has set it up.
    public mutating func customize<View: UIView>(
      _ tag: String, as type: View.Type, _ change: @escaping @MainActor (View) -> Void
    ) {
      customizations[tag] = { if let view = $0 as? View { change(view) } }
    }

    /// Gives the list a loader for each `Picture(loading:)`. Its task is cancelled when the row goes far away.
    public mutating func loadPictures(
      with loader: @escaping @MainActor (_ source: String) async throws -> UIImage
    ) {
      pictureLoader = loader
    }

    func makeView(
      for element: ResolvedElement, traits: UITraitCollection,
      send: @escaping Send
    ) -> UIView {
      native(for: element)?.make(send) ?? BuiltInViews.make(element, traits: traits, send: send)
    }

    func update(_ view: UIView, to element: ResolvedElement, traits: UITraitCollection) {
      if let value = element.native, let native = native(for: element) {
        if element.isControl { (view as? UIControl)?.isEnabled = element.style.isEnabled }
        native.update(view, value)
        if let label = element.style.accessibilityLabel { view.accessibilityLabel = label }
      } else {
        BuiltInViews.update(view, to: element, traits: traits)
      }
      element.style.nativeTag.flatMap { customizations[$0] }?(view)
    }

    func hasView(for element: ResolvedElement) -> Bool { native(for: element) != nil }

    private func native(for element: ResolvedElement) -> Native? {
      guard element.configured == nil else { return Self.configured }
      return element.native.flatMap { natives[ObjectIdentifier(type(of: $0))] }
    }
  }
#endif
