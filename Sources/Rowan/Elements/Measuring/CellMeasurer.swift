/// Sizes elements in terminal cells, and says what they look like there.
public struct CellMeasurer: ElementMeasurer {
  /// The defaults for rows, which you may change.
  public var metrics: LayoutMetrics = LayoutMetrics()

  /// Creates a measurer.
  public nonisolated init() {}

  /// The cells that ``lines(of:width:)`` takes.
  ///
  /// - Complexity: O(*n*) in the length of the text.
  public func size(of element: ResolvedElement, fitting width: Double) -> Dimensions {
    // The margin keeps rounding noise from wrapping text that just fits.
    let room = width.isNaN ? SizeCheck.limit : (0...SizeCheck.limit).nearest(to: width + 1e-6)
    if element.kind.isElastic {
      let count =
        element.kind == .textArea && !element.values.text.isEmpty
        ? lines(of: element, width: Int(room)).count : 1
      return Dimensions(
        width: width == 0 ? 3 : 12, height: Double(min(count, element.style.lineLimit ?? count)))
    }
    let lines = lines(of: element, width: Int(room))
    let widest = lines.reduce(0) { max($0, CellText.width(of: $1)) }
    return Dimensions(width: Double(widest), height: Double(lines.count))
  }

  /// The bottom of the first line.
  public func firstBaseline(of element: ResolvedElement, fitting width: Double) -> Double? { 1 }

  /// The element as plain text that is safe to print. Labels wrap to `width`; text inputs, sliders
  /// and progress bars fill it. A text area has all its lines, and they leave a cell free for the cursor.
  ///
  /// - Complexity: O(*n*) in the length of the text.
  public func lines(of element: ResolvedElement, width: Int) -> [String] {
    let values = element.values
    let width = min(max(0, width), Int(SizeCheck.limit))
    switch element.kind {
    case .label:
      return CellText.lines(of: values.text, width: width, lineLimit: element.style.lineLimit)
    case .box: return []
    case .textArea where !values.text.isEmpty:
      return CellText.editableLines(of: values.text, width: width - 1)
    case .textInput, .textArea: return [field(values, width: width)]
    case .slider: return [track(values, width: width)]
    case .progress: return [bar(values, width: width)]
    default: return [CellText.visible(fixedText(of: element))]
    }
  }

  /// How many lines a label with this text takes at a width.
  ///
  /// - Complexity: O(*n*) in the length of the text.
  public nonisolated static func lineCount(of text: String, width: Int) -> Int {
    CellText.lineCount(of: text, width: width)
  }

  private func fixedText(of element: ResolvedElement) -> String {
    let values = element.values
    switch element.kind {
    case .button: return "[\(values.text)]"
    case .toggle: return values.isOn ? "[x]" : "[ ]"
    case .stepper:
      return "[-] \(Int(exactly: values.number).map(String.init) ?? "\(values.number)") [+]"
    case .menu:
      return "[\(values.selection.map { values.options[$0] } ?? "") ▾]"
    case .segments:
      return values.options.enumerated().map { $0 == values.selection ? "(\($1))" : " \($1) " }
        .joined()
    case .picture: return values.placeholder
    case .spinner: return "◌"
    default:
      if !values.text.isEmpty { return values.text }
      return element.style.accessibilityLabel ?? element.native.map { "<\(type(of: $0))>" } ?? ""
    }
  }

  private func field(_ values: ElementValues, width: Int) -> String {
    let entered = values.shownText
    var used = 0
    let shown = CellText.visible(entered.isEmpty ? values.placeholder : entered).prefix {
      used += CellText.width(of: $0)
      return used <= width
    }
    return shown + String(repeating: "_", count: max(0, width - CellText.width(of: shown)))
  }

  private func bar(_ values: ElementValues, width: Int) -> String {
    let done = Int((values.number * Double(width)).rounded())
    return String(repeating: "█", count: done) + String(repeating: "░", count: width - done)
  }

  private func track(_ values: ElementValues, width: Int) -> String {
    guard width > 0 else { return "" }
    let low = values.range.lowerBound
    let high = values.range.upperBound
    let share = (values.number - low) / (high - low)
    let knob = share.isFinite ? Int((share * Double(width - 1)).rounded()) : 0
    return String(repeating: "━", count: knob) + "●"
      + String(repeating: "─", count: width - 1 - knob)
  }
}
