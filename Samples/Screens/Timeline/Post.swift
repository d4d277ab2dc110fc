import Rowan

/// Who writes posts. Its id is what follows the @ of a mention.
struct Account: Identifiable, Equatable {
  let id: String
  let name: String
  let about: String

  static let all: [Account] = [
    Account(
      id: "seeds", name: "Seed Library",
      about: "Borrow seeds in spring, and bring some back in autumn."),
    Account(
      id: "bees", name: "Bee Club",
      about: "Twelve hives behind the church hall. Veils are provided."),
    Account(
      id: "frost", name: "Frost Watch", about: "A warning by six, on every night that needs one."),
    Account(
      id: "press", name: "Cider Press",
      about: "Your apples, our press. Open every weekend in October."),
    Account(id: "tools", name: "Tool Share", about: "Nobody needs to own a post driver."),
  ]
}

struct Post: Identifiable, Equatable {
  private static let texts: [String] = [
    "The first swarm of the year has settled in the yew. Thanks to @tools for the long ladder.",
    "Minus four tonight. Cover anything in blossom, and tell @bees before you shut the hives.",
    "Runner beans and two kinds of kale are at the desk until Friday. Ask @seeds to keep some for you.",
    "Forty bottles from one tree! Book a day with @press while there are slots.",
    "It rained.",
    "The loppers are back, and sharp. @frost says that it is too early to prune, and @seeds agrees.",
    "A rowan by the gate keeps the thrushes busy, and they leave the currants alone.",
  ]

  /// A greater number is newer.
  let id: Int
  var isLiked: Bool = false

  var author: Account { Account.all[id % Account.all.count] }
  var time: String { "\(8 + id % 12):\(10 + id * 17 % 50)" }
  var likeCount: Int { id * 7 % 11 + (isLiked ? 1 : 0) }
  /// What to ask the loader for.
  var photo: String? { id.isMultiple(of: 4) ? "photo \(id)" : nil }

  /// Each mention links to its account.
  var runs: [TextRun] {
    let parts = Self.texts[id % Self.texts.count].split(
      separator: "@", omittingEmptySubsequences: false)
    return [TextRun(String(parts[0]))]
      + parts.dropFirst().flatMap { part in
        let name = String(part.prefix(while: \.isLetter))
        return [TextRun("@" + name, link: name), TextRun(String(part.dropFirst(name.count)))]
      }
  }
}
