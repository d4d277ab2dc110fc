extension ListSnapshot {
  /// The headers, rows and footers on one side of `path`, nearest first.
  package func items(after path: ItemPath, isForward: Bool) -> some Sequence<SnapshotRow> {
    let step = isForward ? 1 : -1
    // A section's stations run from -1, its header, to its row count, its footer.
    func rowCount(_ section: Int) -> Int { sections[section].rows.count }
    let start = (
      section: path.section,
      station: path.rowPath?.row ?? (path.isHeader ? -1 : rowCount(path.section))
    )
    let stations = sequence(first: start) { section, station in
      if (-1...rowCount(section)).contains(station + step) { return (section, station + step) }
      guard sections.indices.contains(section + step) else { return nil }
      return (section + step, isForward ? -1 : rowCount(section + step))
    }
    return stations.dropFirst().lazy.compactMap { section, station in
      self[RowPath(section: section, row: station)]
        ?? self[station < 0 ? .header(section) : .footer(section)]
    }
  }
}
