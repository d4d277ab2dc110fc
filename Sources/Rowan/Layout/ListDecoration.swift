/// A patch of colour that is no item of the list: a background or a separator.
public struct ListDecoration: Hashable, Sendable, CustomStringConvertible {
  /// What a decoration is for. Later releases may add kinds.
  public struct Kind: Hashable, Sendable, CustomStringConvertible {
    /// The kind in words, such as `row background`.
    public let description: String

    /// It lies behind a section, and all that is nested there.
    public static let sectionBackground: Kind = Kind(description: "section background")
    /// It lies behind a row.
    public static let rowBackground: Kind = Kind(description: "row background")
    /// It is a line, one pixel thick, that follows a row. It may lie over that row's edge.
    public static let separator: Kind = Kind(description: "separator")
    /// It shows where a dragged section will go, or at which depth a node of an outline. It lies over all but what is dragged.
    public static let insertionLine: Kind = Kind(description: "insertion line")
  }

  /// What it is for.
  public let kind: Kind
  /// The flat section of its row, or the first flat part of its section.
  public let section: Int
  /// The position of its row in that section. Nil for a section's background.
  public let row: Int?
  /// Its frame, from the top left corner of the list's content.
  public private(set) var frame: Frame
  /// The part of its frame to draw, which is all of it unless a carousel's edge cuts it off.
  public private(set) var visibleFrame: Frame
  /// Its colour.
  public private(set) var tint: Tint
  /// The radius of its corners, which is at most half of its shorter side.
  public let cornerRadius: Double

  /// The decoration as `separator [0, 1] (0.0, 43.5, 320.0, 0.5)` or `section background 0 (…)`.
  public var description: String {
    "\(kind) \(row.map { "\(RowPath(section: section, row: $0))" } ?? "\(section)") \(frame)"
  }

  fileprivate init(
    _ kind: Kind, _ look: Background, section: Int, row: Int?, area: ListGeometry.Area
  ) {
    self.kind = kind
    self.section = section
    self.row = row
    frame = area.frame
    visibleFrame = area.visibleFrame
    tint = look.tint
    cornerRadius = min(look.cornerRadius, min(frame.width, frame.height) / 2)
  }

  init(insertionLine line: Frame, section: Int) {
    kind = .insertionLine
    self.section = section
    row = nil
    frame = line
    visibleFrame = line
    tint = .accent
    cornerRadius = 0
  }

  /// This decoration elsewhere, and faded.
  func showing(_ frame: Frame, visibleFrame: Frame, opacity: Double) -> ListDecoration {
    var moved = self
    moved.frame = frame
    moved.visibleFrame = visibleFrame
    moved.tint = tint.opacity(opacity)
    return moved
  }
}

extension ListLayout {
  /// The backgrounds and separators that overlap `area`, in the order in which to draw them: the
  /// sections' backgrounds from the outermost, then the rows', then the separators.
  ///
  /// Draw the backgrounds under the items, and the separators under only the sticky headers.
  ///
  /// - Complexity: O(log *n*) for each item in the area, and for the search.
  public func decorations(in area: Frame) -> [ListDecoration] {
    let band = Band(minY: area.y, maxY: area.maxY)
    let sections = geometry.sectionsWithBackground(in: band).compactMap {
      background(ofSection: $0)
    }
    let rows = geometry.placements(.withHeight, in: band).compactMap { item in
      item.path.rowPath.flatMap { background(ofRow: $0) }
    }
    let separators = geometry.separators(in: band).map {
      ListDecoration(.separator, .separator, section: $0.section, row: $0.row, area: $0.area)
    }
    return (sections + rows + separators).filter {
      let shown = $0.visibleFrame
      return shown.y < area.maxY && shown.maxY > area.y && shown.overlapsAcross(area)
        && shown.width > 0 && shown.height > 0
    }
  }

  package func separator(after path: RowPath) -> ListDecoration? {
    geometry.separator(afterRow: path.row, in: path.section).map {
      ListDecoration(.separator, .separator, section: path.section, row: path.row, area: $0)
    }
  }

  package func background(ofSection index: Int) -> ListDecoration? {
    guard let look = snapshot.records.ref(at: index).background,
      let area = geometry.area(ofSection: index, withNested: true)
    else { return nil }
    return ListDecoration(.sectionBackground, look, section: index, row: nil, area: area)
  }

  /// This builds a lazy row.
  package func background(ofRow path: RowPath) -> ListDecoration? {
    guard let look = snapshot[path]?.record.row.options?.value.look.background,
      let area = geometry.placement(of: ItemPath.row(path).address)?.area
    else { return nil }
    return ListDecoration(.rowBackground, look, section: path.section, row: path.row, area: area)
  }
}

extension Background {
  fileprivate static var separator: Background { Background(tint: .separator, cornerRadius: 0) }
}
