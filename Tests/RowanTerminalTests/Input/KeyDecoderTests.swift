import Testing

@testable import RowanTerminal

@Suite struct KeyDecoderTests {
  @Test func decodesKeysAndMouseWhereverAReadEnds() {
    let bytes = Array(
      "a日\u{1B}[A\u{1B}OB\u{1B}[6~\u{1B}[1;5C\r\u{7F}\u{1B}[<0;3;4M\u{1B}[<0;3;4m\u{1B}[<65;1;1M\u{1B}[99x\t"
        .utf8)
    let expected: [TerminalInput] = [
      .text("a"), .text("日"), .up, .down, .pageDown, .right, .enter, .backspace, .click(x: 2, y: 3),
      .release, .wheel(by: 1), .tab,
    ]
    for split in bytes.indices {
      var decoder = KeyDecoder()
      #expect(
        decoder.decode(bytes[..<split]) + decoder.decode(bytes[split...]) == expected,
        "split at \(split)")
    }
  }

  @Test func aLoneEscapeIsAKeyAndBadBytesDoNotStall() {
    var decoder = KeyDecoder()
    #expect(decoder.decode([0x1B]) == [] && decoder.timeOut() == [.escape])
    #expect(decoder.decode([0xE6, 0x41, 0x80]) == [.text("�"), .text("A"), .text("�")])
  }

  @Test func aPasteIsOnePieceOfText() {
    var decoder = KeyDecoder()
    #expect(decoder.decode("\u{1B}[200~1\r\nq\u{1B}[201~q".utf8) == [.paste("1\nq"), .text("q")])
  }

  @Test func editingKeepsTheCursorOnCharacters() {
    var editing = TextEditing("ac", cursor: 1)
    for input in [
      TerminalInput.text("e"), .text("\u{301}"), .text("日"), .home, .delete, .end, .backspace,
    ] {
      _ = editing.apply(input)
    }
    #expect(editing.text == "e\u{301}日" && editing.cursor == 2)
    let window = editing.window(width: 3, isSecure: false)
    #expect(window.lines == ["日"] && window.cursor.x == 2)
  }

  @Test func anOldMouseReportIsNeverReadAsKeys() {
    func report(_ button: UInt8, _ x: UInt8, _ y: UInt8) -> [UInt8] {
      Array("\u{1B}[M".utf8) + [button, x, y].map { $0 &+ 32 }
    }
    let bytes = report(0, 81, 2) + report(32, 200, 2) + report(3, 1, 1) + report(0, 224, 1) + [0x09]
    for split in bytes.indices {
      var decoder = KeyDecoder()
      #expect(
        decoder.decode(bytes[..<split]) + decoder.decode(bytes[split...]) == [
          .click(x: 80, y: 1), .drag(x: 199, y: 1), .release, .tab,
        ])
    }
  }

  @Test(arguments: [4, 8, 16, 28]) func modifiersLeaveTheMouseAsItIs(bits: Int) {
    var decoder = KeyDecoder()
    let reports = "\u{1B}[<\(bits);1;1M\u{1B}[<\(32 + bits);2;1M\u{1B}[<\(bits);2;1m"
    #expect(decoder.decode(reports.utf8) == [.click(x: 0, y: 0), .drag(x: 1, y: 0), .release])
  }

  @Test(arguments: ["[", "O", "[1;", "[M "]) func anUnfinishedSequenceTimesOut(rest: String) {
    var decoder = KeyDecoder()
    #expect(decoder.decode("\u{1B}\(rest)".utf8) == [] && decoder.endsInEscape)
    #expect(decoder.timeOut() == [] && decoder.decode("A".utf8) == [.text("A")])
  }
}
