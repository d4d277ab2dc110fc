#if canImport(SwiftUI) && canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import RowanUIKit
  import SwiftUI
  import UIKit

  /// A Rowan list as a SwiftUI view.
  ///
  /// ```swift
  /// struct TreesView: View {
  ///   let names: [String]
  ///
  ///   var body: some View { RowanList(Each(names, id: \.self) { TextLabel($0) }) }
  /// }
  /// ```
  ///
  /// Each new component replaces the last and keeps its state. Nothing of it is rendered or run during SwiftUI's
  /// own update, so its effects and handlers are free to change SwiftUI's state.
  public struct RowanList<Root: Component>: View {
    private let host: ListHost<Root>

    /// Creates a view that fills the room that it is given. Only the first `registry` counts.
    public init(_ root: Root, registry: ViewRegistry = ViewRegistry()) {
      host = ListHost(root: root, registry: registry)
    }

    /// The list reaches under the bars and the keyboard, and keeps its rows clear of them by itself.
    public var body: some View { host.ignoresSafeArea() }
  }

  private struct ListHost<Root: Component>: UIViewControllerRepresentable {
    let root: Root
    let registry: ViewRegistry

    /// A controller renders its first root at once, so it starts with none.
    func makeUIViewController(context: Context) -> ListViewController {
      ListViewController(Root?.none, registry: registry)
    }

    /// The driver renders the root in the next turn.
    func updateUIViewController(_ controller: ListViewController, context: Context) {
      let isAnimated =
        controller.viewIfLoaded?.window != nil && !context.transaction.disablesAnimations
      withListAnimation(isAnimated) { controller.driver.setRoot(root) }
    }

    /// Releasing the list runs its effects' clean-ups, so that waits for the next turn too.
    static func dismantleUIViewController(_ controller: ListViewController, coordinator: ()) {
      Task { withExtendedLifetime(controller) {} }
    }
  }
#endif
