/// The edge of a list's view at which a ``ListBar`` lies.
public struct BarEdge: Hashable, Sendable {
  private let isTop: Bool

  /// Above the list.
  public static let top: Self = Self(isTop: true)
  /// Below the list, and above a keyboard.
  public static let bottom: Self = Self(isTop: false)
}

/// Where a ``ListOverlay`` lies, within the room that the bars leave.
public struct OverlayAlignment: Hashable, Sendable {
  /// The shares of the spare room that come before it, in the direction of reading and downwards.
  let across: Double
  let down: Double

  /// In the top corner where reading starts.
  public static let topLeading: Self = Self(across: 0, down: 0)
  /// In the middle of the top edge.
  public static let top: Self = Self(across: 0.5, down: 0)
  /// In the top corner where reading ends.
  public static let topTrailing: Self = Self(across: 1, down: 0)
  /// In the middle of the edge where reading starts.
  public static let leading: Self = Self(across: 0, down: 0.5)
  /// In the middle.
  public static let center: Self = Self(across: 0.5, down: 0.5)
  /// In the middle of the edge where reading ends.
  public static let trailing: Self = Self(across: 1, down: 0.5)
  /// In the bottom corner where reading starts.
  public static let bottomLeading: Self = Self(across: 0, down: 1)
  /// In the middle of the bottom edge.
  public static let bottom: Self = Self(across: 0.5, down: 1)
  /// In the bottom corner where reading ends.
  public static let bottomTrailing: Self = Self(across: 1, down: 1)
}

/// A row that does not scroll: one of a bar or an overlay.
struct FixedRow {
  enum Place: Hashable {
    case bar(BarEdge)
    case overlay(OverlayAlignment)

    var name: String {
      guard case .bar(let edge) = self else { return "overlay" }
      return edge == .top ? "top bar" : "bottom bar"
    }

    /// Top bars are read before the list, whose rank is zero. Overlays and bottom bars follow it.
    var readingRank: Int {
      guard case .bar(let edge) = self else { return 1 }
      return edge == .top ? -1 : 2
    }
  }

  /// No other row of the list ever has it.
  let path: ItemPath
  let place: Place
  let section: SectionID
  let record: RowRecord
}

extension ListSnapshot {
  /// The rows of the bars and the overlays: those of the top bars, the overlays and the bottom bars, each in
  /// the order of the tree.
  ///
  /// - Complexity: O(*n*) in those rows.
  package var fixedRows: [SnapshotRow] { fixed.map(row) }

  func row(_ fixed: FixedRow) -> SnapshotRow {
    SnapshotRow(
      .record(fixed.record), input: input[fixed.path] ?? [:], revision: revision,
      section: fixed.section, path: fixed.path)
  }
}
