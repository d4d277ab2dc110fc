/// How a section places its rows and nested sections.
///
/// The header and footer span the section. The insets lie between them and the rows.
public struct SectionLayout: Hashable, Sendable {
  enum Kind: Hashable {
    case stack, flow
    case grid(columns: Int)
    case adaptiveGrid(minimumWidth: Double)
  }

  private(set) var kind: Kind
  private(set) var spacing: Double
  private(set) var lineSpacing: Double
  private(set) var insets: Insets
  package var width: Length?
  package var hasStickyHeader: Bool = false

  /// Each row below the last, at the full width.
  public static func stack(spacing: Double = 0, insets: Insets = 0) -> SectionLayout {
    SectionLayout(kind: .stack, spacing: 0, lineSpacing: spacing, insets: insets)
  }

  /// Rows and nested sections side by side at their own widths, wrapping when a line is full.
  ///
  /// A ratio allows for the spacing, so three thirds always fit one line.
  public static func flow(spacing: Double = 0, lineSpacing: Double? = nil, insets: Insets = 0)
    -> SectionLayout
  {
    SectionLayout(
      kind: .flow, spacing: spacing, lineSpacing: lineSpacing ?? spacing, insets: insets)
  }

  /// A fixed number of equal columns.
  public static func grid(
    columns: Int, spacing: Double = 0, lineSpacing: Double? = nil, insets: Insets = 0
  ) -> SectionLayout {
    var layout = flow(spacing: spacing, lineSpacing: lineSpacing, insets: insets)
    layout.kind = .grid(columns: columns)
    return layout
  }

  /// As many equal columns as fit at `minimumWidth` or wider.
  public static func grid(
    minimumWidth: Double, spacing: Double = 0, lineSpacing: Double? = nil, insets: Insets = 0
  ) -> SectionLayout {
    var layout = flow(spacing: spacing, lineSpacing: lineSpacing, insets: insets)
    layout.kind = .adaptiveGrid(minimumWidth: minimumWidth)
    return layout
  }

  /// This layout with every unusable number replaced.
  package func checked(by check: inout SizeCheck) -> SectionLayout {
    var layout = self
    layout.spacing = check.size(spacing, "a spacing")
    layout.lineSpacing = check.size(lineSpacing, "a spacing")
    layout.insets = insets.map { check.size($0, "an inset") }
    layout.width = width.map { check.length($0, "a width") }
    switch kind {
    case .stack, .flow: break
    case .grid(let columns):
      let count = check.accept(Double(columns), in: 1...SizeCheck.limit, "a column count")
      layout.kind = .grid(columns: Int(count))
    case .adaptiveGrid(let minimum):
      let width = check.accept(minimum, in: 1...SizeCheck.limit, "a column width")
      layout.kind = .adaptiveGrid(minimumWidth: width)
    }
    return layout
  }
}
