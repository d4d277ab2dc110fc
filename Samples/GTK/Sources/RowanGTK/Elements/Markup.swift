import CGtk
import Rowan

/// A label's text in Pango's markup. Its sizes are shares of the user's font, and so scale with that.
@MainActor
enum Markup {
  /// The size in points that the user's font stands for.
  private static let bodySize: Double = 15
  private static let roleSizes: [TextRole: Double] = [
    .largeTitle: 28, .title: 20, .subheadline: 14, .caption: 12,
  ]

  static func text(_ runs: [TextRun], in style: ElementStyle) -> String {
    let size = style.textSize ?? roleSizes[style.role] ?? bodySize
    let weight = style.textWeight?.value ?? (style.role == .headline ? 700 : 400)
    let attributes = [
      "size": "\(Int(100 * size / bodySize))%", "weight": "\(weight)",
      "style": style.isItalic ? "italic" : nil,
      "font_family": style.textFamily?.name,
      "foreground": style.foreground.map { Styles.colour($0) },
    ]
    // A link goes by the number of its first run, so no address is ever in the markup.
    let parts = runs.indices.map { index in
      let link = runs[index].link
      let opens = link != nil && (index == 0 || runs[index - 1].link != link)
      let closes = link != nil && (index == runs.count - 1 || runs[index + 1].link != link)
      return (opens ? "<a href=\"\(index)\">" : "") + span(of: runs[index]) + (closes ? "</a>" : "")
    }
    return span(parts.joined(), attributes)
  }

  private static func span(of run: TextRun) -> String {
    let attributes = [
      "weight": run.isBold ? "700" : nil, "style": run.isItalic ? "italic" : nil,
      "underline": run.isUnderlined ? "single" : nil,
      "strikethrough": run.isStruckThrough ? "true" : nil,
      "font_family": run.isMonospaced ? TextFamily.monospaced.name : nil,
      "foreground": (run.foreground ?? (run.link == nil ? nil : .accent)).map { Styles.colour($0) },
    ]
    return span(escaped(run.text), attributes)
  }

  private static func span(_ markup: String, _ attributes: [String: String?]) -> String {
    let pairs = attributes.compactMap { name, value in value.map { " \(name)=\"\(escaped($0))\"" } }
    return "<span\(pairs.sorted().joined())>\(markup)</span>"
  }

  private static func escaped(_ text: String) -> String {
    guard let escaped = g_markup_escape_text(text, -1) else { return "" }
    defer { g_free(escaped) }
    return String(cString: escaped)
  }
}
