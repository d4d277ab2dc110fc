/// The source code of a call's arguments, so that a script can repeat the component and the check.
///
/// It reads only as much of Swift as it takes to pair brackets: strings and comments.
struct CallSource {
  /// By label. The one with none is at the empty string.
  private(set) var arguments: [String: String] = [:]
  private var rest: Substring

  /// Reads the first call of `method` from a line of a file on. It has no arguments if there is none.
  init(of method: String, in file: String, line: Int) {
    rest =
      file.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
      .dropFirst(line - 1).joined(separator: "\n")[...]
    guard let name = rest.prefix(while: { !$0.isNewline }).firstRange(of: method) else { return }
    rest = rest[name.upperBound...]
    if skip("(") {
      repeat {
        let label = readLabel()
        let code = read(until: [",", ")"])
        if !code.isEmpty { arguments[label] = code }
      } while skip(",")
      _ = skip(")")
    }
    while true {
      let label = readLabel()
      guard arguments[label] == nil, skip("{") else { return }
      arguments[label] = "{" + read(until: ["}"], trims: false) + "}"
      _ = skip("}")
    }
  }

  private mutating func skip(_ text: String) -> Bool {
    let next = rest.drop(while: \.isWhitespace)
    guard next.hasPrefix(text) else { return false }
    rest = next.dropFirst(text.count)
    return true
  }

  private mutating func readLabel() -> String {
    let word = String(rest.drop(while: \.isWhitespace).prefix(while: \.isLetter))
    return skip(word + ":") ? word : ""
  }

  /// Reads up to the first of some characters that is outside any bracket, string or comment.
  private mutating func read(until ends: Set<Character>, trims: Bool = true) -> String {
    if trims { rest = rest.drop(while: \.isWhitespace) }
    let start = rest
    while let next = rest.first, !ends.contains(next) { skipToken() }
    var code = start[..<rest.startIndex]
    while trims, code.last?.isWhitespace == true { code.removeLast() }
    return String(code)
  }

  private mutating func skipToken() {
    let hashes = String(rest.prefix { $0 == "#" })
    if rest.hasPrefix("//") {
      rest = rest.drop { !$0.isNewline }
    } else if rest.hasPrefix("/*") {
      rest = rest[(rest.firstRange(of: "*/")?.upperBound ?? rest.endIndex)...]
    } else if rest.hasPrefix(hashes + "\"") {
      skipString(hashes: hashes)
    } else if let closer: Character = ["(": ")", "[": "]", "{": "}"][rest.removeFirst()] {
      _ = read(until: [closer])
      rest = rest.dropFirst()
    }
  }

  private mutating func skipString(hashes: String) {
    let quotes = rest.hasPrefix(hashes + "\"\"\"") ? "\"\"\"" : "\""
    rest = rest.dropFirst(hashes.count + quotes.count)
    while !rest.isEmpty, !rest.hasPrefix(quotes + hashes) {
      guard rest.hasPrefix("\\" + hashes) else {
        rest.removeFirst()
        continue
      }
      rest = rest.dropFirst(1 + hashes.count)
      if rest.first == "(" { skipToken() } else { rest = rest.dropFirst() }
    }
    rest = rest.dropFirst(quotes.count + hashes.count)
  }
}
