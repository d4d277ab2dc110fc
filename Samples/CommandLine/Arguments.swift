/// A command's arguments, checked against the flags that it knows.
public struct Arguments: Sendable {
  /// The arguments that are not flags.
  public private(set) var operands: [String] = []
  private var given: [String: [String]] = [:]

  /// Reads `--flag`, `--option value` and `--option=value`. After `--`, all are operands.
  public init(_ words: [String], flags: Set<String>, options: Set<String> = []) throws(Failure) {
    var rest = words[...]
    while let word = rest.popFirst() {
      let name = String(word.prefix { $0 != "=" })
      if word == "--" {
        operands += rest
        break
      } else if flags.contains(word) || word == "--help" || word == "-h" {
        given[word == "-h" ? "--help" : word] = []
      } else if options.contains(name) {
        let value =
          name == word
          ? try Self.value(of: name, rest.popFirst()) : String(word.dropFirst(name.count + 1))
        given[name, default: []].append(value)
      } else if word.hasPrefix("-") && word != "-" {
        throw Failure("unknown flag \(word); see --help")
      } else {
        operands.append(word)
      }
    }
  }

  private static func value(of option: String, _ next: String?) throws(Failure) -> String {
    guard let next else { throw Failure("\(option) needs a value") }
    guard !next.hasPrefix("--"), next != "-h" else {
      throw Failure(
        "\(option) needs a value, and \(next) is a flag. If that is the value, give \(option)=\(next)"
      )
    }
    return next
  }

  /// Whether a flag was given.
  public func has(_ flag: String) -> Bool { given[flag] != nil }

  /// The values of an option, in the order given.
  public func values(_ option: String) -> [String] { given[option] ?? [] }

  /// The last value of an option, which must name one of an enum's cases.
  public func choice<Choice: CaseIterable & RawRepresentable<String>>(_ option: String)
    throws(Failure) -> Choice?
  {
    try values(option).last.map { text throws(Failure) in try Self.choice(named: text, of: option) }
  }

  /// The case of an enum that a value of an option names.
  public static func choice<Choice: CaseIterable & RawRepresentable<String>>(
    named text: String, of option: String
  )
    throws(Failure) -> Choice
  {
    guard let choice = Choice(rawValue: text.lowercased()) else {
      let names = Choice.allCases.map(\.rawValue)
      throw Failure(
        "\(option) must be \(listed(names.dropLast())) or \(names.last ?? ""), not \"\(text)\"")
    }
    return choice
  }

  /// The last value of an option, which must be a whole number in `range`.
  public func number(_ option: String, in range: ClosedRange<Int>) throws(Failure) -> Int? {
    guard let text = values(option).last else { return nil }
    guard let number = Int(text), range.contains(number) else {
      throw Failure(
        "\(option) must be a whole number from \(range.lowerBound) to \(range.upperBound), not \"\(text)\""
      )
    }
    return number
  }
}
