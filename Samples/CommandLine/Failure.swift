import Foundation

/// What stops a command, in words for its user.
public struct Failure: Error, CustomStringConvertible {
  /// The message.
  public let description: String

  /// Creates a failure.
  public init(_ description: String) {
    self.description = description
  }

  /// Prints an error as one line on standard error, and exits with status 2.
  public static func exit(_ error: any Error, command: String) -> Never {
    complain("\(error)", command: command)
    Foundation.exit(2)
  }

  /// Prints each warning as one line on standard error.
  public static func warn(_ warnings: [String], command: String) {
    for warning in warnings { complain("warning: \(warning)", command: command) }
  }

  private static func complain(_ message: String, command: String) {
    try? FileHandle.standardError.write(contentsOf: Data("\(command): \(escaped(message))\n".utf8))
  }
}
