#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  /// A screen that shows one component in a collection view, and keeps it clear of the keyboard.
  ///
  /// ```swift
  /// let controller = ListViewController(TextLabel("Hello"))
  /// ```
  ///
  /// In a subclass, pass the component to `super.init`, and call `super` from `loadView` and `viewDidLayoutSubviews`.
  open class ListViewController: UIViewController {
    /// The view that shows the list.
    public let collectionView: UICollectionView
    /// The list's driver, through which you can replace the root.
    public let driver: ListDriver
    /// Called whenever the view has scrolled, as a delegate's `scrollViewDidScroll` is.
    public var onScroll: (@MainActor (UIScrollView) -> Void)? {
      get { adapter.onScroll }
      set { adapter.onScroll = newValue }
    }
    /// Hears all that the view tells its delegate about scrolling. It is held weakly, so it can be the controller.
    public var scrollDelegate: (any UIScrollViewDelegate)? {
      get { adapter.scrollDelegate }
      set { adapter.scrollDelegate = newValue }
    }

    private let adapter: CollectionAdapter
    #if !os(visionOS)
      private var keyboard: KeyboardAvoidance?
    #endif

    /// Creates a controller, and mounts the component.
    public init(_ root: some Component, registry: ViewRegistry = ViewRegistry()) {
      collectionView = ButtonScrollingView(
        frame: .zero, collectionViewLayout: UICollectionViewLayout())
      adapter = CollectionAdapter(root, registry: registry, in: collectionView)
      driver = adapter.start()
      super.init(nibName: nil, bundle: nil)
    }

    /// A component cannot come from a storyboard. Call `attach` on a view from there instead.
    @available(*, unavailable)
    public required init?(coder: NSCoder) { return nil }

    /// Fills the controller's view with the collection view. Any bars lie over that.
    open override func loadView() {
      view = UIView(frame: .zero)
      collectionView.frame = view.bounds
      view.addSubview(collectionView)
      setContentScrollView(collectionView, for: .all)
      collectionView.autoresizingMask = [.flexibleWidth, .flexibleHeight]
      collectionView.backgroundColor = .systemBackground
      collectionView.alwaysBounceVertical = true
      // By default, a view that scrolls only vertically ignores the safe area at its sides.
      collectionView.contentInsetAdjustmentBehavior = .always
      #if !os(visionOS)
        collectionView.keyboardDismissMode = .interactive
        keyboard = KeyboardAvoidance(collectionView, in: view, driver: driver)
      #endif
    }

    /// Keeps the list clear of the keyboard.
    open override func viewDidLayoutSubviews() {
      super.viewDidLayoutSubviews()
      #if !os(visionOS)
        keyboard?.update()
      #endif
    }
  }

  /// By default, a finger that has rested on a button can no longer scroll.
  private final class ButtonScrollingView: UICollectionView {
    override func touchesShouldCancel(in view: UIView) -> Bool {
      view is UIButton || super.touchesShouldCancel(in: view)
    }
  }
#endif
