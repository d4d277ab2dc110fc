#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  /// Sizes elements by asking a spare view of each kind.
  @MainActor
  final class ViewMeasurer: ElementMeasurer {
    let registry: ViewRegistry
    let traits: UITraitCollection
    let metrics: LayoutMetrics
    /// Holds the spare native views out of sight, since a view takes its traits from the one that it is in.
    weak var host: UIView?
    private var spares: [ResolvedElement.ViewKind: UIView] = [:]
    private let nativeSpares: UIView = UIView(frame: .zero)

    init(registry: ViewRegistry, traits: UITraitCollection) {
      var metrics = LayoutMetrics()
      metrics.scale = max(1, Double(traits.displayScale))
      // It rounds its answer, so it is asked about a large size.
      metrics.textScale =
        Double(UIFontMetrics(forTextStyle: .body).scaledValue(for: 100, compatibleWith: traits))
        / 100
      metrics.isRightToLeft = traits.layoutDirection == .rightToLeft
      (metrics.estimatedRowHeight, metrics.minimumRowHeight) = (44, 44)
      metrics.rowInsets = Insets(horizontal: 16, vertical: 6)
      metrics.spacing = Dimensions(width: 8, height: 4)
      self.registry = registry
      self.traits = traits
      self.metrics = metrics
    }

    /// Whether views and sizes would be the same under `other`.
    func suits(_ other: UITraitCollection) -> Bool {
      traits.preferredContentSizeCategory == other.preferredContentSizeCategory
        && traits.legibilityWeight == other.legibilityWeight
        && traits.displayScale == other.displayScale
        && traits.layoutDirection == other.layoutDirection
        && traits.userInterfaceIdiom == other.userInterfaceIdiom
    }

    func removeSpares() { nativeSpares.removeFromSuperview() }

    func size(of element: ResolvedElement, fitting width: Double) -> Dimensions {
      let view = spares[element.viewKind] ?? makeSpare(for: element)
      (view as? any NativeView)?.prepareForReuse()
      registry.update(view, to: element, traits: traits)
      let size = Self.size(of: view, showing: element, fitting: width)
      // A frame of zero would conflict with the view's own constraints.
      if !view.constraints.isEmpty {
        view.frame.size = CGSize(width: size.width, height: size.height)
      }
      return size
    }

    static func size(of view: UIView, showing element: ResolvedElement, fitting width: Double)
      -> Dimensions
    {
      // To UIKit, a width of zero means no limit.
      let limit = CGFloat(min(max(1, width), 100_000))
      let size =
        element.native != nil
        ? size(ofNative: view, fitting: limit)
        : view.sizeThatFits(CGSize(width: limit, height: 100_000))
      // Whole points leave room for the snapping of both edges, which would otherwise wrap a label.
      let natural = Double(size.width).rounded(.up)
      return Dimensions(width: element.kind.isElastic ? 120 : natural, height: Double(size.height))
    }

    private func makeSpare(for element: ResolvedElement) -> UIView {
      let view = registry.makeView(for: element, traits: traits) { _ in }
      spares[element.viewKind] = view
      guard element.native != nil else { return view }
      nativeSpares.isHidden = true
      nativeSpares.addSubview(view)
      host?.addSubview(nativeSpares)
      return view
    }

    private static func size(ofNative view: UIView, fitting limit: CGFloat) -> CGSize {
      if let content = (view as? ContentHost)?.content {
        return fittingSize(of: content, within: limit)
      }
      // A stack view has no constraints until its first pass.
      view.updateConstraintsIfNeeded()
      guard view.constraints.isEmpty else { return fittingSize(of: view, within: limit) }
      // A plain view answers with the size that it has, which for a spare one is zero.
      let fitted = view.sizeThatFits(CGSize(width: limit, height: 100_000))
      let intrinsic = view.intrinsicContentSize
      let size = CGSize(
        width: fitted.width > 0 ? fitted.width : max(0, intrinsic.width),
        height: fitted.height > 0 ? fitted.height : max(0, intrinsic.height))
      return size == .zero ? fittingSize(of: view, within: limit) : size
    }

    private static func fittingSize(of view: UIView, within limit: CGFloat) -> CGSize {
      // A required width is one that the view takes all of, so its own is asked for apart.
      let own = view.systemLayoutSizeFitting(UIView.layoutFittingCompressedSize)
      guard limit > 1, limit < 100_000 else { return own }
      let fitted = view.systemLayoutSizeFitting(
        CGSize(width: limit, height: 0), withHorizontalFittingPriority: .required,
        verticalFittingPriority: .fittingSizeLevel)
      return CGSize(width: min(own.width, limit), height: fitted.height)
    }

    /// A label's first line is at its top, and the one line of a button or a field in its middle.
    func firstBaseline(of element: ResolvedElement, fitting width: Double) -> Double? {
      guard [.label, .button, .textInput, .textArea].contains(element.kind) else { return nil }
      let font = element.style.font(for: traits)
      guard element.kind != .label else { return Double(font.ascender) }
      guard element.kind != .textArea else {
        return Double(TextAreaView.margin + font.ascender)
      }
      let spare = size(of: element, fitting: width).height - Double(font.lineHeight)
      return max(0, spare) / 2 + Double(font.ascender)
    }
  }
#endif
