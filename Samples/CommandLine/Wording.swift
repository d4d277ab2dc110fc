/// A count and its noun, such as "1 row" or "2 rows".
public func counted(_ count: Int, _ noun: String) -> String {
  "\(count) \(noun)\(count == 1 ? "" : "s")"
}

/// The first few names for a message, each cut short if it is long.
public func listed(_ names: some Collection<String>, limit: Int = 20) -> String {
  guard !names.isEmpty else { return "none" }
  let first: [String] = names.prefix(limit).map {
    $0.dropFirst(80).isEmpty ? $0 : $0.prefix(80) + "…"
  }
  return first.joined(separator: ", ") + (names.count > limit ? ", …" : "")
}

/// `text` with each character that a terminal would obey written as an escape.
public func escaped(_ text: String) -> String {
  guard !text.utf8.allSatisfy(isPrintableASCII), text.unicodeScalars.contains(where: isObeyed)
  else { return text }
  return text.unicodeScalars.reduce(into: "") { result, scalar in
    if isObeyed(scalar) {
      result += scalar.escaped(asASCII: true)
    } else {
      result.unicodeScalars.append(scalar)
    }
  }
}

/// Whether a byte is a character that needs no escape.
@inlinable public func isPrintableASCII(_ byte: UInt8) -> Bool { byte >= 0x20 && byte < 0x7F }

private func isObeyed(_ scalar: Unicode.Scalar) -> Bool {
  guard !scalar.isASCII else { return scalar.value < 0x20 || scalar.value == 0x7F }
  return scalar.properties.isBidiControl
    || [.control, .lineSeparator, .paragraphSeparator].contains(scalar.properties.generalCategory)
}
