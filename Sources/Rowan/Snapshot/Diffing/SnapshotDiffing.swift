import RowanStorage

extension Changeset {
  /// Finds the fewest edits between two snapshots.
  ///
  /// A section is updated when its header, its footer, its layout or its decorations change.
  ///
  /// - Complexity: O(*k*² log² *n*) for *k* edits between snapshots of one live list, and never
  ///   more than for arrays. Between two lists, it builds every lazy row that both have.
  @MainActor
  public init(from old: ListSnapshot, to new: ListSnapshot, options: DiffOptions = DiffOptions()) {
    if old.revision?.list === new.revision?.list || old.records.isEmpty || new.records.isEmpty {
      self.init(fromRecordsOf: old, to: new, options: options)
    } else {
      for snapshot in [old, new] { snapshot.readSources(limit: .max) }
      let read = ListSnapshot.withReadSources(old, new) ?? (old, new)
      self.init(fromRecordsOf: read.old, to: read.new.following(read.old), options: options)
    }

    let paths = PathFollower(self)
    self = updatingItems(at: old.itemsLosingInput(in: new, following: paths), following: paths)
  }

  /// The edits between what was rendered, whatever the user has done to the controls since.
  @MainActor
  init(fromRecordsOf old: ListSnapshot, to new: ListSnapshot, options: DiffOptions = DiffOptions())
  {
    let sections = SectionsPair(old: old.records, new: new.records) { RowRef.isUnchanged($0, $1) }
    let rows = SnapshotRows(old: old.records, new: new.records) { RowRef.isUnchanged($0, $1) }
    self.init(comparing: sections, rows: rows, options: options)
  }

  /// This changeset with an update for each of some items of the old list, if they survive.
  func updatingItems(at items: [ItemPath], following paths: PathFollower) -> Changeset {
    guard !items.isEmpty else { return self }
    var sectionUpdates: [Changes<Int>.Pair] = []
    var rowUpdates: [Changes<RowPath>.Pair] = []
    for path in items where !path.isFixed {
      guard let newPath = paths.newPath(of: path) else { continue }
      if let from = path.rowPath, let to = newPath.rowPath {
        rowUpdates.append(.init(from: from, to: to))
      } else {
        sectionUpdates.append(.init(from: path.section, to: newPath.section))
      }
    }
    return Changeset(sections: sections.updating(sectionUpdates), rows: rows.updating(rowUpdates))
  }
}

extension ListSnapshot {
  /// A control that has changed itself must be told what the model made of that, even if the
  /// answer is that nothing changed. Input that only `new` has is on screen already.
  func itemsLosingInput(in new: ListSnapshot, following paths: PathFollower) -> [ItemPath] {
    input.compactMap { path, input in
      guard let newPath = paths.newPath(of: path) else { return nil }
      return input.keys.contains { new.input[newPath]?[$0] == nil } ? path : nil
    }
  }
}

extension RowCounts {
  /// The row counts of two snapshots.
  ///
  /// - Complexity: O(*s*) for *s* sections.
  package init(old: ListSnapshot, new: ListSnapshot) {
    self.init(old: old.records.rowCounts, new: new.records.rowCounts)
  }
}
