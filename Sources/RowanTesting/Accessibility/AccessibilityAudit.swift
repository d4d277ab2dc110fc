import Rowan

extension TestList {
  /// Checks that all that shows can be read and worked, with a screen reader and at the present text scale.
  ///
  /// - Throws: If a control has no name, if text is cut by a fixed size and not by its `lineLimit`, or if a tap target
  ///   on a phone is under 44 points. A link is exempt from that, and so is a built-in control at its own size. The
  ///   error names each element, and says what would mend it.
  public func expectAccessible() throws {
    let shown = (viewport.height > 0 ? layout.visibleItems(in: viewport) : []) + screen.items
    let items = Dictionary(shown.map { ($0.row.path, $0) }) { first, _ in first }
    let faults = snapshot.inReadingOrder(shown.map(\.row).filter { !$0.path.isFixed }).compactMap {
      items[$0.path]
    }
    .flatMap {
      AccessibilityAudit($0, elements: layout.elements(of: $0), measurer: measurer).faults
    }
    guard !faults.isEmpty else { return }
    // The rows of a list mostly share their code, and so their faults.
    var seen: Set<String> = []
    let lines = faults.filter { seen.insert($0.kind).inserted }.map { fault in
      let others = faults.filter { $0.kind == fault.kind }.dropFirst().map {
        "\($0.subject) in \($0.place)"
      }
      let likewise =
        others.isEmpty ? "" : "\n    The same goes for \(others.joined(separator: ", "))."
      return CellText.visible("- In \(fault.place), \(fault.subject) \(fault.problem)")
        + "\n    \(fault.advice)"
        + likewise.split(separator: "\n").map { "\n" + CellText.visible($0) }.joined()
    }
    let heading =
      "At the text scale \(SwiftLiteral.number(measurer.metrics.textScale)), the screen is not accessible:"
    throw ListTestError(([heading] + lines).joined(separator: "\n"))
  }
}

/// Finds what is wrong with one row, header or footer.
@MainActor
struct AccessibilityAudit {
  struct Fault {
    let place: String
    let subject: String
    let problem: String
    let advice: String
    /// Equal for the same fault of the same element in another row.
    let kind: String
  }

  /// The least side of what a finger can hit.
  private static let fingerSize: Double = 44
  /// Snapping to pixels may take this much from a frame.
  private let slack: Double
  private let item: PlacedItem
  private let elements: [PlacedElement]
  private let measurer: any ElementMeasurer

  init(_ item: PlacedItem, elements: [PlacedElement], measurer: any ElementMeasurer) {
    self.item = item
    self.elements = elements
    self.measurer = measurer
    slack = 0.99 / measurer.metrics.scale
  }

  var faults: [Fault] { missingNames + smallTargets + elements.compactMap { cutText($0) } }

  // MARK: Names

  private var missingNames: [Fault] {
    guard !item.row.isAccessibilityHidden else { return [] }
    let unnamed = NamedControl.all(in: item.row).filter { $0.link == nil && isUnnamed($0.element) }
      .map { control in
        fault(
          of: control.element, "has no name for a screen reader.",
          advice:
            "Give it .accessibilityLabel(\(SwiftLiteral.string(control.labels.first ?? "…"))).",
          kind: "name")
      }
    guard item.row.isSelectable, item.row.accessibility.label.isEmpty else { return unnamed }
    return [
      fault(
        of: nil, "can be selected, and has no name for a screen reader.",
        advice: "Give the row an .accessibilityLabel.", kind: "name")
    ] + unnamed
  }

  /// The name of a picture's asset is none. Segments and a menu are known by their titles.
  private func isUnnamed(_ element: ResolvedElement) -> Bool {
    guard !element.style.isAccessibilityHidden, element.values.options.isEmpty else { return false }
    let name =
      element.kind == .picture ? element.style.accessibilityLabel ?? "" : element.spokenName
    return name.allSatisfy(\.isWhitespace)
  }

  // MARK: Tap targets

  private var smallTargets: [Fault] {
    guard measurer is PhoneMeasurer else { return [] }
    let finger = Dimensions(width: Self.fingerSize, height: Self.fingerSize)
    var faults = elements.filter(\.element.isControl).compactMap { placed in
      let own =
        placed.element.style.isTappable
        ? finger : measurer.size(of: placed.element, fitting: .infinity)
      let frame = placed.element.style.isTappable ? placed.frame : placed.contentFrame
      return smallTarget(
        placed.element, frame,
        least: Dimensions(
          width: min(own.width, finger.width), height: min(own.height, finger.height)),
        advice: "Give it .width(min: 44).height(min: 44), or some padding.")
    }
    if item.row.isSelectable,
      let own = smallTarget(nil, item.frame, least: finger, advice: "Give the row more room.")
    {
      faults.append(own)
    }
    return faults
  }

  private func smallTarget(
    _ element: ResolvedElement?, _ frame: Frame, least: Dimensions, advice: String
  ) -> Fault? {
    guard frame.width + slack < least.width || frame.height + slack < least.height else {
      return nil
    }
    let size = "\(Self.text(frame.width)) by \(Self.text(frame.height)) points"
    return fault(
      of: element, "is \(size), which is too small for a finger.", advice: advice, kind: "target")
  }

  // MARK: Text

  private func cutText(_ placed: PlacedElement) -> Fault? {
    let (element, frame) = (placed.element, placed.contentFrame)
    guard
      element.kind.isField || element.kind == .menu
        || [.label, .button].contains(element.kind) && !element.values.text.isEmpty
    else { return nil }
    let needed = measurer.size(of: element, fitting: frame.width + slack)
    let width = min(frame.maxX, item.frame.width) - max(frame.x, 0)
    let height = min(frame.maxY, item.frame.height) - max(frame.y, 0)
    if !element.kind.isElastic, needed.width > width + slack {
      return fault(
        of: element,
        "is cut: it needs a width of \(Self.text(needed.width)), and has \(Self.text(width)).",
        advice:
          "Use .scaled in place of a fixed width, let its stack wrap, or read hooks.traits.textScale and stack it.",
        kind: "width")
    }
    guard needed.height > height + slack else { return nil }
    return fault(
      of: element,
      "is cut: it needs a height of \(Self.text(needed.height)), and has \(Self.text(height)).",
      advice:
        "Leave out the fixed height, use .scaled or min: in its place, or give the text a lineLimit.",
      kind: "height")
  }

  // MARK: Words

  private func fault(of element: ResolvedElement?, _ problem: String, advice: String, kind: String)
    -> Fault
  {
    Fault(
      place: item.row.name, subject: element.map(Self.name) ?? "the row", problem: problem,
      advice: advice,
      kind: "\(kind) \(element?.id.hashValue ?? 0) \(advice)")
  }

  private static func name(of element: ResolvedElement) -> String {
    let noun =
      element.isControl && element.kind != .picture
      ? RowControl(element: element).noun : "\(element.kind)"
    let name = element.style.accessibilityID ?? element.spokenName
    let brief = name.prefix(24) + (name.count > 24 ? "…" : "")
    return "the \(noun)" + (name.isEmpty ? "" : " \"\(brief)\"")
  }

  private static func text(_ length: Double) -> String {
    SwiftLiteral.number(max(0, length).rounded())
  }
}
