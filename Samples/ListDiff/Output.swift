import Foundation
import SampleCommandLine

/// Standard output, written as it is made, since a report can be many times the size of its input.
struct Output {
  private static let chunkSize: Int = 1 << 16

  private var buffer: [UInt8] = []
  private var failure: Failure?

  mutating func write(_ text: String) {
    buffer += text.utf8
    if buffer.count >= Self.chunkSize { flush() }
  }

  mutating func write(line: String) {
    write(line)
    write("\n")
  }

  /// Throws if any write has failed.
  mutating func finish() throws(Failure) {
    flush()
    if let failure { throw failure }
  }

  private mutating func flush() {
    do {
      if failure == nil { try FileHandle.standardOutput.write(contentsOf: buffer) }
    } catch {
      failure = Failure("the output cannot be written: \(error.localizedDescription)")
    }
    buffer.removeAll(keepingCapacity: true)
  }
}
