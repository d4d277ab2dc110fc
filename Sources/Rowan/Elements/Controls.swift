/// Text, which wraps to fit.
public struct TextLabel: _PrimitiveElement {
  /// The label, for the renderer.
  public let body: AnyElement

  /// Creates a label.
  public init(_ text: String) {
    body = AnyElement(.text(text))
  }

  /// Creates a label of mixed styles, such as `[TextRun("Ada", isBold: true), " replied"]`.
  public init(_ runs: [TextRun]) {
    body = AnyElement(.label, ElementValues(text: runs.map(\.text).joined(), runs: runs))
  }
}

/// A button with a title.
public struct PushButton: _PrimitiveElement {
  /// The button, for the renderer.
  public let body: AnyElement

  /// Creates a button.
  @MainActor public init(_ title: String, action: @escaping @MainActor () -> Void) {
    body = AnyElement(.button, ElementValues(text: title)) { if case .press = $0 { action() } }
  }
}

/// A field for one line of text.
public struct TextInput: _PrimitiveElement {
  /// The field, for the renderer.
  public let body: AnyElement

  /// Creates a field that shows `text` and reports each edit.
  @MainActor public init(
    _ placeholder: String, text: String, isSecure: Bool = false,
    onChange: @escaping @MainActor (String) -> Void, onSubmit: (@MainActor () -> Void)? = nil
  ) {
    if isSecure { SecureFields.count += 1 }
    let values = ElementValues(text: text, placeholder: placeholder, isSecure: isSecure)
    body = AnyElement(.textInput, values) { event in
      if case .text(let text) = event { onChange(text) }
      if case .submit = event { onSubmit?() }
    }
  }
}

/// A field for several lines of text, which grows with them up to its `lineLimit`.
///
/// One whose `textContent` is a password shows as a secure ``TextInput``, since no system hides several lines.
public struct TextArea: _PrimitiveElement {
  /// The field, for the renderer.
  public let body: AnyElement

  /// Creates a field that shows `text` and reports each edit.
  @MainActor public init(
    _ placeholder: String, text: String, onChange: @escaping @MainActor (String) -> Void
  ) {
    let values = ElementValues(text: text, placeholder: placeholder)
    body = AnyElement(.textArea, values) { if case .text(let text) = $0 { onChange(text) } }
  }
}

/// A control that is on or off.
public struct Switch: _PrimitiveElement {
  /// The switch, for the renderer.
  public let body: AnyElement

  /// Creates a switch.
  @MainActor public init(isOn: Bool, onChange: @escaping @MainActor (Bool) -> Void) {
    body = AnyElement(.toggle, ElementValues(isOn: isOn)) {
      if case .toggle(let isOn) = $0 { onChange(isOn) }
    }
  }
}

/// A control that picks a number from a range by sliding.
public struct ValueSlider: _PrimitiveElement {
  /// The slider, for the renderer.
  public let body: AnyElement

  /// Creates a slider. It shows and reports only values in `range`.
  @MainActor public init(
    value: Double, in range: ClosedRange<Double> = 0...1,
    onChange: @escaping @MainActor (Double) -> Void
  ) {
    let step = (range.upperBound - range.lowerBound) / 20
    body = AnyElement(.slider, number: value, in: range, step: step, onChange: onChange)
  }
}

/// A control that raises or lowers a number by steps.
public struct ValueStepper: _PrimitiveElement {
  /// The stepper, for the renderer.
  public let body: AnyElement

  /// Creates a stepper. Given a range, it shows and reports only values in that.
  @MainActor public init(
    value: Double, in range: ClosedRange<Double>? = nil, step: Double = 1,
    onChange: @escaping @MainActor (Double) -> Void
  ) {
    let range = range ?? -Double.greatestFiniteMagnitude...Double.greatestFiniteMagnitude
    body = AnyElement(.stepper, number: value.isNaN ? 0 : value, in: range, step: step) { value in
      // Three steps of 0.1 make 0.3, and not 0.30000000000000004.
      let tidy = (value * 1e9).rounded() / 1e9
      onChange(abs(value) < 1e6 && step >= 1e-6 && range.contains(tidy) ? tidy : value)
    }
  }
}

/// A control that picks one of a few titles.
public struct Segments: _PrimitiveElement {
  /// The control, for the renderer.
  public let body: AnyElement

  /// Creates the control. A selection that is not among `options` selects none.
  @MainActor public init(
    _ options: [String], selection: Int?, onChange: @escaping @MainActor (Int) -> Void
  ) {
    body = AnyElement(.segments, options: options, selection: selection, onChange: onChange)
  }
}

/// A control that shows one of many titles, and opens to offer the others.
public struct ChoiceMenu: _PrimitiveElement {
  /// The control, for the renderer.
  public let body: AnyElement

  /// Creates the control. A selection that is not among `options` selects none.
  @MainActor public init(
    _ options: [String], selection: Int?, onChange: @escaping @MainActor (Int) -> Void
  ) {
    body = AnyElement(.menu, options: options, selection: selection, onChange: onChange)
  }
}

struct Control {
  typealias Handler = @MainActor (ElementEvent.Payload) -> Void

  let kind: ElementKind
  let values: ElementValues
  let handler: Handler
}

extension AnyElement {
  @MainActor init(
    _ kind: ElementKind, _ values: ElementValues, handler: @escaping Control.Handler = { _ in }
  ) {
    self.init(.control(Boxed(Control(kind: kind, values: values, handler: handler))))
  }

  @MainActor fileprivate init(
    _ kind: ElementKind, number: Double, in range: ClosedRange<Double>, step: Double,
    onChange: @escaping @MainActor (Double) -> Void
  ) {
    let values = ElementValues(
      number: range.nearest(to: number), range: range, step: step > 0 && step.isFinite ? step : 1)
    self.init(kind, values) {
      if case .number(let value) = $0 { onChange(range.nearest(to: value)) }
    }
  }

  @MainActor fileprivate init(
    _ kind: ElementKind, options: [String], selection: Int?,
    onChange: @escaping @MainActor (Int) -> Void
  ) {
    let selected = selection.flatMap { options.indices.contains($0) ? $0 : nil }
    self.init(kind, ElementValues(options: options, selection: selected)) {
      if case .selection(let index) = $0, options.indices.contains(index) { onChange(index) }
    }
  }
}
