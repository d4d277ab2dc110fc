import Rowan

/// An element's text, wrapped and aligned in cells.
@MainActor
struct CellLines {
  /// Some text in one style, from the top left corner of the element's content.
  struct Stretch {
    let text: String
    let x: Int
    let y: Int
    /// Which of the label's runs it is from.
    let run: Int?
  }

  private(set) var stretches: [Stretch] = []

  init(of element: ResolvedElement, replacingText text: String? = nil, width: Int) {
    let lines =
      text.map { CellText.lines(of: $0, width: width) }
      ?? CellMeasurer().lines(of: element, width: width)
    var runs = RunReader(element.values.runs)
    for (y, line) in lines.enumerated() {
      let spare = Double(max(0, width - CellText.width(of: line)))
      var x = Int(spare * element.style.lineAlignment.share)
      for (text, run) in runs.stretches(of: line) {
        stretches.append(Stretch(text: text, x: x, y: y, run: run))
        x += CellText.width(of: text)
      }
    }
  }

  func run(atX x: Int, y: Int) -> Int? {
    stretches.first { $0.y == y && ($0.x..<$0.x + CellText.width(of: $0.text)).contains(x) }?.run
  }
}

/// Finds the runs that the wrapped lines of a label came from, one line after another.
private struct RunReader {
  private var characters: ArraySlice<(shown: Character?, run: Int)> = []
  private var last: Int?

  init(_ runs: [TextRun]) {
    // A character may be made of the end of one run and the start of the next.
    var index = 0
    var passed = 0
    for character in runs.map(\.text).joined() {
      while passed >= runs[index].text.utf8.count {
        passed -= runs[index].text.utf8.count
        index += 1
      }
      characters.append(
        (character.isNewline ? nil : CellText.visible(String(character)).first, index))
      passed += character.utf8.count
    }
  }

  mutating func stretches(of line: String) -> [(text: String, run: Int?)] {
    guard last != nil || !characters.isEmpty else { return [(line, nil)] }
    return line.map { character in
      // Wrapping drops spaces and line breaks, and adds only an ellipsis.
      while let next = characters.first, next.shown != character,
        next.shown == nil || next.shown == " "
      {
        characters.removeFirst()
      }
      last = characters.popFirst()?.run ?? last
      return (String(character), last)
    }
  }
}
