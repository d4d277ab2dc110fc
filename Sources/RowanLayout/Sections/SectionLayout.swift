/// How a section places its rows and nested sections.
///
/// The header and footer span the section. The insets lie between them and the rows.
public struct SectionLayout: Hashable, Sendable {
  enum Columns: Hashable {
    case count(Int)
    case minimumWidth(Double)
  }

  struct FlowOptions: Hashable {
    var columns: Columns
    let hasEqualHeights: Bool
  }

  struct CarouselOptions: Hashable {
    var itemWidth: Length?
    var lines: Int
    let snaps: Bool
  }

  enum Kind: Hashable {
    case stack
    case flow(FlowOptions)
    case masonry(Columns)
    case carousel(CarouselOptions)
    case lines(AnyLineLayout)
  }

  private(set) var kind: Kind
  private(set) var spacing: Double
  private(set) var lineSpacing: Double
  private(set) var insets: Insets
  package var width: ItemWidth?
  package var hasStickyHeader: Bool = false
  /// How much of a sticky header is left once it has slid up. A ratio is one of its own height.
  package var collapsedHeight: Length?
  package var hasStickyFooter: Bool = false
  /// A ratio is one of the viewport's height.
  package var minHeight: Length?
  package var hasBackground: Bool = false
  /// Nil if the section has no separators.
  package var separatorInset: Double?

  init(_ kind: Kind, spacing: Double, lineSpacing: Double?, insets: Insets) {
    self.kind = kind
    self.spacing = spacing
    self.lineSpacing = lineSpacing ?? spacing
    self.insets = insets
  }

  var carousel: CarouselOptions? { if case .carousel(let options) = kind { options } else { nil } }
  var isMasonry: Bool { if case .masonry = kind { true } else { false } }

  /// Whether an item may follow another across the section, and not below it.
  package var runsSideways: Bool { kind != .stack && !isMasonry }
  package var isCarousel: Bool { carousel != nil }
  /// Whether it is a carousel of one line.
  package var isOneLine: Bool { carousel?.lines == 1 }
  /// Whether moving one item can put any other in its place.
  package var reflows: Bool { kind != .stack && !isOneLine }

  package var isStack: Bool { kind == .stack }

  /// This layout with every unusable number replaced.
  package func checked(by check: inout SizeCheck) -> SectionLayout {
    var layout = self
    layout.spacing = check.size(spacing, "a spacing")
    layout.lineSpacing = check.size(lineSpacing, "a spacing")
    layout.insets = insets.map { check.size($0, "an inset") }
    layout.width = width?.checked(by: &check)
    layout.collapsedHeight = collapsedHeight.map { check.length($0, "a collapsed height") }
    layout.minHeight = minHeight.map { check.length($0, "a minimum height") }
    layout.separatorInset = separatorInset.map { check.size($0, "a separator inset") }
    switch kind {
    case .stack: break
    case .flow(var options):
      options.columns = options.columns.checked(by: &check, limit: Int(SizeCheck.limit))
      layout.kind = .flow(options)
    case .masonry(let columns):
      layout.kind = .masonry(columns.checked(by: &check, limit: MasonryColumns.limit))
    case .carousel(var options):
      options.itemWidth = options.itemWidth.map { check.length($0, "an item width") }
      options.lines = check.count(options.lines, limit: CarouselColumns.lineLimit, "a line count")
      layout.kind = .carousel(options)
    case .lines(let lines):
      guard let justified = lines.base as? JustifiedLayout else { break }
      layout.kind = .lines(AnyLineLayout(justified.checked(by: &check)))
    }
    return layout
  }
}

extension SectionLayout.Columns {
  fileprivate func checked(by check: inout SizeCheck, limit: Int) -> Self {
    switch self {
    case .count(let count): .count(check.count(count, limit: limit, "a column count"))
    case .minimumWidth(let width):
      .minimumWidth(check.accept(width, in: 1...SizeCheck.limit, "a column width"))
    }
  }
}
