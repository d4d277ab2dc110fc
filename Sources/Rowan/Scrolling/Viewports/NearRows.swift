/// Tells each `LazyRows` which of its rows are near the viewport.
///
/// A row comes near a little before it shows, and is released only when it is much further away, so
/// that small scrolls back and forth do not restart its work.
@MainActor
final class NearRows {
  /// Some rows of one flat section.
  typealias RowRange = (section: Int, rows: Range<Int>)

  private typealias Share = (host: any LazyRowHost, rows: Range<Int>, section: Int, start: Int)

  private var hosts: [any LazyRowHost] = []

  /// Returns the rows that have come near. `kept` must include `near`.
  func update(near: [RowRange], kept: [RowRange], in snapshot: ListSnapshot) -> [RowPath] {
    let known = hosts
    var keptRows: [ObjectIdentifier: [Range<Int>]] = [:]
    hosts = []
    for share in Self.shares(of: kept, in: snapshot) {
      if keptRows[ObjectIdentifier(share.host)] == nil { hosts.append(share.host) }
      keptRows[ObjectIdentifier(share.host), default: []].append(share.rows)
    }
    for host in known { host.releaseRows(outside: keptRows[ObjectIdentifier(host)] ?? []) }

    var arrivals: [RowPath] = []
    for share in Self.shares(of: near, in: snapshot) {
      for row in share.host.bringNear(share.rows) {
        arrivals.append(RowPath(section: share.section, row: share.start + row))
      }
    }
    return arrivals
  }

  var isEmpty: Bool { hosts.isEmpty }

  private static func shares(of ranges: [RowRange], in snapshot: ListSnapshot) -> [Share] {
    var shares: [Share] = []
    for (section, rows) in ranges {
      snapshot.records[section].rows.forEachLazySlice(in: rows) { slice, position in
        guard let host = slice.run.host else { return }
        let start = position - slice.indices.lowerBound
        let own = (rows.lowerBound - start..<rows.upperBound - start).clamped(to: slice.indices)
        shares.append((host, own, section, start))
      }
    }
    return shares
  }
}
