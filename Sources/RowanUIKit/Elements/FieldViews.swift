#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  /// A text field whose Return key leaves the focus to Rowan, if it has a `returnKey`.
  final class TextInputView: UITextField, UITextFieldDelegate {
    private var send: BuiltInViews.Send = { _ in }
    private var traits: InputTraits?

    static func make(send: @escaping BuiltInViews.Send) -> TextInputView {
      let field = TextInputView(frame: .zero)
      field.send = send
      field.delegate = field
      field.borderStyle = .roundedRect
      return field
    }

    func show(_ element: ResolvedElement, traits: UITraitCollection) {
      let (values, style) = (element.values, element.style)
      // Setting the same text again would move the cursor, and end a composed character.
      if text != values.text { text = values.text }
      if isSecureTextEntry != values.isSecure { isSecureTextEntry = values.isSecure }
      placeholder = values.placeholder
      font = style.font(for: traits)
      textColor = style.textColor

      let new = InputTraits(style)
      guard exchange(&self.traits, with: new) != new else { return }
      keyboardType = new.keyboard
      textContentType = new.content
      returnKeyType = new.returnKey
      autocapitalizationType = new.capitalization
      autocorrectionType = new.correction
      if isFirstResponder { reloadInputViews() }
    }

    /// Ending the editing here would start to put the keyboard away.
    func textFieldShouldReturn(_ textField: UITextField) -> Bool {
      guard traits?.returnKey != .default else { return true }
      send(.submit)
      return false
    }
  }

  /// A text view with a placeholder, which is as tall as its text up to a limit.
  final class TextAreaView: UITextView, UITextViewDelegate {
    /// The space above and below the text, which is UIKit's own.
    static let margin: CGFloat = 8

    private let hint: UILabel = UILabel(frame: .zero)
    private var send: BuiltInViews.Send = { _ in }
    private var traits: InputTraits?
    private var heightLimit: CGFloat = .infinity

    static func make(send: @escaping BuiltInViews.Send) -> TextAreaView {
      let view = TextAreaView(frame: .zero, textContainer: nil)
      view.send = send
      view.delegate = view
      // An iPhone that finds two such scroll views on screen scrolls neither.
      view.scrollsToTop = false
      view.backgroundColor = .tertiarySystemFill
      view.layer.cornerRadius = 6
      view.hint.textColor = .placeholderText
      view.addSubview(view.hint)
      return view
    }

    func show(_ element: ResolvedElement, traits: UITraitCollection) {
      let (values, style) = (element.values, element.style)
      let font = style.font(for: traits)
      // Setting the same text or font again would move the cursor, and end a composed character.
      if text != values.text { text = values.text }
      if self.font != font { self.font = font }
      textColor = style.textColor
      isEditable = style.isEnabled
      show(InputTraits(style))
      accessibilityLabel = style.accessibilityLabel ?? values.placeholder
      heightLimit =
        style.lineLimit.map { CGFloat($0) * font.lineHeight + 2 * Self.margin } ?? .infinity
      hint.text = values.placeholder
      hint.font = font
      hint.isHidden = !values.text.isEmpty
      setNeedsLayout()
    }

    private func show(_ new: InputTraits) {
      guard exchange(&traits, with: new) != new else { return }
      keyboardType = new.keyboard
      textContentType = new.content
      autocapitalizationType = new.capitalization
      autocorrectionType = new.correction
      if isFirstResponder { reloadInputViews() }
    }

    override func sizeThatFits(_ size: CGSize) -> CGSize {
      let own = super.sizeThatFits(size)
      return CGSize(width: own.width, height: min(own.height, heightLimit))
    }

    override func layoutSubviews() {
      super.layoutSubviews()
      hint.frame = CGRect(
        x: 5, y: Self.margin, width: max(0, bounds.width - 10), height: font?.lineHeight ?? 0)
    }

    func textViewDidChange(_ textView: UITextView) {
      hint.isHidden = !text.isEmpty
      send(.text(text))
    }

    func textViewDidBeginEditing(_ textView: UITextView) { send(.focus(true)) }
    func textViewDidEndEditing(_ textView: UITextView) { send(.focus(false)) }
  }
#endif
