/// A ``ListSection`` or a ``LazySections``. On the second, each of these modifiers is for every section.
public protocol SectionComponent: Component {
  /// Not public API.
  var _attributes: _SectionAttributes { get set }
}

extension SectionComponent {
  /// Keeps the header in view, below those of the sections around it, until the section ends.
  public func stickyHeader(_ isSticky: Bool = true) -> Self {
    changing { $0.layout.hasStickyHeader = isSticky }
  }

  /// Lets the header slide up until `height` of its bottom is left, and keeps that in view until the section ends.
  ///
  /// Nothing is laid out again as it slides. A ratio is one of the header's own height.
  public func stickyHeader(collapsingTo height: Length) -> Self {
    stickyHeader().changing { $0.layout.collapsedHeight = height }
  }

  /// The same for a height that is computed.
  @_disfavoredOverload
  public func stickyHeader(collapsingTo height: Double) -> Self {
    stickyHeader(collapsingTo: .fixed(height))
  }

  /// Keeps the footer in view, above those of the sections around it, from when the section starts.
  public func stickyFooter(_ isSticky: Bool = true) -> Self {
    changing { $0.layout.hasStickyFooter = isSticky }
  }

  /// Sets the section's width where it is nested in a flow, a grid or a carousel. In a masonry,
  /// `.fill` spans the columns.
  public func width(_ width: Length) -> Self { changing { $0.layout.width = .length(width) } }

  /// Sets a fixed width for the section.
  @_disfavoredOverload
  public func width(_ width: Double) -> Self { self.width(.fixed(width)) }

  /// Makes the section as wide as so many columns of the grid that it is nested in.
  public func columnSpan(_ columns: Int) -> Self {
    changing { $0.layout.width = .columns(columns) }
  }

  /// Colours the whole section, with its header, its footer and all that is nested in it, as a
  /// ``ListDecoration``. Nil is none.
  ///
  /// For a margin around it, or a header above it, nest it in a section that has those.
  public func background(_ tint: Tint?, cornerRadius: Double = 0) -> Self {
    changing { attributes in
      attributes.background = tint.map { Background(tint: $0, cornerRadius: cornerRadius) }
      attributes.layout.hasBackground = tint != nil
    }
  }

  /// Draws a line between the section's own rows, and none after the last, as a ``ListDecoration``.
  ///
  /// The line starts `inset` from a row's leading edge, or in a carousel, from its top.
  public func separators(inset: Double = 0) -> Self {
    changing { $0.layout.separatorInset = inset }
  }

  func changing(_ change: (inout _SectionAttributes) -> Void) -> Self {
    var section = self
    change(&section._attributes)
    return section
  }
}

/// Not public API. It is all that a section has but its rows.
public struct _SectionAttributes {
  var key: Key?
  var header: Row?
  var footer: Row?
  var layout: SectionLayout
  var background: Background?
  /// Boxed, since most sections have none.
  var handlers: Boxed<SectionHandlers>?
}
