#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  /// An element that shows any `UIContentConfiguration`, such as that of Apple's list cells. It needs no registering.
  ///
  /// ```swift
  /// ConfiguredView(value: tree, plainText: tree.name) { _ in
  ///   var content = UIListContentConfiguration.subtitleCell()
  ///   content.text = tree.name
  ///   content.secondaryText = tree.latinName
  ///   return content
  /// }
  /// ```
  ///
  /// Its view is recycled among the elements of one type. The row is updated only when `value` changes, so put
  /// everything that the configuration shows in that.
  public struct ConfiguredView<Value: Equatable, Configuration: UIContentConfiguration> {
    /// What the view says, for tests and the terminal. VoiceOver reads the view itself.
    public let plainText: String?
    private let value: Value
    private let configure: @MainActor (ConfigurationContext) -> Configuration

    /// Creates an element.
    ///
    /// - Parameters:
    ///   - value: All that the configuration shows.
    ///   - plainText: What the view says, for tests and the terminal.
    ///   - configuration: Makes the configuration, each time that the element is measured or shown.
    public init(
      value: Value, plainText: String? = nil,
      configuration: @escaping @MainActor (ConfigurationContext) -> Configuration
    ) {
      self.value = value
      self.plainText = plainText
      configure = configuration
    }
  }

  extension ConfiguredView: NativeElement {
    /// Compares the values and the texts.
    public nonisolated static func == (lhs: Self, rhs: Self) -> Bool {
      lhs.value == rhs.value && lhs.plainText == rhs.plainText
    }
  }

  /// What a ``ConfiguredView`` knows of the view that it is about to fill.
  public struct ConfigurationContext {
    /// Changes whenever the view passes to another row or element. Drop any state that the view keeps then.
    public let id: Int
    /// Whether the row is highlighted or selected. The configuration is also `updated(for:)` this.
    public let state: UICellConfigurationState
    /// Call this when the view has changed its size by itself. The row is then measured again.
    public let sizeDidChange: @MainActor () -> Void
  }

  /// A ``ConfiguredView`` of any type.
  protocol ConfiguredElement {
    @MainActor func configuration(in context: ConfigurationContext) -> any UIContentConfiguration
  }

  extension ConfiguredView: ConfiguredElement {
    @MainActor func configuration(in context: ConfigurationContext) -> any UIContentConfiguration {
      configure(context)
    }
  }

  extension ResolvedElement {
    var configured: (any ConfiguredElement)? { native as? any ConfiguredElement }
  }
#endif
