/// An image: an asset or a system symbol that the renderer knows by name, or one that the app loads.
public struct Picture: _PrimitiveElement {
  /// The picture, for the renderer.
  public let body: AnyElement

  /// Creates a picture. A renderer that has no such image shows `fallback`, such as an emoji.
  public init(_ name: String, fallback: String? = nil) {
    body = AnyElement(.picture, ElementValues(text: name, placeholder: fallback ?? "[\(name)]"))
  }

  /// Creates a picture that the renderer gets from the app's loader, once its row is near the viewport.
  ///
  /// The image fills the element's box, and never changes its size. So give it a width and a height.
  ///
  /// - Parameters:
  ///   - source: What to ask the loader for, such as an address. Nil loads nothing.
  ///   - placeholder: The name of the image to show until then, and if loading fails.
  ///   - fallback: The text to show in place of that, in a renderer that has no such image.
  public init(loading source: String?, placeholder: String = "", fallback: String = "") {
    let values = ElementValues(
      text: placeholder, placeholder: fallback, boxedSource: source.map(Boxed.init))
    body = AnyElement(.picture, values)
  }
}

/// A sign that work is under way.
public struct Spinner: _PrimitiveElement {
  /// The spinner, for the renderer.
  public let body: AnyElement

  /// Creates a spinner.
  public init() {
    body = AnyElement(.spinner, ElementValues())
  }
}
