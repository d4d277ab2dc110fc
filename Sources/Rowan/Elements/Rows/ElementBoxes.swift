/// The flexbox tree of one row, and the leaves of it that a renderer shows.
@MainActor
struct ElementBoxes {
  struct Leaf {
    fileprivate(set) var element: ResolvedElement
    /// Its index in the tree.
    let box: Int
    fileprivate(set) var handler: Control.Handler?
    fileprivate(set) var fieldID: Key?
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
    fileprivate let outerLinkHandler: Modifier.Handler<String>?
    fileprivate let speaksForChildren: Bool
    fileprivate let firstLeaf: Int
    fileprivate let modifiers: [Modifier]
  }

  /// In the order in which they are drawn, which is that of their boxes in the tree.
  private(set) var leaves: [Leaf] = []
  private(set) var check: SizeCheck = SizeCheck()
  var tree: FlexTree = FlexTree()
  /// What the innermost open stack passes on.
  private var inherited: ElementStyle = ElementStyle()
  private var linkHandler: Modifier.Handler<String>?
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
      addBox(0, style, [], at: Position(place: Place().child(-1)))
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
      for modifier in modifiers {
        modifier.apply(to: &style, &flex, textScale: metrics.textScale, check: &check)
      }
    }
    let firstLeaf = leaves.count
    if style.needsBox { addBox(box, style, modifiers, at: position) }
    let stack = OpenStack(
      box: box, outerStyle: inherited, outerLinkHandler: linkHandler,
      speaksForChildren: style.speaksForChildren,
      firstLeaf: firstLeaf, modifiers: modifiers)
    style.keepWhatIsInherited()
    inherited = style
    if let own = modifiers.linkHandler { linkHandler = own }
    return stack
  }

  mutating func close(_ stack: OpenStack) {
    tree.close(stack.box)
    inherited = stack.outerStyle
    guard !stack.modifiers.isEmpty else { return }
    linkHandler = stack.outerLinkHandler
    if let id = stack.modifiers.fieldID { name(fieldsFrom: stack.firstLeaf, id) }
    if stack.speaksForChildren { giveText(toBoxAt: stack.firstLeaf) }
  }

  private mutating func name(fieldsFrom first: Int, _ id: Key) {
    for index in leaves.indices[first...] where leaves[index].fieldID == nil {
      leaves[index].fieldID = id
    }
  }

  /// A stack that speaks for its children is called by what they say.
  private mutating func giveText(toBoxAt index: Int) {
    let box = leaves[index].element
    let inside = leaves[(index + 1)...].map(\.element).spoken(atDepth: box.style.speakerDepth + 1)
    let values = ElementValues(text: inside.spokenText)
    leaves[index].element = ResolvedElement(
      id: box.id, values: values, style: box.style, native: nil)
  }

  mutating func addFiller(_ modifiers: [Modifier], at position: Position) {
    var style = inherited
    let box = tree.add { flex in
      flex.grow = 1
      for modifier in modifiers {
        modifier.apply(to: &style, &flex, textScale: metrics.textScale, check: &check)
      }
    }
    if style.needsBox { addBox(box, style, modifiers, at: position) }
  }

  private mutating func addBox(
    _ box: Int, _ style: ElementStyle, _ modifiers: [Modifier], at position: Position
  ) {
    let id = ElementID(place: position.place.code, kind: .box)
    let element = ResolvedElement(id: id, values: ElementValues(), style: style, native: nil)
    leaves.append(Leaf(element: element, box: box, handler: nil))
    if style.isTappable { takeTaps(modifiers) }
  }

  mutating func addLeaf(
    _ kind: ElementKind, _ values: ElementValues, _ modifiers: [Modifier], at position: Position,
    handler: Control.Handler? = nil, native: (any NativeElement)? = nil
  ) {
    var style = inherited
    var values = values
    let box = tree.add(leaf: leaves.count) { flex in
      flex.grow = kind.isElastic && position.isInHorizontalStack ? 1 : 0
      flex.shrink = kind.isElastic || kind == .label ? 1 : 0
      for modifier in modifiers {
        modifier.apply(to: &style, &flex, textScale: metrics.textScale, check: &check)
      }
    }
    if style.isTappable && kind.isControl { style.changeExtras { $0.isTappable = false } }
    if kind.isField && style.textContent?.isSecret == true { values.isSecure = true }
    if values.isSecure { SecureFields.count += 1 }
    let handler =
      values.runs.isEmpty
      ? handler
      : takeLinks(in: &values, style.isEnabled ? modifiers.linkHandler ?? linkHandler : nil)
    let id = ElementID(place: position.place.code, kind: values.isSecure ? .textInput : kind)
    var element = ResolvedElement(id: id, values: values, style: style, native: native)
    if !input.isEmpty, let event = input[id] { element = element.after(event) }
    leaves.append(Leaf(element: element, box: box, handler: handler, fieldID: modifiers.fieldID))
    if style.isTappable { takeTaps(modifiers) }
  }

  /// Returns a label's handler. The links that nothing would take become ordinary text.
  private func takeLinks(in values: inout ElementValues, _ onLink: Modifier.Handler<String>?)
    -> Control.Handler?
  {
    guard let onLink else {
      for index in values.runs.indices where values.runs[index].link != nil {
        values.runs[index].link = nil
      }
      return nil
    }
    return { [runs = values.runs] event in
      if case .link(let address) = event, runs.contains(where: { $0.link == address }) {
        onLink.run(address)
      }
    }
  }

  /// Gives the last leaf its `onTap`, beside any handler that it has.
  private mutating func takeTaps(_ modifiers: [Modifier]) {
    let onTap = modifiers.tapHandler
    let other = leaves[leaves.count - 1].handler
    let handler: Control.Handler = { event in
      if event == .press { onTap?.run(()) } else { other?(event) }
    }
    leaves[leaves.count - 1].handler = handler
  }
}
