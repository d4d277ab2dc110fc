// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

import Observation

public enum Edge {
  public struct Set: Sendable {
    public static let all: Set = Set()
  }
}

public struct UIHostingConfiguration<Content: View, Background: View>: UIContentConfiguration {
  fileprivate let content: Content
  fileprivate var margin: CGFloat = 11
  fileprivate var minimumHeight: CGFloat = 44

  public init(@ViewBuilder content: () -> Content) where Background == EmptyView {
    self.content = content()
  }

  public func margins(_ edges: Edge.Set = .all, _ length: CGFloat) -> Self {
    var copy = self
    copy.margin = length
    return copy
  }

  public func minSize(width: CGFloat? = nil, height: CGFloat? = nil) -> Self {
    var copy = self
    copy.minimumHeight = height ?? minimumHeight
    return copy
  }

  @MainActor public func makeContentView() -> any UIView & UIContentView { HostingView(self) }
  public func updated(for state: any UIConfigurationState) -> Self { self }
}

/// It has no constraints, measures as nothing outside a window, and tells no outer view of a new size.
private final class HostingView<Content: View, Background: View>: UIView, UIContentView {
  private var hosted: UIHostingConfiguration<Content, Background>
  private var resolved: Resolved?
  private let label: UILabel = UILabel(frame: .zero)

  init(_ configuration: UIHostingConfiguration<Content, Background>) {
    hosted = configuration
    super.init(frame: .zero)
    label.numberOfLines = 0
    addSubview(label)
    resolve()
  }

  required init?(coder: NSCoder) { return nil }

  var configuration: any UIContentConfiguration {
    get { hosted }
    set {
      guard let new = newValue as? UIHostingConfiguration<Content, Background> else {
        preconditionFailure("A new configuration must have the same generic types.")
      }
      hosted = new
      resolve()
    }
  }

  func supports(_ configuration: any UIContentConfiguration) -> Bool {
    configuration is UIHostingConfiguration<Content, Background>
  }

  private func resolve() {
    let again: @MainActor @Sendable () -> Void = { [weak self] in self?.resolve() }
    let new = withObservationTracking {
      Resolved(hosted.content)
    } onChange: {
      Task { await again() }
    }
    let (old, oldSize) = (resolved, label.sizeThatFits(bounds.size))
    resolved = new
    label.text = new.text
    if old == nil || old?.id != new.id { new.onAppear() }
    let size = label.sizeThatFits(bounds.size)
    // A view that takes the height that it is offered has no new size to report.
    if new.keepsOwnHeight && size != oldSize { new.onGeometryChange(size) }
  }

  override func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
    verticalFittingPriority: UILayoutPriority
  ) -> CGSize {
    guard window != nil else { return .zero }
    let size = label.sizeThatFits(targetSize)
    return CGSize(
      width: size.width, height: max(hosted.minimumHeight, size.height + 2 * hosted.margin))
  }
}
