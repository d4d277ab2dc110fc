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
  ///   - keepsOldImage: Whether, when the source changes, the last image stays until the new one has come.
  public init(
    loading source: String?, placeholder: String = "", fallback: String = "",
    keepsOldImage: Bool = false
  ) {
    let request = source.map { Boxed(PictureRequest(source: $0, keepsOldImage: keepsOldImage)) }
    let values = ElementValues(text: placeholder, placeholder: fallback, picture: request)
    body = AnyElement(.picture, values)
  }
}

struct PictureRequest: Hashable {
  let source: String
  let keepsOldImage: Bool
}

/// A bar that shows how much of some work is done. It takes the width that there is.
public struct ProgressBar: _PrimitiveElement {
  /// The bar, for the renderer.
  public let body: AnyElement

  /// Creates a bar for a share from 0 to 1. Any other number counts as the nearest.
  public init(value: Double) {
    body = AnyElement(.progress, ElementValues(number: (0...1).nearest(to: value)))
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
