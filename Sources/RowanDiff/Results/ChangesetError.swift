/// Why a set of edits does not fit the list that it was given.
public struct ChangesetError: Error, Hashable, CustomStringConvertible {
  /// The first edit that does not fit, and why.
  public let description: String

  init(_ reason: String) {
    description = "The changes do not fit the list: \(reason)."
  }
}
