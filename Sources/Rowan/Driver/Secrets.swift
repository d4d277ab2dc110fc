/// The texts that a list's secure fields have held, to keep them out of all that describes the list.
///
/// The app passes such a text around as any other string, so the only way to know it in a component's
/// properties or in its state is by its characters.
package struct Secrets {
  /// Each key press makes a text, and an app may keep any of them.
  private static let capacity: Int = 1_000
  /// A shorter text lies inside other words by chance, and hiding it there would give it away.
  private static let leastLengthInsideWords: Int = 4

  /// Oldest first.
  private var texts: [String] = []

  mutating func add(_ text: String) {
    guard !text.isEmpty, !texts.contains(text) else { return }
    if texts.count == Self.capacity { texts.removeFirst() }
    texts.append(text)
  }

  /// `description` with three dots in place of each secret.
  package func hidden(in description: String) -> String {
    guard !texts.isEmpty else { return description }
    let scalars = Array(description.unicodeScalars)
    var isHidden = [Bool](repeating: false, count: scalars.count)
    for spelling in texts.flatMap(Self.spellings) {
      for range in scalars.ranges(of: spelling.unicodeScalars)
      where range.count >= Self.leastLengthInsideWords || Self.isWord(range, of: scalars) {
        for index in range { isHidden[index] = true }
      }
    }
    var result = ""
    for index in scalars.indices {
      if !isHidden[index] {
        result.unicodeScalars.append(scalars[index])
      } else if index == 0 || !isHidden[index - 1] {
        result += "•••"
      }
    }
    return result
  }

  /// Swift prints a string inside a value with escapes.
  private static func spellings(of text: String) -> Set<String> {
    [
      text, String(text.debugDescription.unicodeScalars.dropFirst().dropLast()),
      CellText.visible(text),
    ]
  }

  private static func isWord(_ range: Range<Int>, of scalars: [Unicode.Scalar]) -> Bool {
    [range.lowerBound - 1, range.upperBound].allSatisfy { index in
      guard scalars.indices.contains(index) else { return true }
      let neighbour = Character(scalars[index])
      return !neighbour.isLetter && !neighbour.isNumber
    }
  }
}

extension ListDriver {
  /// What has been typed in secure fields, and what the app has put in those that are built.
  ///
  /// - Complexity: O(*n*).
  package var secrets: Secrets {
    var secrets = interaction.typedSecrets
    snapshot.forEachBuiltRecord { record in
      for leaf in RowExpansion(record.row).leaves where leaf.element.values.isSecure {
        secrets.add(leaf.element.values.text)
      }
    }
    return secrets
  }
}
