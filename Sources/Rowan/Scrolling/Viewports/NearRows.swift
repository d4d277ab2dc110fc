/// Tells each `LazyRows` which of its rows are near the viewport.
///
/// A row comes near a little before it shows, and is released only when it is much further away, so
/// that small scrolls back and forth do not restart its work. That goes for every built row, whatever it was built for.
@MainActor
final class NearRows {
  /// Some rows of one flat section.
  typealias RowRange = (section: Int, rows: Range<Int>)

  /// The items within some distance of the viewport.
  struct Region {
    var rows: [RowRange]
    /// The flat sections whose headers and footers count, if those are lazy.
    var sections: [Int]
  }

  /// Some of one host's rows, and the path of each.
  private struct Share {
    let host: any LazyRowHost
    let indices: Range<Int>
    let path: (Int) -> ItemPath
  }

  /// Which of a host's rows are kept, and which are near.
  private struct Use {
    var kept: [Range<Int>] = []
    var near: Range<Int>?
  }

  private var hosts: [any LazyRowHost] = []

  var isEmpty: Bool { hosts.isEmpty }

  /// Has the next update visit hosts that may have built rows far from the viewport.
  func add(_ others: some Collection<any LazyRowHost>) {
    guard !others.isEmpty else { return }
    let known = Set(hosts.map { ObjectIdentifier($0) })
    hosts += others.filter { !known.contains(ObjectIdentifier($0)) }
  }

  /// Returns the items that have come near. `kept` must include `near`. The `active` rows, which the user is
  /// working with, count as near wherever they are.
  func update(near: Region, kept: Region, active: [RowPath], in snapshot: ListSnapshot)
    -> [ItemPath]
  {
    let active = Region(rows: active.map { ($0.section, $0.row..<$0.row + 1) }, sections: [])
    var uses: [ObjectIdentifier: Use] = [:]
    let known = exchange(&hosts, with: [])
    func note(_ share: Share, _ change: (inout Use) -> Void) {
      if uses[ObjectIdentifier(share.host)] == nil { hosts.append(share.host) }
      change(&uses[ObjectIdentifier(share.host), default: Use()])
    }
    for region in [kept, active] {
      Self.forEachShare(of: region, in: snapshot) { share in
        note(share) { $0.kept.append(share.indices) }
      }
    }
    for host in known { host.releaseRows(outside: uses[ObjectIdentifier(host)]?.kept ?? []) }

    // A lazy section stays built only once it has a row that is near, so each share is used as it is found.
    var arrivals: [ItemPath] = []
    Self.forEachShare(of: near, in: snapshot) { share in
      arrivals += share.host.bringNear(share.indices).map(share.path)
      note(share) { $0.near = $0.near?.spanning(share.indices) ?? share.indices }
    }
    Self.forEachShare(of: active, in: snapshot) {
      arrivals += $0.host.bringNear($0.indices).map($0.path)
    }

    for host in known where uses[ObjectIdentifier(host)] == nil { host.prefetch(around: nil) }
    for host in hosts {
      if let near = uses[ObjectIdentifier(host)]?.near { host.prefetch(around: near) }
    }
    return arrivals
  }

  private static func forEachShare(
    of region: Region, in snapshot: ListSnapshot, _ body: (Share) -> Void
  ) {
    for (section, rows) in region.rows {
      snapshot.records[section].rows.runs.forEachLazySlice(in: rows) { slice, position in
        guard let host = slice.run.host else { return }
        let start = position - slice.indices.lowerBound
        let own = (rows.lowerBound - start..<rows.upperBound - start).clamped(to: slice.indices)
        body(Share(host: host, indices: own) { .row(RowPath(section: section, row: start + $0)) })
      }
    }
    for index in region.sections {
      let section = snapshot.records.ref(at: index)
      for (item, path) in [
        (section.header, ItemPath.header(index)), (section.footer, .footer(index)),
      ] {
        guard case .lazy(let run, let own) = item, let host = run.host else { continue }
        body(Share(host: host, indices: own..<own + 1) { _ in path })
      }
    }
  }
}

extension Range<Int> {
  fileprivate func spanning(_ other: Range<Int>) -> Range<Int> {
    Swift.min(lowerBound, other.lowerBound)..<Swift.max(upperBound, other.upperBound)
  }
}
