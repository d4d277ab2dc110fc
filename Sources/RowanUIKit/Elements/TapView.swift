#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  /// The box of a link, or of an element that has an `onTap`. A control would keep its touch from the scroll view.
  final class TapView: UIView {
    private let callback: Callback = Callback()
    private let wash: UIView = UIView(frame: .zero)

    static func make(onTap: @escaping @MainActor () -> Void) -> TapView {
      let view = TapView(frame: .zero)
      view.callback.body = onTap
      view.addGestureRecognizer(
        UITapGestureRecognizer(target: view.callback, action: Callback.selector))
      view.isAccessibilityElement = true
      view.wash.isUserInteractionEnabled = false
      view.addSubview(view.wash)
      return view
    }

    override func accessibilityActivate() -> Bool {
      if isUserInteractionEnabled { callback.body() }
      return true
    }

    // None of these is passed on, so the row is not highlighted.
    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
      wash.frame = bounds
      wash.layer.cornerRadius = layer.cornerRadius
      wash.backgroundColor = .tertiarySystemFill
    }

    override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {}
    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
      wash.backgroundColor = nil
    }
    override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
      wash.backgroundColor = nil
    }
  }
#endif
