import Rowan

/// How one text became another, in a line that shows where they differ.
struct TextChange {
  private typealias Scalars = ArraySlice<Unicode.Scalar>

  /// Texts up to this long are shown whole. Of a longer one, this much stands around each change.
  private static let shortLength: Int = 30
  private static let contextLength: Int = 20
  /// More characters than this between the first and the last difference count as one change.
  private static let alignedLength: Int = 5_000

  private let old: [Unicode.Scalar]
  private let new: [Unicode.Scalar]
  /// How many characters are the same at the start, and at the end.
  private let head: Int
  private let tail: Int

  init(from oldText: String, to newText: String) {
    old = Array(oldText.unicodeScalars)
    new = Array(newText.unicodeScalars)
    head = zip(old, new).prefix { $0 == $1 }.count
    tail = zip(old[head...].reversed(), new[head...].reversed()).prefix { $0 == $1 }.count
  }

  private var oldMiddle: Scalars { old[head..<old.count - tail] }
  private var newMiddle: Scalars { new[head..<new.count - tail] }

  /// Whether most of both texts is the same.
  var isSlight: Bool {
    2 * (head + tail) > min(old.count, new.count)
      || hunks.map(\.old.count).reduce(0, +) * 2 < old.count
  }

  func line(in output: Output) -> String {
    (max(old.count, new.count) > Self.shortLength && isSlight
      ? excerpt(in: output) : whole(in: output)) + output.styled(remark, .faint)
  }

  // MARK: Showing

  /// As `old → new`.
  private func whole(in output: Output) -> String {
    func side(_ text: [Unicode.Scalar], _ middle: Scalars, other: Scalars) -> String {
      guard !text.isEmpty else { return "(empty)" }
      return Visible.quotedIfSpaced(
        common(text[..<head]) + differing(middle, from: other) + common(text[middle.endIndex...]))
    }
    return output.styled(side(old, oldMiddle, other: newMiddle), .red) + " → "
      + output.styled(side(new, newMiddle, other: oldMiddle), .green)
  }

  /// As `…some words {old → new} and more…`.
  private func excerpt(in output: Output) -> String {
    var line = ""
    var end = 0
    for hunk in hunks {
      line += context(
        old[end..<hunk.old.lowerBound], isAfterChange: !line.isEmpty, isBeforeChange: true)
      let was = output.styled(differing(old[hunk.old], from: new[hunk.new]), .red)
      let now = output.styled(differing(new[hunk.new], from: old[hunk.old]), .green)
      line += was.isEmpty ? "{+\(now)}" : now.isEmpty ? "{-\(was)}" : "{\(was) → \(now)}"
      end = hunk.old.upperBound
    }
    return line + context(old[end...], isAfterChange: true, isBeforeChange: false)
  }

  /// The ends of an unchanged stretch that are next to a change, in whole words.
  private func context(_ text: Scalars, isAfterChange: Bool, isBeforeChange: Bool) -> String {
    guard text.count > 2 * Self.contextLength else { return common(text) }
    let start = text.prefix(isAfterChange ? Self.contextLength : 0)
    let end = text.suffix(isBeforeChange ? Self.contextLength : 0)
    let firstWords = start[..<(start.lastIndex(of: " ") ?? start.endIndex)]
    let lastWords = end[(end.firstIndex(of: " ").map { $0 + 1 } ?? end.startIndex)...]
    return common(firstWords) + "…" + common(lastWords)
  }

  private func common(_ text: Scalars) -> String {
    Visible.cut(text, naming: Visible.isAlwaysNamed)
  }

  /// Where nothing else differs, spaces and the parts of emoji are named too.
  private func differing(_ text: Scalars, from other: Scalars) -> String {
    func marks(_ text: Scalars) -> some Sequence<Unicode.Scalar> {
      text.lazy.filter { $0 != " " && !Visible.isInvisible($0) }
    }
    guard marks(text).elementsEqual(marks(other)) else { return common(text) }
    return Visible.cut(text) { $0 == " " || Visible.isInvisible($0) }
  }

  /// Names the characters where they may look alike, as do a hyphen and a dash, or two forms of one accent.
  private var remark: String {
    let (was, now) = (oldMiddle, newMiddle)
    let isSameText = String(String.UnicodeScalarView(old)) == String(String.UnicodeScalarView(new))
    let firsts = was.prefix(1) + now.prefix(1)
    let mayLookAlike =
      was.count == now.count && firsts.count { $0.isASCII } < 2
      && (was.count == 1 || firsts.contains { $0.isASCII })
      && !firsts.contains { $0.properties.isIdeographic || Visible.isInvisible($0) }
    guard isSameText || mayLookAlike else { return "" }
    func names(_ text: Scalars) -> String {
      (text.prefix(1)
        + text.dropFirst().prefix(2).prefix {
          $0.properties.canonicalCombiningClass != .notReordered
        })
        .map(Visible.name(of:)).joined(separator: " + ")
    }
    return "  (\(names(was)) → \(names(now)))"
  }

  // MARK: Finding the changed words

  /// The stretches that differ, as whole words. Two with only a space or a mark between them are one.
  private var hunks: [(old: Range<Int>, new: Range<Int>)] {
    let start =
      head - old[..<head].suffix(Self.contextLength).reversed().prefix(while: Self.isInWord).count
    let rest = tail - old.suffix(tail).prefix(Self.contextLength).prefix(while: Self.isInWord).count
    let (oldRange, newRange) = (start..<old.count - rest, start..<new.count - rest)
    guard max(oldRange.count, newRange.count) <= Self.alignedLength else {
      return [(oldRange, newRange)]
    }

    let (was, now) = (Self.words(in: old[oldRange]), Self.words(in: new[newRange]))
    let edits = Changes(from: was, to: now, options: .withoutMoves)
    let (deleted, inserted) = (Set(edits.deleted), Set(edits.inserted))
    let kept = zip(
      was.indices.filter { !deleted.contains($0) }, now.indices.filter { !inserted.contains($0) })
    let anchors = kept.map { (old: was[$0].indices, new: now[$1].indices) }
    let ending = (
      old: oldRange.upperBound..<oldRange.upperBound, new: newRange.upperBound..<newRange.upperBound
    )

    var hunks: [(old: Range<Int>, new: Range<Int>)] = []
    var from = (old: start, new: start)
    for anchor in anchors + [ending] {
      if anchor.old.lowerBound > from.old || anchor.new.lowerBound > from.new {
        if let last = hunks.last, from.old - last.old.upperBound == 1,
          !Self.isInWord(old[from.old - 1])
        {
          from = (last.old.lowerBound, last.new.lowerBound)
          hunks.removeLast()
        }
        hunks.append((from.old..<anchor.old.lowerBound, from.new..<anchor.new.lowerBound))
      }
      from = (anchor.old.upperBound, anchor.new.upperBound)
    }
    return hunks
  }

  private static func isInWord(_ scalar: Unicode.Scalar) -> Bool {
    let properties = scalar.properties
    return (properties.isAlphabetic || properties.isGraphemeExtend || properties.numericType != nil)
      && !properties.isIdeographic
  }

  /// Each word, and each character between the words.
  private static func words(in text: Scalars) -> [Scalars] {
    var words: [Scalars] = []
    var rest = text
    while !rest.isEmpty {
      let word = rest.prefix(max(1, rest.prefix(while: isInWord).count))
      words.append(word)
      rest = rest.dropFirst(word.count)
    }
    return words
  }
}
