import Testing

@testable import RowanTerminal

@Suite struct ScreenBufferTests {
  func screen(_ lines: String...) -> ScreenBuffer {
    var screen = ScreenBuffer(width: 6, height: lines.count)
    for (y, line) in lines.enumerated() { screen.write(line, x: 0, y: y, style: CellStyle()) }
    return screen
  }

  @Test func writesOnlyWhatChanged() {
    #expect(screen("abc", "def").output(replacing: screen("abc", "def")) == "")
    #expect(
      screen("abc", "dXY").output(replacing: screen("abc", "def"))
        == "\u{1B}[?25l\u{1B}[2;2H\u{1B}[0mXY")
  }

  @Test func wideCharactersAreNeverCutInHalf() {
    var wide = screen("日本e\u{301}語")
    #expect(wide.lines == ["日本e\u{301}"])
    wide.write("x", x: 1, y: 0, style: CellStyle())
    wide.write("y", x: 2, y: 0, style: CellStyle())
    #expect(wide.lines == [" xy e\u{301}"])
  }

  @Test func escapeSequencesInTextAreShown() {
    #expect(screen("\u{1B}[31m").lines == ["␛[31m"])
    #expect(!screen("\u{1B}[31m").output(replacing: nil).contains("\u{1B}[31m"))
  }
}
