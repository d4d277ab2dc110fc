#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  /// One row of a bar or an overlay. A touch that it has no use for goes through it.
  class FixedRowView: UIView {
    let content: RowContentView = RowContentView(frame: .zero)
    fileprivate let callback: Callback = Callback()
    fileprivate weak var presenter: ListPresenter?
    fileprivate var recognizer: UIGestureRecognizer?

    static func make(for path: ItemPath, binding: ListBinding) -> FixedRowView {
      let isIndex = binding.presenter.item(at: path)?.isIndex == true
      let view = isIndex ? IndexView(frame: .zero) : FixedRowView(frame: .zero)
      view.presenter = binding.presenter
      view.content.autoresizingMask = [.flexibleWidth, .flexibleHeight]
      view.addSubview(view.content)
      let recognizer = view.makeRecognizer()
      view.addGestureRecognizer(recognizer)
      view.recognizer = recognizer
      return view
    }

    func show(_ row: SnapshotRow, binding: ListBinding) {
      content.frame = bounds
      let isTarget = binding.driver.drag?.target == row.path
      backgroundColor = isTarget ? Tint.dropTarget.color : nil
      // The list is placed at every frame of a scroll.
      guard content.row?.isSameRender(as: row) != true else { return }
      binding.bind(content, to: row)
      content.backgroundColor = content.stateColor
      recognizer?.isEnabled = row.isSelectable || self is IndexView
    }

    fileprivate func makeRecognizer() -> UIGestureRecognizer {
      callback.body = { [weak self] in
        if let path = self?.content.row?.path { self?.presenter?.tap(path) }
      }
      return UITapGestureRecognizer(target: callback, action: Callback.selector)
    }

    override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
      let hit = super.hitTest(point, with: event)
      return (hit === self || hit === content) && recognizer?.isEnabled != true ? nil : hit
    }
  }

  /// The index, which a finger scrubs and VoiceOver adjusts.
  ///
  /// The system's own jumps to an estimated frame, and may ask for its titles only at a reload.
  private final class IndexView: FixedRowView {
    override func show(_ row: SnapshotRow, binding: ListBinding) {
      super.show(row, binding: binding)
      isAccessibilityElement = true
      accessibilityTraits = .adjustable
      accessibilityLabel = RowSummary.translated("Index")
      accessibilityValue = binding.driver.currentIndexTitle
    }

    override func accessibilityIncrement() { step(by: -1) }
    override func accessibilityDecrement() { step(by: 1) }

    private func step(by count: Int) {
      presenter?.driver.stepIndex(by: count)
      accessibilityValue = presenter?.driver.currentIndexTitle
    }

    override func makeRecognizer() -> UIGestureRecognizer {
      let press = UILongPressGestureRecognizer(target: callback, action: Callback.selector)
      press.minimumPressDuration = 0
      callback.body = { [weak self] in self?.scrub() }
      return press
    }

    private func scrub() {
      guard let presenter, let recognizer, let path = content.row?.path,
        let own = presenter.screen.item(at: path)?.frame
      else { return }
      let point = recognizer.location(in: self)
      let x = own.x + Double(point.x) - presenter.screen.listFrame.x
      let y = own.y + Double(point.y) - presenter.screen.listFrame.y
      switch recognizer.state {
      case .began: presenter.begin(.scrub, atX: x, y: y)
      case .changed: presenter.move(toX: x, y: y)
      default: presenter.endGesture()
      }
    }
  }
#endif
