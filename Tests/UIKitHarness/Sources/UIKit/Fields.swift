// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

public enum UIKeyboardType: Int, Sendable {
  case `default` = 0
  case `URL` = 3
  case numberPad, phonePad
  case emailAddress = 7
  case decimalPad
}

public enum UITextAutocapitalizationType: Int, Sendable {
  case none, words, sentences, allCharacters
}
public enum UITextAutocorrectionType: Int, Sendable { case `default`, no, yes }

public enum UIReturnKeyType: Int, Sendable {
  case `default`, go
  case next = 4
  case search = 6
  case send
  case done = 9
}

public struct UITextContentType: Hashable, Sendable {
  public let rawValue: String

  private init(_ name: String = #function) { rawValue = name }

  public static var name: Self { Self() }
  public static var givenName: Self { Self() }
  public static var familyName: Self { Self() }
  public static var organizationName: Self { Self() }
  public static var emailAddress: Self { Self() }
  public static var telephoneNumber: Self { Self() }
  // swift-format-ignore: AlwaysUseLowerCamelCase
  public static var URL: Self { Self() }
  public static var username: Self { Self() }
  public static var password: Self { Self() }
  public static var newPassword: Self { Self() }
  public static var oneTimeCode: Self { Self() }
  public static var streetAddressLine1: Self { Self() }
  public static var addressCity: Self { Self() }
  public static var postalCode: Self { Self() }
  public static var countryName: Self { Self() }
  public static var creditCardNumber: Self { Self() }
}

@MainActor public protocol UITextFieldDelegate: NSObjectProtocol {
  func textFieldShouldReturn(_ textField: UITextField) -> Bool
}

@MainActor public protocol UITextViewDelegate: UIScrollViewDelegate {
  func textViewDidChange(_ textView: UITextView)
  func textViewDidBeginEditing(_ textView: UITextView)
  func textViewDidEndEditing(_ textView: UITextView)
}

@MainActor open class UITextView: UIScrollView {
  open weak var delegate: (any UITextViewDelegate)?
  open var text: String! = ""
  open var font: UIFont?
  open var textColor: UIColor?
  open var isEditable: Bool = true
  open var keyboardType: UIKeyboardType = .default
  open var textContentType: UITextContentType!
  open var autocapitalizationType: UITextAutocapitalizationType = .sentences
  open var autocorrectionType: UITextAutocorrectionType = .default
  open override var canBecomeFirstResponder: Bool { true }

  public init(frame: CGRect, textContainer: NSTextContainer?) { super.init(frame: frame) }
  public required init?(coder: NSCoder) { return nil }

  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    let lines = text.split(separator: "\n", omittingEmptySubsequences: false)
    let height = lines.reduce(16) {
      $0 + textSize(String($1), font: font, fitting: size.width - 10).height
    }
    return CGSize(width: size.width, height: height)
  }

  override func editingDidChange(isEditing: Bool) {
    if isEditing {
      delegate?.textViewDidBeginEditing(self)
    } else {
      delegate?.textViewDidEndEditing(self)
    }
  }
}

@MainActor open class UITextField: UIControl {
  public enum BorderStyle: Int, Sendable { case none, line, bezel, roundedRect }

  /// How often the text was set, each of which would move the cursor.
  public private(set) var standInTextSets: Int = 0
  open var text: String? = "" {
    didSet { standInTextSets += 1 }
  }
  open var placeholder: String?
  open var font: UIFont?
  open var textColor: UIColor?
  open var borderStyle: BorderStyle = .none
  open var isSecureTextEntry: Bool = false
  open var keyboardType: UIKeyboardType = .default
  open var autocapitalizationType: UITextAutocapitalizationType = .sentences
  open var autocorrectionType: UITextAutocorrectionType = .default

  open var textContentType: UITextContentType!
  open var returnKeyType: UIReturnKeyType = .default
  open weak var delegate: (any UITextFieldDelegate)?
  /// The keyboard that shows, which takes new traits only when it is reloaded.
  public private(set) var standInKeyboard: UIKeyboardType?
  open override var canBecomeFirstResponder: Bool { true }

  open override func reloadInputViews() { standInKeyboard = keyboardType }

  override func editingDidChange(isEditing: Bool) {
    sendActions(for: isEditing ? .editingDidBegin : .editingDidEnd)
  }
}
