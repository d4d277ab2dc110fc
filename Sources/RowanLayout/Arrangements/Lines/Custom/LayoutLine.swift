/// One line of a ``LineLayout``, while it is being arranged.
///
/// Frames count from the line's top leading corner. The line is as tall as its lowest item.
public struct LayoutLine {
  /// The width between the section's insets, which is never zero.
  public let width: Double
  /// The index of the line's first item among the section's rows.
  public let firstIndex: Int
  /// Whether the ``remaining`` items are the section's last.
  ///
  /// They are not where the reader scrolls up after a jump, and this line must end where one that has already
  /// shown starts. A layout that stretches every line but the last should stretch this one too.
  public let reachesEnd: Bool

  private(set) var frames: [Frame] = []
  private let endIndex: Int
  private let sizer: RowSizer
  private let grid: PixelGrid

  init(for rows: Range<Int>, width: Int, sizer: RowSizer, grid: PixelGrid) {
    self.width = grid.points(width)
    firstIndex = rows.lowerBound
    endIndex = rows.upperBound
    reachesEnd = rows.upperBound == sizer.count
    self.sizer = sizer
    self.grid = grid
  }

  /// How many more items the line may take. Each ``add(_:)`` leaves one fewer.
  public var remaining: Int { endIndex - firstIndex - frames.count }

  /// Places the next item. This does nothing if none remains.
  public mutating func add(_ frame: Frame) {
    if remaining > 0 { frames.append(frame) }
  }

  /// The item that will be placed next, or one that many items after it. Nil if none remains there.
  public func item(ahead offset: Int = 0) -> Item? {
    guard (0..<remaining).contains(offset) else { return nil }
    return Item(
      index: firstIndex + frames.count + offset, lineWidth: width, sizer: sizer, grid: grid)
  }
}

extension LayoutLine {
  /// A row that has yet to be placed. Reading any of its sizes builds a lazy row.
  ///
  /// While Rowan only makes estimates, no row is built or measured. Its sizes are then guesses, or nil.
  public struct Item {
    /// Its index among the section's rows.
    public let index: Int
    fileprivate let lineWidth: Double
    fileprivate let sizer: RowSizer
    fileprivate let grid: PixelGrid

    /// What its `rowAspectRatio` says, if it has one.
    public var aspectRatio: Double? { sizer.box(of: index).request.aspectRatio }

    /// What its `columnSpan` says, or else 1.
    public var columnSpan: Int {
      if case .columns(let span) = sizer.box(of: index).request.width { span } else { 1 }
    }

    /// What its `rowWidth` comes to on this line, if it has one.
    public var requestedWidth: Double? {
      switch sizer.box(of: index).request.width {
      case .length(let length): length.resolved(in: lineWidth).map { min($0, lineWidth) }
      case .content: naturalWidth
      case .columns, nil: nil
      }
    }

    /// The width of its content where nothing need wrap, up to that of the line.
    ///
    /// - Complexity: O(*n*) for *n* elements, the first time.
    public var naturalWidth: Double {
      let width = sizer.measuredRequest(of: index).naturalWidth
      return grid.points(width.pixels(within: grid.pixels(lineWidth)))
    }

    /// Its height at a width: what its `rowHeight` or `rowAspectRatio` gives, or else that of its content.
    ///
    /// - Complexity: O(*n*) for *n* elements, unless it was last measured at this width.
    public func height(atWidth width: Double) -> Double {
      guard (0...SizeCheck.limit).contains(width) else { return .nan }
      return grid.points(sizer.height(of: index, atWidth: grid.pixels(within: width)))
    }
  }
}
