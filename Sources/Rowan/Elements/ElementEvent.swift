/// Something that the user did to a control.
public struct ElementEvent: Hashable, Sendable {
  enum Payload: Hashable {
    case press, submit
    case focus(Bool)
    case text(String)
    case link(String)
    case toggle(Bool)
    case number(Double)
    case selection(Int)
    case value(NativeValue)
  }

  /// The value of a ``NativeControl``.
  struct NativeValue: Hashable, Sendable {
    let base: any Hashable & Sendable

    static func == (lhs: Self, rhs: Self) -> Bool { AnyHashable(lhs.base) == AnyHashable(rhs.base) }

    func hash(into hasher: inout Hasher) { hasher.combine(AnyHashable(base)) }
  }

  let payload: Payload

  /// A button was pressed, or an element that has an `onTap`.
  public static let press: Self = Self(payload: .press)
  /// Return was pressed in a text input.
  public static let submit: Self = Self(payload: .submit)

  /// A field has got the keyboard's focus, or has lost it.
  ///
  /// Its row stays built until then, and while that shows, it stays where it is on screen.
  public static func focus(_ isFocused: Bool) -> Self { Self(payload: .focus(isFocused)) }

  /// A field now holds `text`.
  public static func text(_ text: String) -> Self { Self(payload: .text(text)) }

  /// A label's link with this address was followed.
  public static func link(_ address: String) -> Self { Self(payload: .link(address)) }

  /// A switch was turned on or off.
  public static func toggle(_ isOn: Bool) -> Self { Self(payload: .toggle(isOn)) }

  /// A slider or a stepper was moved to `value`.
  public static func number(_ value: Double) -> Self { Self(payload: .number(value)) }

  /// A segment, or a menu's choice, was chosen.
  public static func selection(_ index: Int) -> Self { Self(payload: .selection(index)) }

  /// The view of a ``NativeControl`` was changed to a value of that control's type.
  public static func value(_ value: some Hashable & Sendable) -> Self {
    Self(payload: .value(NativeValue(base: value)))
  }
}

/// An event does not know whether its field is secure, so it never prints what it carries.
extension ElementEvent.Payload: CustomReflectable {
  var customMirror: Mirror {
    Mirror(self, children: [:], displayStyle: .enum)
  }
}

/// What the user has done to a row's controls, which they show though no render has said so.
typealias RowInput = [ElementID: ElementEvent.Payload]

extension ResolvedElement {
  /// What a control shows once it has changed itself for an event.
  @MainActor
  func after(_ event: ElementEvent.Payload) -> ResolvedElement {
    guard case .value(let value) = event, let changed = nativeControl?.holding(value.base) else {
      return ResolvedElement(
        id: id, values: values.after(event, kind: kind), style: style, native: native)
    }
    return ResolvedElement(id: id, values: changed.elementValues, style: style, native: changed)
  }

  /// Whether an event changes what a control shows.
  @MainActor
  func isChanged(by event: ElementEvent.Payload) -> Bool {
    let new = after(event)
    return new.values != values || new.native.flatMap { native?.isEqual(to: $0) } == false
  }
}

extension ElementValues {
  fileprivate func after(_ event: ElementEvent.Payload, kind: ElementKind) -> ElementValues {
    var values = self
    switch (event, kind) {
    case (.text(let text), _) where kind.isField: values.text = text
    case (.toggle(let isOn), .toggle): values.isOn = isOn
    case (.number(let number), .slider), (.number(let number), .stepper):
      values.number = range.nearest(to: number)
    case (.selection(let index), _) where options.indices.contains(index):
      values.selection = index
    default: break
    }
    return values
  }
}

extension ClosedRange<Double> {
  /// The value in this range that is nearest to `value`, or the least if that is not a number.
  func nearest(to value: Double) -> Double {
    value.isNaN ? lowerBound : Swift.min(Swift.max(value, lowerBound), upperBound)
  }
}
