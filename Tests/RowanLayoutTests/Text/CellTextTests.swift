import RowanLayout
import Testing

@Suite struct CellTextTests {
  @Test(arguments: [
    ("abc", 3), ("日本語", 6), ("e\u{301}", 1), ("😀", 2), ("👩‍👩‍👧", 2), ("🇳🇴", 2), ("☺", 1),
    ("☺\u{FE0F}", 2), ("1\u{FE0F}\u{20E3}", 2), ("☝🏽", 2), ("한", 2), ("ｱ", 1),
  ])
  func width(text: String, cells: Int) {
    #expect(CellText.width(of: text) == cells)
  }

  @Test(arguments: [
    ("", 5, [""]), ("one two three", 7, ["one two", "three"]), ("abcdefg", 3, ["abc", "def", "g"]),
    ("日本語", 5, ["日本", "語"]), ("日本", 0, ["日", "本"]), ("a\r\n\nb", 9, ["a", "", "b"]),
    ("  indented", 6, ["  inde", "nted"]), ("a bcd", 3, ["a", "bcd"]),
  ])
  func wrapping(text: String, width: Int, lines: [String]) {
    #expect(CellText.lines(of: text, width: width) == lines)
  }

  @Test func controlCharactersGetStandIns() {
    #expect(CellText.visible("\u{301}a\u{1B}[2J\t\u{9B}\u{202E}\n") == "�a␛[2J ��␊")
  }

  /// An accent keeps the text from the quick route, and changes neither its width nor what is visible.
  @Test func everyScalarIsTheSameByEitherRoute() {
    let scalars = (0..<0xA100).compactMap { Unicode.Scalar($0) }
    let unlike = scalars.filter { scalar in
      let (text, tail) = ("a\(scalar)\(scalar) ", "e\u{301}")
      return CellText.width(of: text) + 1 != CellText.width(of: text + tail)
        || CellText.visible(text) + tail != CellText.visible(text + tail)
    }
    #expect(unlike == [])
  }

  @Test func countingLinesAgreesWithMakingThem() {
    var texts = [""]
    for _ in 0..<7 {
      texts = texts.flatMap { text in ["a", " ", "界"].map { text + $0 } }
      for text in texts + ["a\nb c", "e\u{301} 🌳a"] {
        let widths = 0...5
        #expect(
          widths.map { CellText.lineCount(of: text, width: $0) }
            == widths.map { CellText.lines(of: text, width: $0).count }, "\(text)")
      }
    }
  }
}
