import Rowan

struct Order {
  struct Item: Identifiable, Equatable {
    let id: String
    let pence: Int
    var count: Int = 1
  }

  /// The fields of the address, in the order of the form.
  enum Field: String, CaseIterable {
    case name = "Name"
    case email = "Email"
    case street = "Street"
    case town = "Town"
    case postcode = "Postcode"

    var content: TextContent {
      switch self {
      case .name: .name
      case .email: .email
      case .street: .streetAddress
      case .town: .city
      case .postcode: .postalCode
      }
    }
  }

  var items: [Item] = [
    Item(id: "Rowan sapling", pence: 1_850, count: 2), Item(id: "Quince sapling", pence: 2_400),
    Item(id: "Tree guard", pence: 325, count: 3),
  ]
  var address: [Field: String] = [:]
  var deliveryDay: Int = 2

  var total: Int { items.reduce(0) { $0 + $1.pence * $1.count } }
  var missingFields: [Field] { Field.allCases.filter { address[$0, default: ""].isEmpty } }

  static func price(_ pence: Int) -> String {
    "£\(pence / 100).\(pence % 100 / 10)\(pence % 10)"
  }
}

/// A day of the next fortnight. An app would register a date picker as its view.
struct DayField: NativeControl {
  /// How many days from today.
  var value: Int

  var plainText: String? { value == 1 ? "Tomorrow" : "In \(value) days" }

  func value(after steps: Int) -> Int? { min(max(1, value + steps), 14) }
}
