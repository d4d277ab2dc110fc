import CGtk

/// An image that an app's loader has made.
@MainActor
public final class Bitmap {
  let texture: Object

  /// Creates an image from four bytes a pixel: red, green, blue and alpha.
  public init(width: Int, height: Int, pixel: (_ x: Int, _ y: Int) -> [UInt8]) {
    let pixels = (0..<width * height).flatMap { pixel($0 % width, $0 / width) }
    precondition(pixels.count == 4 * width * height, "A pixel has four bytes.")
    let bytes = g_bytes_new(pixels, gsize(pixels.count))
    texture = Object(
      gdk_memory_texture_new(
        Int32(width), Int32(height), GDK_MEMORY_R8G8B8A8, bytes, gsize(4 * width)))
    g_bytes_unref(bytes)
  }

  deinit { g_object_unref(texture.raw) }
}
