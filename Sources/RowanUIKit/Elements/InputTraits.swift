#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  /// All that a field asks of the keyboard. A field that is being edited must be told when this changes.
  @MainActor
  struct InputTraits: Equatable {
    private static let keyboards: [KeyboardKind: UIKeyboardType] = [
      .email: .emailAddress, .url: .URL, .phone: .phonePad, .number: .numberPad,
      .decimal: .decimalPad,
    ]
    private static let contents: [TextContent: UITextContentType] = [
      .name: .name, .givenName: .givenName, .familyName: .familyName,
      .organization: .organizationName, .email: .emailAddress, .phone: .telephoneNumber, .url: .URL,
      .username: .username, .password: .password, .newPassword: .newPassword,
      .oneTimeCode: .oneTimeCode, .streetAddress: .streetAddressLine1, .city: .addressCity,
      .postalCode: .postalCode, .country: .countryName, .cardNumber: .creditCardNumber,
    ]
    private static let returnKeys: [ReturnKey: UIReturnKeyType] = [
      .next: .next, .send: .send, .done: .done, .go: .go, .search: .search,
    ]
    private static let capitalizations: [TextContent: UITextAutocapitalizationType] = [
      .name: .words, .givenName: .words, .familyName: .words, .organization: .words,
      .streetAddress: .words, .city: .words, .country: .words, .postalCode: .allCharacters,
    ]

    let keyboard: UIKeyboardType
    let content: UITextContentType?
    let returnKey: UIReturnKeyType
    let capitalization: UITextAutocapitalizationType
    let correction: UITextAutocorrectionType

    init(_ style: ElementStyle) {
      let isProse = style.keyboard == .text && style.textContent == nil
      keyboard = Self.keyboards[style.keyboard] ?? .default
      content = style.textContent.flatMap { Self.contents[$0] }
      returnKey = style.returnKey.flatMap { Self.returnKeys[$0] } ?? .default
      capitalization =
        style.textContent.flatMap { Self.capitalizations[$0] } ?? (isProse ? .sentences : .none)
      correction = isProse ? .default : .no
    }
  }
#endif
