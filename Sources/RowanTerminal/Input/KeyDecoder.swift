import Rowan

/// Something that the user did at the terminal.
enum TerminalInput: Equatable {
  case text(String)
  /// Text for a field, which must never be taken for commands.
  case paste(String)
  case pasteStart, pasteEnd
  case up, down, left, right, pageUp, pageDown, home, end
  case tab, backTab, enter, escape, backspace, delete
  case clearToStart, clearToEnd
  case click(x: Int, y: Int)
  /// The mouse has moved with its button down.
  case drag(x: Int, y: Int)
  case release
  case wheel(by: Int)
  case sidewaysWheel(by: Int, x: Int, y: Int)
}

/// Turns a terminal's bytes into input. A character or a sequence may be split between reads.
struct KeyDecoder {
  private static let escape: UInt8 = 0x1B
  /// What Shift, Meta and Control add to the number of a mouse button.
  private static let modifierBits: Int = 4 | 8 | 16
  private static let controls: [UInt8: TerminalInput] = [
    0x01: .home, 0x05: .end, 0x08: .backspace, 0x09: .tab, 0x0A: .enter, 0x0B: .clearToEnd,
    0x0D: .enter, 0x15: .clearToStart, 0x7F: .backspace,
  ]
  private static let letters: [Character: TerminalInput] = [
    "A": .up, "B": .down, "C": .right, "D": .left, "H": .home, "F": .end, "Z": .backTab,
  ]
  private static let numbers: [Int: TerminalInput] = [
    1: .home, 3: .delete, 4: .end, 5: .pageUp, 6: .pageDown, 7: .home, 8: .end,
    200: .pasteStart, 201: .pasteEnd,
  ]

  private var isPasting: Bool = false
  private var pending: ArraySlice<UInt8> = []

  mutating func decode(_ bytes: some Sequence<UInt8>) -> [TerminalInput] {
    pending = ArraySlice(Array(pending) + bytes)
    var inputs: [TerminalInput] = []
    while let (length, input) = next() {
      pending.removeFirst(length)
      if let input { add(input, to: &inputs) }
    }
    return inputs
  }

  /// Whether the input so far ends in what may be the start of a sequence, or else Escape or a key with Alt.
  var endsInEscape: Bool { pending.first == Self.escape }

  /// Call this once no more has followed for a moment.
  mutating func timeOut() -> [TerminalInput] {
    guard endsInEscape else { return [] }
    return exchange(&pending, with: []) == [Self.escape] ? [.escape] : []
  }

  private mutating func add(_ input: TerminalInput, to inputs: inout [TerminalInput]) {
    if input == .pasteStart || input == .pasteEnd { return isPasting = input == .pasteStart }
    guard isPasting else { return inputs.append(input) }
    var pasted = ""
    if case .paste(let earlier) = inputs.last { (pasted, _) = (earlier, inputs.removeLast()) }
    if case .text(let text) = input {
      pasted += text
    } else {
      pasted += input == .enter ? "\n" : " "
    }
    inputs.append(.paste(pasted))
  }

  /// The length and the meaning of what comes first, or nil if it is not all here yet.
  private func next() -> (Int, TerminalInput?)? {
    guard let first = pending.first else { return nil }
    if first == Self.escape { return sequence() }
    if isPasting && pending.starts(with: [0x0D, 0x0A]) { return (2, .enter) }
    if first < 0x20 || first == 0x7F { return (1, Self.controls[first]) }
    let expected = max(1, (~first).leadingZeroBitCount)
    let length = 1 + pending.dropFirst().prefix(expected - 1).prefix { $0 & 0xC0 == 0x80 }.count
    if length < expected && length == pending.count { return nil }
    return (length, .text(String(decoding: pending.prefix(length), as: UTF8.self)))
  }

  private func sequence() -> (Int, TerminalInput?)? {
    guard let introducer = pending.dropFirst().first else { return nil }
    guard introducer == UInt8(ascii: "[") || introducer == UInt8(ascii: "O") else {
      // Escape with a letter is that letter with Alt, which means nothing here.
      return (0x20..<0x7F).contains(introducer) ? (2, nil) : (1, .escape)
    }
    guard !pending.starts(with: "\u{1B}[M".utf8) else { return oldMouseReport() }
    let parameters = pending.dropFirst(2).prefix { (0x20..<0x40).contains($0) }
    guard let final = pending.dropFirst(2 + parameters.count).first else { return nil }
    let values = String(decoding: parameters, as: UTF8.self).split { !$0.isNumber }.compactMap {
      Int($0)
    }
    let letter = Character(Unicode.Scalar(final))
    let input =
      switch letter {
      case "~": values.first.flatMap { Self.numbers[$0] }
      case "M" where values.count == 3:
        Self.mouse(button: values[0], x: values[1] - 1, y: values[2] - 1)
      case "m" where values.count == 3:
        values[0] & ~Self.modifierBits == 0 ? TerminalInput.release : nil
      default: Self.letters[letter]
      }
    return (3 + parameters.count, input)
  }

  /// A terminal without mode 1006 sends the button, the column and the line as one byte each, plus 32.
  private func oldMouseReport() -> (Int, TerminalInput?)? {
    guard pending.count >= 6 else { return nil }
    let values = pending.dropFirst(3).prefix(3).map { Int($0) - 32 }
    guard values[0] & ~Self.modifierBits != 3 else { return (6, .release) }
    // A place that does not fit in a byte is sent as zero.
    guard values[1] > 0, values[2] > 0 else { return (6, nil) }
    return (6, Self.mouse(button: values[0], x: values[1] - 1, y: values[2] - 1))
  }

  private static func mouse(button: Int, x: Int, y: Int) -> TerminalInput? {
    switch button & ~modifierBits {
    case 0: .click(x: x, y: y)
    case 32: .drag(x: x, y: y)
    case 64: .wheel(by: -1)
    case 65: .wheel(by: 1)
    case 66: .sidewaysWheel(by: -1, x: x, y: y)
    case 67: .sidewaysWheel(by: 1, x: x, y: y)
    default: nil
    }
  }
}
