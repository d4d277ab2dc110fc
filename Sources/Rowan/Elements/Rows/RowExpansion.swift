/// A row's elements, with every body and group expanded, ready to lay out.
@MainActor
struct RowExpansion {
  private typealias Position = ElementBoxes.Position

  private(set) var boxes: ElementBoxes
  private let measurer: CheckedMeasurer?
  private var innermostBody: Composition?
  private var isTooDeep: Bool = false

  /// Without a measurer, the leaves are right but have no size.
  init(_ row: Row, input: RowInput = [:], measurer: CheckedMeasurer? = nil) {
    self.measurer = measurer
    boxes = ElementBoxes(row.options, metrics: measurer?.metrics ?? LayoutMetrics(), input: input)
    if let accessory = row.options?.value.look.accessory {
      add(row.element, beside: accessory.mark)
    } else {
      add(row.element, at: Position())
    }
    boxes.tree.close(0)
  }

  var leaves: [ElementBoxes.Leaf] { boxes.leaves }
  /// Whether the row holds no element at all. Such a header or footer takes no room.
  private(set) var isEmpty: Bool = true

  func diagnostic(in row: RowID) -> Diagnostic? {
    guard isTooDeep else { return Diagnostic(boxes.check, in: "An element of row \(row)") }
    return Diagnostic(
      .tooDeep,
      "\(innermostBody?.name ?? "An element") nests more than \(AnyElement.depthLimit) deep in row "
        + "\(row), so the rest is left out. Give the recursion an end.")
  }

  // MARK: Laying out

  mutating func height(at width: Double) -> Double { boxes.tree.height(at: width, content) }
  mutating func naturalWidth() -> Double { boxes.tree.naturalWidth(content) }
  mutating func layOut(width: Double, height: Double?) {
    boxes.tree.layOut(width: width, height: height, content)
  }

  private var content: FlexContent {
    FlexContent { [leaves, measurer] leaf, width in
      measurer?.size(of: leaves[leaf].element, fitting: width) ?? Dimensions(width: 0, height: 0)
    } baseline: { [leaves, measurer] leaf, width in
      measurer?.firstBaseline(of: leaves[leaf].element, fitting: width)
    }
  }

  // MARK: Expanding

  /// The content keeps its places, and so its views, whether or not it has a mark beside it.
  private mutating func add(_ content: AnyElement, beside mark: AnyElement) {
    var check = SizeCheck()
    let gap = check.size(measurer?.metrics.spacing.width ?? 0, "a spacing")
    let line = boxes.tree.add { flex in
      flex.direction = .horizontal
      flex.alignItems = .center
      flex.columnGap = gap
    }
    let rest = boxes.tree.add { flex in
      flex.grow = 1
      flex.shrink = 1
    }
    add(content, at: Position())
    boxes.tree.close(rest)
    add(mark, at: Position(place: Place().child(-2)))
    boxes.tree.close(line)
  }

  /// Adds an element with the modifiers of the group or the body that it is in, after its own.
  @inline(__always)
  private mutating func add(_ element: AnyElement, at position: Position, within outer: [Modifier])
  {
    guard !outer.isEmpty else { return add(element, at: position) }
    var element = element
    element.modifiers += outer
    add(element, at: position)
  }

  private mutating func add(_ element: AnyElement, at outer: Position) {
    isTooDeep = isTooDeep || outer.depth >= AnyElement.depthLimit
    guard !isTooDeep else { return }
    var position = outer
    position.depth += 1
    let modifiers = element.modifiers
    switch element.content {
    case .group(let members):
      for index in members.indices {
        position.place = outer.place.child(index)
        add(members[index], at: position, within: modifiers)
      }
    case .composed(let composition):
      innermostBody = composition
      let body = measurer?.body(of: composition) ?? composition.body
      add(body, at: position, within: modifiers)
    case .stack(let stack):
      addStack(stack, modifiers, at: position)
    case .filler:
      isEmpty = false
      boxes.addFiller(modifiers, at: position)
    case .text(let text):
      isEmpty = false
      boxes.addLeaf(.label, ElementValues(text: text), modifiers, at: position)
    case .control(let control):
      isEmpty = false
      boxes.addLeaf(
        control.value.kind, control.value.values, modifiers, at: position,
        handler: control.value.handler)
    case .native(let native):
      isEmpty = false
      let element = native.value.element
      boxes.addLeaf(
        .native, element.elementValues, modifiers, at: position, handler: native.value.handler,
        native: element)
    }
  }

  private mutating func addStack(
    _ stack: Boxed<StackContent>, _ modifiers: [Modifier], at position: Position
  ) {
    let options = stack.value.options
    let opened = boxes.openStack(options, modifiers, at: position)
    let inner = Position(
      place: position.place.child(1), depth: position.depth,
      isInHorizontalStack: options.direction.isHorizontal)
    add(stack.value.children, at: inner)
    boxes.close(opened)
  }
}
