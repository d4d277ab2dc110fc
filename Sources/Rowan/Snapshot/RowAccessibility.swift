/// What a screen reader says of a row, a header or a footer, and what it offers to do there.
///
/// The row's controls speak for themselves, and so do its elements that have an `onTap`, as buttons.
public struct RowAccessibility: Hashable, Sendable {
  /// The row's own accessibility label, or else what its labels and named pictures say.
  public let label: String
  /// Whether it is the header of a section.
  public let isHeader: Bool
  /// Whether it can be selected.
  public let isButton: Bool
  /// Whether it is selected, or has a check mark.
  public let isSelected: Bool
  /// Its actions, followed by "Move up" and "Move down" if it can be dragged. The driver performs them all.
  public internal(set) var actions: [RowAction]
}

extension SnapshotRow {
  /// What a screen reader makes of the row.
  ///
  /// - Complexity: O(*n*) for *n* elements.
  @MainActor public var accessibility: RowAccessibility {
    RowAccessibility(
      label: spokenLabel { _ in true },
      isHeader: path.isHeader, isButton: isSelectable,
      isSelected: isSelected || accessory == .checkmark,
      actions: actions + (isReorderable ? RowAction.moves : []))
  }

  /// The label, for a renderer that has some of the elements speak for themselves.
  @MainActor package func spokenLabel(including isIncluded: (ResolvedElement) -> Bool) -> String {
    let spoken = elements.filter { !$0.isControl && !$0.style.isInTappableStack && isIncluded($0) }
    return record.row.look.accessibilityLabel ?? ResolvedElement.spokenText(of: spoken)
  }
}
