import Rowan

/// Sizes elements roughly as a phone does. A glyph is half as wide as its font is high, or twice that if it is wide.
struct PhoneMeasurer: ScalableMeasurer {
  private static let roleSizes: [TextRole: Double] = [
    .largeTitle: 34, .title: 22, .subheadline: 15, .caption: 12,
  ]
  private static let bodySize: Double = 17
  /// The room around the text of a button or a field, in all.
  private static let chrome: Double = 14

  var metrics: LayoutMetrics = LayoutMetrics()

  init() {
    metrics.scale = 3
    metrics.estimatedRowHeight = 44
    metrics.minimumRowHeight = 44
    metrics.rowInsets = Insets(horizontal: 16, vertical: 6)
    metrics.spacing = Dimensions(width: 8, height: 4)
  }

  func size(of element: ResolvedElement, fitting width: Double) -> Dimensions {
    let (values, font) = (element.values, fontSize(of: element))
    func text(_ text: String, fitting width: Double = .infinity, lineLimit: Int? = 1) -> Dimensions
    {
      let room = Int(min(width / (font / 2) + 1e-6, SizeCheck.limit))
      let lines = CellText.lines(of: text, width: room, lineLimit: lineLimit)
      let widest = lines.reduce(0) { max($0, CellText.width(of: $1)) }
      return Dimensions(
        width: (Double(widest) * font / 2).rounded(.up),
        height: Double(lines.count) * (font * 1.2).rounded())
    }
    func control(_ title: String) -> Dimensions {
      Dimensions(width: max(30, text(title).width), height: text(title).height + Self.chrome)
    }
    switch element.kind {
    case .button: return control(values.text)
    case .menu: return control((values.selection.map { values.options[$0] } ?? "") + " ▾")
    case .textInput: return Dimensions(width: 120, height: control("").height)
    case .textArea:
      let lines = text(values.text, fitting: width, lineLimit: element.style.lineLimit)
      return Dimensions(width: 120, height: lines.height + Self.chrome)
    // These keep their sizes, whatever the text's.
    case .segments:
      return Dimensions(
        width: Double(values.options.reduce(0) { $0 + 7 * $1.count + 20 }), height: 32)
    case .toggle: return Dimensions(width: 51, height: 31)
    case .stepper: return Dimensions(width: 94, height: 32)
    case .slider: return Dimensions(width: 120, height: 31)
    case .progress: return Dimensions(width: 120, height: 4)
    case .spinner: return Dimensions(width: 20, height: 20)
    case .picture: return Dimensions(width: font, height: font)
    default: return text(values.text, fitting: width, lineLimit: element.style.lineLimit)
    }
  }

  func firstBaseline(of element: ResolvedElement, fitting width: Double) -> Double? {
    guard [.label, .button, .textInput, .textArea].contains(element.kind) else { return nil }
    return fontSize(of: element) + (element.kind == .label ? 0 : Self.chrome / 2)
  }

  private func fontSize(of element: ResolvedElement) -> Double {
    (element.style.textSize ?? Self.roleSizes[element.style.role] ?? Self.bodySize)
      * metrics.textScale
  }
}
