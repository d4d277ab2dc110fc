/// What a list's sources have done since its last update.
struct SourceChanges {
  /// Whether any has changed. The old snapshot can then read no more of it, so a view needs the new one even if the
  /// changeset is empty.
  var hasRetiredVersion: Bool = false
  /// The built rows that have left a source. Only asking another can tell whether they have gone there.
  var departures: [(series: LazyRowsID, model: ObjectIdentifier, key: Key)] = []

  func keys(of model: ObjectIdentifier, leavingOtherThan series: LazyRowsID) -> [Key] {
    departures.filter { $0.model == model && $0.series != series }.map(\.key)
  }
}
