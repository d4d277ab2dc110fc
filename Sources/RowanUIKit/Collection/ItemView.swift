#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  /// What fills a collection view's cell, header or footer: a background, a swipe's buttons, and the row.
  final class ItemView: UIView {
    let content: RowContentView = RowContentView(frame: .zero)

    private var item: PresentedItem?
    private var pageColor: UIColor?
    /// Each is made for one action, and kept for as long as the swipe shows that.
    private var buttons: [(action: RowAction, view: UIButton)] = []
    private let slider: UIView = UIView(frame: .zero)

    var coversOthers: Bool { item?.isSticky == true || item?.isLifted == true }

    /// The one that fills a view, made on first use.
    static func filling(_ host: UIView) -> ItemView {
      if let existing = host.subviews.lazy.compactMap({ $0 as? ItemView }).first { return existing }
      let view = ItemView(frame: host.bounds)
      view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
      view.slider.addSubview(view.content)
      view.addSubview(view.slider)
      host.addSubview(view)
      return view
    }

    func show(
      _ item: PresentedItem, pageColor: UIColor?,
      press: @escaping @MainActor (PresentedItem.Button) -> Void
    ) {
      self.item = item
      self.pageColor = pageColor
      showButtons(of: item, press: press)
      paint()
      clipsToBounds = item.swipeOffset != 0
      layer.shadowOpacity = item.isLifted ? 0.25 : 0
      layer.shadowRadius = 10
      clip(to: item)
      setNeedsLayout()
    }

    override func layoutSubviews() {
      super.layoutSubviews()
      slider.frame = bounds.offsetBy(dx: CGFloat(item?.swipeOffset ?? 0), dy: 0)
      content.frame = bounds
      for (button, place) in zip(buttons, item?.buttons ?? []) {
        button.view.frame = CGRect(place.frame)
      }
    }

    func setHighlighted(_ isHighlighted: Bool) {
      content.isHighlighted = isHighlighted
      paint()
    }

    private func paint() {
      guard let item else { return }
      slider.backgroundColor = item.background?.tint.color ?? (coversOthers ? pageColor : nil)
      content.backgroundColor =
        item.isDropTarget ? Tint.dropTarget.color : content.stateColor
      for view in [slider, content] {
        view.layer.cornerRadius = CGFloat(item.background?.cornerRadius ?? 0)
      }
    }

    private func clip(to item: PresentedItem) {
      guard item.visibleFrame != item.frame else { return mask = nil }
      let window = mask ?? UIView(frame: .zero)
      window.backgroundColor = .black
      window.frame = CGRect(item.visibleFrame).offsetBy(
        dx: CGFloat(-item.frame.x), dy: CGFloat(-item.frame.y))
      mask = window
    }

    private func showButtons(
      of item: PresentedItem, press: @escaping @MainActor (PresentedItem.Button) -> Void
    ) {
      guard buttons.map(\.action) != item.buttons.map(\.action) else { return }
      for old in buttons { old.view.removeFromSuperview() }
      buttons = item.buttons.map { button in
        let view = Self.makeButton(for: button.action)
        view.addAction(UIAction { _ in press(button) }, for: .primaryActionTriggered)
        insertSubview(view, at: 0)
        return (button.action, view)
      }
    }

    private static func makeButton(for action: RowAction) -> UIButton {
      var configuration = UIButton.Configuration.plain()
      configuration.title = action.title
      configuration.image = action.image
      configuration.imagePlacement = .top
      configuration.titleLineBreakMode = .byClipping
      configuration.baseForegroundColor = .white
      configuration.contentInsets = .zero
      configuration.buttonSize = .small
      let button = UIButton(configuration: configuration, primaryAction: nil)
      button.backgroundColor =
        action.tint?.color ?? (action.isDestructive ? .systemRed : .systemGray)
      button.clipsToBounds = true
      return button
    }
  }

  /// A cell that shows when it is pressed.
  final class CollectionCell: UICollectionViewCell {
    override var isHighlighted: Bool {
      didSet { ItemView.filling(contentView).setHighlighted(isHighlighted) }
    }
  }
#endif
