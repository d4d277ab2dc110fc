#if canImport(SwiftUI) && canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import RowanUIKit
  import SwiftUI
  import UIKit

  /// A SwiftUI view as an element of a row.
  ///
  /// ```swift
  /// Row {
  ///   TextLabel("Height").grow()
  ///   HostedView(value: metres) { Text("\(metres) m") }
  /// }
  /// ```
  ///
  /// The row is updated when `value` changes, and measured again when the view changes its own size. The view's
  /// `@State` lasts only while its row is on screen, so keep in the model or a hook whatever must outlast a scroll.
  public struct HostedView<Value: Equatable, Content: View>: Element {
    private let value: Value
    private let plainText: String?
    private let content: @MainActor () -> Content

    /// Creates an element.
    ///
    /// - Parameters:
    ///   - value: All that the view shows, apart from the observable models that it reads in its own body.
    ///   - plainText: What the view says, for tests and the terminal.
    ///   - content: The view. It is also built out of sight, to be measured.
    public init(
      value: Value, plainText: String? = nil,
      @ViewBuilder content: @escaping @MainActor () -> Content
    ) {
      self.value = value
      self.plainText = plainText
      self.content = content
    }

    /// A hosting configuration, with no margins of its own.
    public var body: some Element {
      ConfiguredView(value: value, plainText: plainText) { [content] context in
        UIHostingConfiguration { RecycledContent(content: content(), context: context) }
          .margins(.all, 0)
          .minSize(width: 0, height: 0)
      }
    }
  }

  /// Starts afresh in each row that its view passes to, and tells the row of each new size.
  private struct RecycledContent<Content: View>: View {
    let content: Content
    let context: ConfigurationContext

    var body: some View {
      content
        .fixedSize(horizontal: false, vertical: true)
        .onGeometryChange(
          for: CGSize.self, of: { @Sendable proxy in proxy.size },
          action: { _ in context.sizeDidChange() }
        )
        .ignoresSafeArea()
        .id(context.id)
    }
  }
#endif
