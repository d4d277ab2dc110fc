#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  /// What VoiceOver reads for a row, apart from its controls.
  final class RowSummary: UIAccessibilityElement {
    var onActivate: @MainActor () -> Bool = { false }
    var onFocus: @MainActor () -> Void = {}

    /// The app may translate the names of Rowan's own actions in its `Localizable` strings.
    func show(_ row: SnapshotRow, driver: ListDriver?) {
      let facts = driver?.accessibility(of: row) ?? row.accessibility
      var traits: UIAccessibilityTraits = []
      if facts.isHeader { traits.insert(.header) }
      if facts.isButton { traits.insert(.button) }
      if facts.isSelected { traits.insert(.selected) }
      accessibilityLabel = row.spokenLabel { $0.configured == nil }
      accessibilityTraits = traits
      accessibilityCustomActions = facts.actions.map { action in
        let isOwn = !row.actions.contains(action)
        let name =
          isOwn
          ? Bundle.main.localizedString(forKey: action.title, value: action.title, table: nil)
          : action.title
        return UIAccessibilityCustomAction(name: name) { [weak driver] _ in
          driver?.perform(action, in: row)
          return true
        }
      }
    }

    /// Whether there is anything to read or to do.
    var isWorthReading: Bool {
      accessibilityLabel?.isEmpty == false || !accessibilityTraits.isEmpty
        || accessibilityCustomActions?.isEmpty == false
    }

    override func accessibilityActivate() -> Bool { onActivate() }

    override func accessibilityElementDidBecomeFocused() { onFocus() }
  }
#endif
