// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

public protocol UIConfigurationState {}

public struct UICellConfigurationState: UIConfigurationState {
  public var isHighlighted: Bool = false
  public var isSelected: Bool = false

  public init(traitCollection: UITraitCollection) {}
}

public protocol UIContentConfiguration {
  @MainActor func makeContentView() -> any UIView & UIContentView
  func updated(for state: any UIConfigurationState) -> Self
}

@MainActor public protocol UIContentView: NSObjectProtocol {
  var configuration: any UIContentConfiguration { get set }
  func supports(_ configuration: any UIContentConfiguration) -> Bool
}

public struct UIListContentConfiguration: UIContentConfiguration {
  public var text: String?
  public var secondaryText: String?
  public private(set) var standInState: UICellConfigurationState?

  public static func subtitleCell() -> UIListContentConfiguration { UIListContentConfiguration() }

  @MainActor public func makeContentView() -> any UIView & UIContentView {
    let view = UIListContentView(frame: .zero)
    view.configuration = self
    return view
  }

  public func updated(for state: any UIConfigurationState) -> Self {
    var updated = self
    updated.standInState = state as? UICellConfigurationState
    return updated
  }
}

/// Like any content view, it may have a fitting size and no constraints.
@MainActor open class UIListContentView: UIView, UIContentView {
  public var configuration: any UIContentConfiguration = UIListContentConfiguration() {
    didSet {
      let list = configuration as? UIListContentConfiguration
      precondition(list != nil, "The view does not support this configuration.")
      for view in subviews { view.removeFromSuperview() }
      for case let text? in [list?.text, list?.secondaryText] {
        let label = UILabel(frame: .zero)
        label.text = text
        addSubview(label)
      }
    }
  }

  public func supports(_ configuration: any UIContentConfiguration) -> Bool {
    configuration is UIListContentConfiguration
  }

  open override func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
    verticalFittingPriority: UILayoutPriority
  ) -> CGSize {
    CGSize(width: targetSize.width, height: CGFloat(16 + 20 * subviews.count))
  }
}
