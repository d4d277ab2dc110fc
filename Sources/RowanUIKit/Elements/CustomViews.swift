#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  extension UIView {
    /// What is first laid out inside an animation, such as a batch's, would grow from the corner.
    func layOutWithoutAnimation() {
      UIView.performWithoutAnimation { layoutIfNeeded() }
    }

    /// Whatever is nil is left to the view itself.
    func describe(as style: ElementStyle) {
      accessibilityLabel = style.accessibilityLabel
      accessibilityValue = style.accessibilityValue
      accessibilityHint = style.accessibilityHint
      accessibilityIdentifier = style.accessibilityID
    }
  }

  extension UIButton {
    /// A system button fades to a new title, which in a reused cell is a flash of the old one.
    func setTitleAtOnce(_ title: String, font: UIFont) {
      titleLabel?.font = font
      guard self.title(for: .normal) != title else { return }
      UIView.performWithoutAnimation { setTitle(title, for: .normal) }
      layOutWithoutAnimation()
    }
  }

  /// A loaded image, or an asset or a system symbol, or else the picture's fallback text.
  final class PictureView: UIImageView {
    private let fallback: UILabel = UILabel(frame: .zero)

    func show(_ values: ElementValues, font: UIFont) {
      let found = UIImage.assetOrSymbol(values.text)
      image =
        found?.isSymbolImage == true
        ? found?.applyingSymbolConfiguration(UIImage.SymbolConfiguration(font: font)) : found
      contentMode = .scaleAspectFit
      clipsToBounds = true
      fallback.text = values.placeholder
      fallback.font = font
      fallback.isHidden = image != nil
      if fallback.superview == nil { addSubview(fallback) }
    }

    func show(loaded: UIImage) {
      image = loaded
      contentMode = .scaleAspectFill
      fallback.isHidden = true
    }

    override func sizeThatFits(_ size: CGSize) -> CGSize {
      image?.size ?? fallback.sizeThatFits(size)
    }

    override func layoutSubviews() {
      super.layoutSubviews()
      fallback.frame = bounds
    }
  }

  /// A button that shows one choice, and opens a menu of them all.
  final class MenuButton: UIButton {
    private var send: BuiltInViews.Send = { _ in }
    private var shown: ElementValues?

    static func make(send: @escaping BuiltInViews.Send) -> MenuButton {
      let button = MenuButton(type: .system)
      button.send = send
      button.showsMenuAsPrimaryAction = true
      return button
    }

    func show(_ values: ElementValues, font: UIFont) {
      setTitleAtOnce("\(values.selection.map { values.options[$0] } ?? "") ▾", font: font)
      guard values != shown else { return }
      shown = values
      let choices = values.options.enumerated().map { index, title in
        UIAction(title: title, state: index == values.selection ? .on : .off) { [send] _ in
          send(.selection(index))
        }
      }
      menu = UIMenu(children: choices)
    }
  }

  /// A stepper for where UIKit has none.
  final class SegmentedStepper: UISegmentedControl {
    var values: ElementValues?

    static func make() -> SegmentedStepper {
      let control = SegmentedStepper(frame: .zero)
      control.isMomentary = true
      for (index, title) in ["−", "+"].enumerated() {
        control.insertSegment(withTitle: title, at: index, animated: false)
      }
      return control
    }

    var chosenValue: Double {
      guard let values else { return 0 }
      return values.number + (selectedSegmentIndex == 0 ? -values.step : values.step)
    }
  }

#endif
