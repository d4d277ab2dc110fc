/// A row's width that is not a ``Length``.
public struct RowWidth: Hashable, Sendable {
  fileprivate let value: ItemWidth

  /// As wide as the row's content where nothing need wrap, up to the width of the section.
  public static let content: RowWidth = RowWidth(value: .content)
}

/// A row's or a section's height that is not a fixed number.
public struct RowHeight: Hashable, Sendable {
  let share: Double

  /// A share of the viewport's height, where 1 is all of it.
  public static func viewport(_ share: Double) -> RowHeight { RowHeight(share: share) }

  /// All of the viewport's height, which is what the bars leave.
  public static let fill: RowHeight = .viewport(1)
}

/// What a row asks of its section's layout.
extension RowContent {
  /// Fixes the row's height, so that it is never measured.
  public func rowHeight(_ height: Double) -> Row {
    withOptions { options in
      if let height = options.check.optionalSize(height, "a height") {
        options.look.sizing.setHeight(height)
      }
    }
  }

  /// Makes the row's height follow the viewport's, as in `.rowHeight(.viewport(1))` for a page.
  ///
  /// Where there is no viewport, as in a `ListLayout` that you make yourself, the row sizes itself.
  public func rowHeight(_ height: RowHeight) -> Row {
    withOptions { options in
      guard options.check.accept(height.share, in: 0...100, "a share") == height.share else {
        return
      }
      options.look.sizing.height = nil
      options.look.sizing.viewportShare = height.share
    }
  }

  /// Sets the row's width in a flow, a grid or a carousel. In a masonry, `.fill` spans the columns.
  public func rowWidth(_ width: Length) -> Row { requesting(.length(width)) }

  /// Sets a fixed width for the row.
  @_disfavoredOverload
  public func rowWidth(_ width: Double) -> Row { rowWidth(.fixed(width)) }

  /// Lets the row's content decide its width, as in `.rowWidth(.content)` for a tag in a flow.
  public func rowWidth(_ width: RowWidth) -> Row { requesting(width.value) }

  /// Makes the row as wide as so many columns of a grid, up to all of them.
  ///
  /// It starts a new line if it does not fit. In a masonry, a row takes either one column or all.
  public func columnSpan(_ columns: Int) -> Row { requesting(.columns(columns)) }

  /// Gives the row a shape: its width divided by its height.
  ///
  /// A justified layout keeps the shape. In any other, the row's height follows from its width, or, if it has a
  /// height, the width of its content follows from that.
  public func rowAspectRatio(_ ratio: Double) -> Row {
    withOptions { options in
      let accepted = options.check.accept(ratio, in: 0.001...1_000, "an aspect ratio")
      options.look.sizing.aspectRatio = accepted == ratio ? ratio : nil
    }
  }

  private func requesting(_ width: ItemWidth) -> Row {
    withOptions { $0.look.sizing.width = width.checked(by: &$0.check) }
  }
}
