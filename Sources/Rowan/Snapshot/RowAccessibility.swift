/// What a screen reader says of a row, a header or a footer, and what it offers to do there.
///
/// Its controls and its links come after it and speak for themselves, unless the row is combined.
public struct RowAccessibility: Hashable, Sendable {
  /// The row's own accessibility label, or else what its labels and named pictures say.
  public internal(set) var label: String = ""
  /// The row's own accessibility value, or else those of the buttons that it has combined.
  public internal(set) var value: String = ""
  /// What using it does.
  public internal(set) var hint: String = ""
  /// Its name for tests.
  package internal(set) var id: String?
  /// Whether it is the header of a section, or has a heading in it.
  public internal(set) var isHeader: Bool = false
  /// Whether it can be selected.
  public internal(set) var isButton: Bool = false
  /// Whether it is selected, or has a check mark.
  public internal(set) var isSelected: Bool = false
  /// Whether its children show. Nil unless it is a node of an outline, and has some. Only the driver knows this.
  public internal(set) var isExpanded: Bool?
  /// What it has combined, and then its own actions. The driver adds the moves that are possible, and performs them all.
  public internal(set) var actions: [RowAction] = []

  /// Whether there is anything to read or to do.
  package var isStop: Bool {
    !label.isEmpty || !value.isEmpty || isButton || isSelected || !actions.isEmpty
  }
}

/// Something in a row that the user works: a control, or one link of a label.
package struct RowControl {
  package let element: ResolvedElement
  package let link: TextLink?

  package init(element: ResolvedElement, link: TextLink? = nil) {
    self.element = element
    self.link = link
  }

  package var name: String { link?.text ?? element.spokenName }
  /// Nil unless a tap is all that it takes.
  package var press: ElementEvent? {
    link.map { .link($0.address) } ?? (element.isPressable ? .press : nil)
  }
}

extension SnapshotRow {
  /// What a screen reader makes of the row.
  ///
  /// - Complexity: O(*n*) for *n* elements.
  @MainActor public var accessibility: RowAccessibility { accessibility { _ in true } }

  /// The same, for a renderer that has some of the elements speak for themselves.
  @MainActor package func accessibility(including isIncluded: (ResolvedElement) -> Bool)
    -> RowAccessibility
  {
    guard !isAccessibilityHidden else { return RowAccessibility() }
    let (own, elements) = (record.row.look.accessibility, elements)
    let spoken = elements.spoken(atDepth: 0).filter(isIncluded)
    let combined = Self.controls(among: elements).filter {
      isCombined($0) && !$0.element.style.isAccessibilityHidden
    }
    let presses = combined.filter(\.element.style.isEnabled).compactMap { control in
      control.press.map {
        RowAction(title: control.name, isInSwipe: false, source: .element(control.element.id, $0))
      }
    }
    let hasHeading = elements.contains {
      $0.style.isHeading && !$0.isControl && !$0.style.isAccessibilityHidden
    }
    return RowAccessibility(
      label: own.label ?? spoken.spokenText,
      value: own.value
        ?? combined.filter { $0.link == nil }.map(\.element.style.accessibilityValue).spokenList,
      hint: own.hint ?? spoken.map(\.style.accessibilityHint).spokenList, id: own.id,
      isHeader: own.isHeading ?? (path.isHeader || hasHeading), isButton: isSelectable,
      isSelected: isSelected || accessory == .checkmark, actions: presses + actions)
  }

  package var isAccessibilityHidden: Bool { record.row.look.accessibility.isHidden }

  /// In reading order.
  @MainActor package var controls: [RowControl] { Self.controls(among: elements) }

  /// Those at which a screen reader stops, after the row itself.
  @MainActor package var spokenControls: [RowControl] {
    isAccessibilityHidden
      ? [] : controls.filter { !isCombined($0) && !$0.element.style.isAccessibilityHidden }
  }

  private func isCombined(_ control: RowControl) -> Bool {
    control.press != nil && record.row.look.isCombined
  }

  @MainActor private static func controls(among elements: [ResolvedElement]) -> [RowControl] {
    elements.flatMap { element in
      (element.isControl ? [RowControl(element: element)] : [])
        + element.values.links.map { RowControl(element: element, link: $0) }
    }
  }
}
