#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

/// A file that has the script of the run that is under way, up to the step that it is about to take.
final class ScriptLog {
  private let descriptor: Int32

  init(path: String) throws(ListTestError) {
    descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_APPEND, 0o644)
    guard descriptor >= 0 else {
      throw ListTestError("The log \(path) cannot be written: \(String(cString: strerror(errno))).")
    }
  }

  deinit { close(descriptor) }

  func restart(with lines: [String]) {
    _ = ftruncate(descriptor, 0)
    for line in lines { append(line) }
  }

  /// Nothing is buffered, so a trap loses nothing.
  func append(_ line: String) {
    let text = line + "\n"
    _ = write(descriptor, text, text.utf8.count)
  }
}

enum TextFile {
  static func read(_ path: String) -> String? {
    guard let file = fopen(path, "r") else { return nil }
    defer { fclose(file) }
    let bytes = sequence(state: ()) { _ in UInt8(exactly: fgetc(file)) }
    return String(decoding: Array(bytes), as: UTF8.self)
  }
}
