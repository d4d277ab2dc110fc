struct Contact: Identifiable, Equatable {
  let id: Int
  let name: String
  let trade: String

  /// A made-up directory of nurseries and suppliers, in order of name.
  static let all: [Contact] = {
    let trees = [
      "Alder", "Ash", "Beech", "Birch", "Cedar", "Cherry", "Damson", "Elder", "Elm", "Fig", "Gorse",
      "Hawthorn", "Hazel", "Holly", "Ivy", "Juniper", "Larch", "Lime", "Maple", "Medlar", "Nutmeg",
      "Oak", "Pear", "Pine", "Quince", "Rowan", "Spruce", "Teak", "Vine", "Walnut", "Willow", "Yew",
    ]
    let places = ["Bank", "Cross", "End", "Farm", "Green", "Hill", "Lane", "Mill", "Vale", "Wood"]
    let trades = ["Seeds", "Saplings", "Tools", "Compost", "Bees", "Fencing", "Cider"]
    let names = trees.flatMap { tree in places.map { "\(tree) \($0)" } }
    return names.enumerated().map { Contact(id: $0, name: $1, trade: trades[$0 % trades.count]) }
  }()
}

/// The contacts whose names start with one letter.
struct ContactGroup: Identifiable, Equatable {
  let id: String
  let contacts: [Contact]

  static func groups(matching query: String) -> [ContactGroup] {
    let words = query.lowercased().split(separator: " ")
    let matches = Contact.all.filter { contact in
      let text = "\(contact.name) \(contact.trade)".lowercased()
      return words.allSatisfy { text.contains($0) }
    }
    return Dictionary(grouping: matches) { String($0.name.prefix(1)) }
      .map { ContactGroup(id: $0.key, contacts: $0.value) }
      .sorted { $0.id < $1.id }
  }
}
