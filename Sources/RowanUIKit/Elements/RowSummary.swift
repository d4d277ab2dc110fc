#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  /// What VoiceOver reads for a row, apart from its controls.
  final class RowSummary: UIAccessibilityElement {
    var onActivate: @MainActor () -> Bool = { false }
    var onFocus: @MainActor () -> Void = {}

    /// Whether there is anything to read or to do.
    private(set) var isWorthReading: Bool = false
    private var row: SnapshotRow?
    private weak var driver: ListDriver?

    func show(_ row: SnapshotRow, driver: ListDriver?) {
      self.row = row
      self.driver = driver
      let facts = row.accessibility { $0.configured == nil }
      var traits: UIAccessibilityTraits = []
      if facts.isHeader { traits.insert(.header) }
      if facts.isButton { traits.insert(.button) }
      if facts.isSelected { traits.insert(.selected) }
      accessibilityLabel = facts.label
      accessibilityHint = facts.hint
      accessibilityIdentifier = facts.id
      accessibilityTraits = traits
      isWorthReading = facts.isStop || driver?.canDrag(row) == true
    }

    /// These depend on the rows around this one, which may change while it does not. So they are read when VoiceOver asks.
    private var facts: RowAccessibility? {
      row.map { driver?.accessibility(of: $0) ?? $0.accessibility }
    }

    override var accessibilityValue: String? {
      get {
        facts.map {
          [$0.value, $0.isExpanded.map { Self.translated($0 ? "Expanded" : "Collapsed") }]
            .spokenList
        }
      }
      set {}
    }

    override var accessibilityCustomActions: [UIAccessibilityCustomAction]? {
      get {
        guard let row else { return nil }
        return facts?.actions.map { action in
          UIAccessibilityCustomAction(
            name: action.isMove ? Self.translated(action.title) : action.title
          ) { [weak driver] _ in
            driver?.perform(action, in: row)
            return true
          }
        }
      }
      set {}
    }

    /// The app may translate Rowan's own words in its `Localizable` strings.
    static func translated(_ word: String) -> String {
      Bundle.main.localizedString(forKey: word, value: word, table: nil)
    }

    override func accessibilityActivate() -> Bool { onActivate() }

    override func accessibilityElementDidBecomeFocused() { onFocus() }
  }
#endif
