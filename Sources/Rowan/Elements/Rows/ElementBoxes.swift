/// The flexbox tree of one row, and the leaves of it that a renderer shows.
struct ElementBoxes {
  struct Leaf {
    let element: ResolvedElement
    /// Its index in the tree.
    let box: Int
    let handler: Control.Handler?
  }

  /// Where in the row an element is.
  struct Position {
    var place: Place = Place()
    var depth: Int = 0
    var isInHorizontalStack: Bool = false
  }

  struct OpenStack {
    fileprivate let box: Int
    fileprivate let outerStyle: ElementStyle
  }

  /// In the order in which they are drawn, which is that of their boxes in the tree.
  private(set) var leaves: [Leaf] = []
  private(set) var check: SizeCheck = SizeCheck()
  var tree: FlexTree = FlexTree()
  /// What the innermost open stack passes on.
  private var inherited: ElementStyle = ElementStyle()
  private let metrics: LayoutMetrics
  private let input: RowInput

  /// Starts with the box of the row itself, which is open.
  init(_ options: Boxed<RowOptions>?, metrics: LayoutMetrics, input: RowInput) {
    self.metrics = metrics
    self.input = input
    tree.add { flex in
      flex.padding = options?.value.look.insets ?? metrics.rowInsets
      flex.height.minimum = .fixed(metrics.minimumRowHeight)
      flex.justify = .center
    }
    if let backdrop = options?.value.look.backdrop {
      var style = ElementStyle()
      style.background = backdrop.tint
      style.changeExtras { $0.cornerRadius = backdrop.cornerRadius }
      addBackdrop(style, of: 0, at: Position(place: Place().child(-1)))
    }
  }

  /// What follows is inside the stack, until that is closed.
  mutating func openStack(
    _ options: StackContent.Options, _ modifiers: [Modifier], at position: Position
  ) -> OpenStack {
    var style = inherited
    let box = tree.add { flex in
      flex.shrink = 1
      options.apply(to: &flex, metrics: metrics, check: &check)
      for modifier in modifiers { modifier.apply(to: &style, &flex, check: &check) }
    }
    if style.isDrawnAsBox { addBackdrop(style, of: box, at: position) }
    style.keepWhatIsInherited()
    swap(&style, &inherited)
    return OpenStack(box: box, outerStyle: style)
  }

  mutating func close(_ stack: OpenStack) {
    tree.close(stack.box)
    inherited = stack.outerStyle
  }

  mutating func addFiller(_ modifiers: [Modifier], at position: Position) {
    var style = inherited
    let box = tree.add { flex in
      flex.grow = 1
      for modifier in modifiers { modifier.apply(to: &style, &flex, check: &check) }
    }
    if style.isDrawnAsBox { addBackdrop(style, of: box, at: position) }
  }

  private mutating func addBackdrop(_ style: ElementStyle, of box: Int, at position: Position) {
    let id = ElementID(place: position.place.code, kind: .box)
    let element = ResolvedElement(id: id, values: ElementValues(), style: style, native: nil)
    leaves.append(Leaf(element: element, box: box, handler: nil))
  }

  mutating func addLeaf(
    _ kind: ElementKind, _ values: ElementValues, _ modifiers: [Modifier], at position: Position,
    handler: Control.Handler? = nil, native: (any NativeElement)? = nil
  ) {
    var style = inherited
    var values = values
    let isElastic = kind.isField || kind == .slider
    let box = tree.add(leaf: leaves.count) { flex in
      flex.grow = isElastic && position.isInHorizontalStack ? 1 : 0
      flex.shrink = isElastic || kind == .label ? 1 : 0
      for modifier in modifiers { modifier.apply(to: &style, &flex, check: &check) }
    }
    let id = ElementID(place: position.place.code, kind: kind)
    if !input.isEmpty, let event = input[id] { values = values.after(event, kind: kind) }

    let element = ResolvedElement(id: id, values: values, style: style, native: native)
    leaves.append(Leaf(element: element, box: box, handler: handler))
  }
}
