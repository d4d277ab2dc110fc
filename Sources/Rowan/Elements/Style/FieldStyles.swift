/// What a field expects, from which a system chooses the keyboard on its screen.
public struct KeyboardKind: Hashable, Sendable {
  private enum Name { case text, email, url, phone, number, decimal }
  private let name: Name

  /// Ordinary text.
  public static let text: Self = Self(name: .text)
  /// An email address, which is neither capitalized nor corrected.
  public static let email: Self = Self(name: .email)
  /// A web address, likewise.
  public static let url: Self = Self(name: .url)
  /// A telephone number.
  public static let phone: Self = Self(name: .phone)
  /// Digits.
  public static let number: Self = Self(name: .number)
  /// Digits and a decimal separator.
  public static let decimal: Self = Self(name: .decimal)
}

/// What a field's text means, so that a system can offer to fill it in.
public struct TextContent: Hashable, Sendable {
  private enum Name {
    case name, givenName, familyName, organization, email, phone, url
    case username, password, newPassword, oneTimeCode
    case streetAddress, city, postalCode, country, cardNumber
  }
  private let name: Name

  /// A person's whole name.
  public static let name: Self = Self(name: .name)
  /// A person's given name.
  public static let givenName: Self = Self(name: .givenName)
  /// A person's family name.
  public static let familyName: Self = Self(name: .familyName)
  /// The name of a company or another organization.
  public static let organization: Self = Self(name: .organization)
  /// An email address.
  public static let email: Self = Self(name: .email)
  /// A telephone number.
  public static let phone: Self = Self(name: .phone)
  /// A web address.
  public static let url: Self = Self(name: .url)
  /// The name of an account.
  public static let username: Self = Self(name: .username)
  /// The password of an account. A field with this content hides its text.
  public static let password: Self = Self(name: .password)
  /// A password that the user is choosing. A field with this content hides its text.
  public static let newPassword: Self = Self(name: .newPassword)
  /// A code of digits that has been sent to the user.
  public static let oneTimeCode: Self = Self(name: .oneTimeCode)
  /// The street and the number of an address.
  public static let streetAddress: Self = Self(name: .streetAddress)
  /// The town of an address.
  public static let city: Self = Self(name: .city)
  /// The postal code of an address, which in some countries has letters.
  public static let postalCode: Self = Self(name: .postalCode)
  /// The country of an address.
  public static let country: Self = Self(name: .country)
  /// The number of a payment card.
  public static let cardNumber: Self = Self(name: .cardNumber)

  var keyboard: KeyboardKind {
    switch name {
    case .email: .email
    case .phone: .phone
    case .url: .url
    case .oneTimeCode, .cardNumber: .number
    default: .text
    }
  }

  var isSecret: Bool { name == .password || name == .newPassword }
}

/// What a text input's Return key says, and what becomes of the focus when it is pressed.
public struct ReturnKey: Hashable, Sendable {
  private enum Name { case next, send, done, go, search }
  private let name: Name

  /// The focus goes to the next enabled field, in whichever row. After the last, it is cleared.
  public static let next: Self = Self(name: .next)
  /// The focus stays, for another message.
  public static let send: Self = Self(name: .send)
  /// The focus is cleared.
  public static let done: Self = Self(name: .done)
  /// The focus is cleared.
  public static let go: Self = Self(name: .go)
  /// The focus is cleared.
  public static let search: Self = Self(name: .search)
}
