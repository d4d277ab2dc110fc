import Foundation

/// What stops a command, in words for its user.
public struct Failure: Error, CustomStringConvertible {
  /// The message.
  public let description: String

  /// Creates a failure.
  public init(_ description: String) {
    self.description = description
  }

  /// The innermost cause of a Foundation error.
  public static func reason(_ error: any Error) -> String {
    let bridged = error as NSError
    if let cause = bridged.userInfo[NSUnderlyingErrorKey] as? any Error { return reason(cause) }
    if bridged.domain == NSPOSIXErrorDomain {
      return String(cString: strerror(Int32(bridged.code)))
    }
    return bridged.userInfo[NSDebugDescriptionErrorKey] as? String ?? "\(error)"
  }

  /// Prints an error as one line on standard error, and exits with status 2.
  public static func exit(_ error: any Error, command: String) -> Never {
    try? FileHandle.standardError.write(
      contentsOf: Data("\(command): \(escaped("\(error)"))\n".utf8))
    Foundation.exit(2)
  }
}

/// `text` with each character that a terminal would obey written as an escape.
public func escaped(_ text: String) -> String {
  text.unicodeScalars.reduce(into: "") { result, scalar in
    let isObeyed =
      scalar.isASCII
      ? scalar.value < 0x20 || scalar.value == 0x7F
      : scalar.properties.isBidiControl
        || [.control, .lineSeparator, .paragraphSeparator].contains(
          scalar.properties.generalCategory)
    if isObeyed {
      result += scalar.escaped(asASCII: true)
    } else {
      result.unicodeScalars.append(scalar)
    }
  }
}
