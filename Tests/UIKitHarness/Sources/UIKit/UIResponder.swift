// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

/// Apple's has the accessibility members from `NSObject`.
@MainActor open class UIResponder: NSObject {
  private static weak var current: UIResponder?

  open var accessibilityLabel: String?
  open var accessibilityValue: String?
  open var accessibilityHint: String?
  open var accessibilityIdentifier: String?
  open var isAccessibilityElement: Bool = false
  open var accessibilityTraits: UIAccessibilityTraits = []
  open var accessibilityElements: [Any]?
  open var accessibilityCustomActions: [UIAccessibilityCustomAction]?
  open var next: UIResponder? { nil }
  open var isFirstResponder: Bool { Self.current === self }

  open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {}
  open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {}
  open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {}
  open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {}

  open func accessibilityActivate() -> Bool { false }
  open func accessibilityIncrement() {}
  open func accessibilityDecrement() {}
  open func accessibilityElementDidBecomeFocused() {}

  @discardableResult
  open func becomeFirstResponder() -> Bool {
    precondition(UIView.layoutDepth == 0, "The keyboard's notice would re-enter this layout pass.")
    guard !isFirstResponder, canBecomeFirstResponder else { return isFirstResponder }
    Self.current?.resignFirstResponder()
    Self.current = self
    reloadInputViews()
    editingDidChange(isEditing: true)
    return true
  }

  @discardableResult
  open func resignFirstResponder() -> Bool {
    guard isFirstResponder else { return false }
    Self.current = nil
    editingDidChange(isEditing: false)
    return true
  }

  open var canBecomeFirstResponder: Bool { false }
  open func reloadInputViews() {}

  func editingDidChange(isEditing: Bool) {}

  static func isFocused(within view: UIView) -> Bool {
    (current as? UIView)?.isDescendant(of: view) == true
  }

  static func resign(within view: UIView) {
    if isFocused(within: view) { current?.resignFirstResponder() }
  }
}
