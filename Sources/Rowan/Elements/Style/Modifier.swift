/// One setting of an element. Elements list these, since a whole style would be ten times larger.
enum Modifier: Equatable {
  enum Measure {
    case basis, width, minWidth, maxWidth, height, minHeight, maxHeight
    case top, leading, bottom, trailing
  }

  /// Handlers are no part of a look, so any two are equal.
  struct Handler<Input>: Equatable {
    let run: @MainActor (Input) -> Void

    static func == (lhs: Handler, rhs: Handler) -> Bool { true }
  }

  case role(TextRole)
  case italic(Bool)
  case textSize(Double)
  case textWeight(TextWeight?)
  case textFamily(TextFamily)
  case lineLimit(Int?)
  case lineAlignment(LineAlignment)
  case keyboard(KeyboardKind)
  case textContent(TextContent)
  case returnKey(ReturnKey)
  case fieldID(Key)
  case tap(Handler<Void>)
  case link(Handler<String>)
  case cornerRadius(Double)
  indirect case border(Tint, width: Double)
  case foreground(Tint)
  case background(Tint)
  case accessibility(AccessibilityOptions.Setting)
  case tag(String)
  case disabled, absolute, dragHandle
  case grow(Double)
  case shrink(Double)
  case aspectRatio(Double)
  case length(Measure, Length)
  case aligned(StackAlignment)
  case autoMargin(BoxEdges)
  indirect case padding(Insets)
  indirect case margin(Insets)

  func apply(
    to style: inout ElementStyle, _ flex: inout FlexStyle, textScale: Double, check: inout SizeCheck
  ) {
    switch self {
    case .role(let role): style.role = role
    case .textWeight(let weight): style.textWeight = weight
    case .textSize(let size):
      style.changeExtras { $0.text.size = check.accept(size, in: 1...1_000, "a text size") }
    case .textFamily(let family): style.changeExtras { $0.text.family = family }
    case .lineLimit(let count):
      let limit = count.map { check.accept(Double($0), in: 1 ... .infinity, "a line limit") }
      style.changeExtras { $0.text.lineLimit = limit.map { Int(min($0, SizeCheck.limit)) } }
    case .lineAlignment(let alignment): style.changeExtras { $0.text.alignment = alignment }
    case .keyboard(let kind): style.changeExtras { $0.text.keyboard = kind }
    case .textContent(let content): style.changeExtras { $0.text.content = content }
    case .returnKey(let key): style.changeExtras { $0.text.returnKey = key }
    case .tap: style.changeExtras { $0.isTappable = true }
    case .dragHandle: style.changeExtras { $0.isDragHandle = true }
    case .fieldID, .link: break
    case .cornerRadius(let radius):
      style.changeExtras { $0.cornerRadius = check.size(radius, "a corner radius") }
    case .border(let tint, let width):
      style.changeExtras { extras in
        extras.border = tint
        extras.borderWidth = check.size(width, "a border width")
      }
    case .italic(let isItalic): style.isItalic = isItalic
    case .foreground(let tint): style.foreground = tint
    case .background(let tint): style.background = tint
    case .accessibility(let setting): style.changeExtras { $0.accessibility.apply(setting) }
    case .tag(let tag): style.changeExtras { $0.nativeTag = tag }
    case .disabled: style.isEnabled = false
    case .absolute: flex.isAbsolute = true
    case .grow(let factor): flex.grow = check.size(factor, "a grow factor")
    case .shrink(let factor): flex.shrink = check.size(factor, "a shrink factor")
    case .aspectRatio(let ratio):
      let accepted = check.accept(ratio, in: 0.001...1_000, "an aspect ratio")
      flex.aspectRatio = accepted == ratio ? ratio : nil
    case .aligned(let alignment): flex.alignSelf = alignment
    case .padding(let insets): flex.padding = insets.map { check.size($0, "a padding") }
    case .margin(let insets): flex.margin = insets.map { check.offset($0, "a margin") }
    case .autoMargin(let edges): flex.autoMargins.formUnion(edges)
    case .length(let measure, let length):
      Self.set(measure, to: length.applying(textScale: textScale), in: &flex, check: &check)
    }
  }

  private static func set(
    _ measure: Measure, to length: Length, in flex: inout FlexStyle, check: inout SizeCheck
  ) {
    func offset() -> Length {
      var accepted = length
      accepted.value = check.offset(length.value, "an offset")
      return accepted
    }
    switch measure {
    case .basis: flex.basis = check.length(length, "a basis")
    case .width: flex.width.preferred = check.length(length, "a width")
    case .minWidth: flex.width.minimum = check.length(length, "a minimum width")
    case .maxWidth: flex.width.maximum = check.length(length, "a maximum width")
    case .height: flex.height.preferred = check.length(length, "a height")
    case .minHeight: flex.height.minimum = check.length(length, "a minimum height")
    case .maxHeight: flex.height.maximum = check.length(length, "a maximum height")
    case .top: flex.height.start = offset()
    case .bottom: flex.height.end = offset()
    case .leading: flex.width.start = offset()
    case .trailing: flex.width.end = offset()
    }
  }
}

/// An element's own modifiers come before those of the elements around it, so the first is the innermost.
extension [Modifier] {
  var linkHandler: Modifier.Handler<String>? {
    for case .link(let handler) in self { return handler }
    return nil
  }

  var tapHandler: Modifier.Handler<Void>? {
    for case .tap(let handler) in self { return handler }
    return nil
  }

  var fieldID: Key? {
    for case .fieldID(let id) in self { return id }
    return nil
  }
}
