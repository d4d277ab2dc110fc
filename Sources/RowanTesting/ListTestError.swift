/// A failed look-up, expectation or list view rule.
///
/// The kit throws rather than report, so that it fails a test under any framework.
public struct ListTestError: Error, Hashable, CustomStringConvertible {
  /// What went wrong, and what is there instead.
  public let description: String

  init(_ description: String) {
    self.description = description
  }
}
