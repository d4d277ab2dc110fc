/// Counts the secure fields that have been made or expanded, so that a list can tell that it has had one.
@MainActor
enum SecureFields {
  static var count: Int = 0
}
