struct RowOptions {
  /// The options whose change is an update.
  struct Look: Equatable {
    var sizing: ItemSizing = ItemSizing()
    var insets: Insets?
    var background: Background?
    /// The same for a header or a footer, which may stick, and so draws its own.
    var backdrop: Background?
    var accessory: RowAccessory?
    var accessibility: AccessibilityOptions = AccessibilityOptions()
    var isCombined: Bool = false
    var isSelectable: Bool = false
    var isSelected: Bool = false
    var isReorderable: Bool = false
    var actions: [RowAction] = []
  }

  var look: Look = Look()
  var check: SizeCheck = SizeCheck()
  var onSelect: (@MainActor () -> Void)?
  var onFocusChange: (@MainActor (Bool) -> Void)?
  var onAppear: (@MainActor () -> Void)?
  var onDisappear: (@MainActor () -> Void)?
  /// How much of the row must show for it to have appeared.
  var appearanceShare: Double = 0
  /// Nil leaves it to the default.
  var isScrollAnchor: Bool?
  var transition: RowTransition = .fade
  var dropTargets: [RowDropTarget] = []
  var actionHandlers: [@MainActor () -> Void] = []

  /// Nil unless the row stands for a component that has yet to render. No other option is then set.
  var pending: PendingRow?

  var isWatched: Bool { onAppear != nil || onDisappear != nil }
}
