import Rowan

extension Screen {
  /// What people type, and what they paste, to the surprise of an app.
  private static let texts: [String] = [
    "", "", " ", "a", "ab", "abc", "rowan", "Rowan ash", "0", "1", "7", "-1", "12.5",
    "99999999999999999999", "  padded  ", "<b>\"%s\" & \\", "e\u{301}ß İ",
    "👩‍👩‍👧 🌿", "שלום \u{202E}abc", "花が咲く", String(repeating: "long text ", count: 30),
  ]

  func offers(ofControl index: Int, among controls: [NamedControl]) -> [Offer] {
    ControlKind.allCases.filter { $0.includes(controls[index]) }
      .flatMap { offers($0, ofControl: index, among: controls) }
  }

  private func offers(_ kind: ControlKind, ofControl index: Int, among controls: [NamedControl])
    -> [Offer]
  {
    let control = controls[index]
    let values = control.element.values
    // A label beside a control, or in it, often differs from row to row, so it is no part of the kind.
    let isText = control.element.kind == .label || control.element.kind == .box
    let title = (isText ? control.element.style.accessibilityLabel : control.names.first) ?? ""
    func offer(
      _ verb: String, _ action: @escaping @MainActor (inout RandomSource) -> Step.ControlAction
    )
      -> Offer
    {
      Offer(kind: "\(verb) \(title)") {
        step(action(&$0), as: kind, onControl: index, among: controls)
      }
    }
    switch kind {
    case .button where control.link != nil: return [offer("follow") { _ in .press }]
    case .button: return [offer("press") { _ in .press }]
    case .toggle: return [offer("toggle") { _ in .toggle }]
    case .stepper: return [offer("step") { .step(by: $0.pick([1, 1, -1, -1, 5, 1_000, -1_000])) }]
    case .slider:
      let (least, most) = (values.range.lowerBound, values.range.upperBound)
      let places = [least, most, least / 2 + most / 2, least * 0.75 + most * 0.25].filter(
        \.isFinite)
      return places.isEmpty ? [] : [offer("slide") { .slide(to: $0.pick(places)) }]
    case .choice:
      return values.options.indices.map { option in
        Offer(kind: "pick \(title)") { _ in
          step(.pick, as: kind, onControl: index, among: controls, option: option)
        }
      }
    case .field where control.element.kind == .native:
      return [offer("focus") { _ in .focus }, offer("submit") { _ in .submit }]
    case .field:
      let typing = offer("type") { random in
        random.chance(8) ? .focus : .type(text(for: control.element, &random))
      }
      return [typing]
        + (control.element.kind == .textInput ? [offer("submit") { _ in .submit }] : [])
    }
  }

  private func text(for field: ResolvedElement, _ random: inout RandomSource) -> String {
    let present = field.values.isSecure ? "" : field.values.text
    switch random.next() % 8 {
    case 0: return present.prefix(400) + random.pick(["a", "e", "1", " "])
    case 1: return String(present.dropLast())
    case 2 where field.kind == .textArea: return present.prefix(400) + "\nanother line"
    case 3, 4:
      // Text from the screen matches a search, and repeats a name that should be unique.
      let labels = items.flatMap(\.elements).filter { $0.kind == .label }.map(\.values.text)
      let label = labels.randomElement(using: &random)?.prefix { !$0.isNewline } ?? ""
      return String(label.prefix(random.pick([1, 2, 4, 400])))
    // These get past most checks of a name, an address, a password or a number.
    case 5: return random.pick(["ash@example.org", "Rowan.Ash42@example.org", "42"])
    default: return random.pick(Self.texts)
    }
  }

  /// Names the control if a name tells it from the others of its row, and else counts.
  private func step(
    _ action: Step.ControlAction, as kind: ControlKind, onControl index: Int,
    among controls: [NamedControl],
    option: Int = 0
  ) -> Step? {
    let control = controls[index]
    let values = control.element.values
    var names: [String?] = control.names.filter { !$0.isEmpty } + [nil] + control.labels
    if action == .press { names = control.names }
    if action == .pick {
      names =
        values.options.firstIndex(of: values.options[option]) == option
        ? [values.options[option]] : []
    }
    for name in names
    where controls.matching(kind, named: name).map(\.element.id) == [control.element.id]
      && controls.matching(kind, named: name)[0].press == control.press
    {
      let row = target(control.row) {
        !NamedControl.all(in: $0).matching(kind, named: name).isEmpty
      }
      return .control(action, name: name, row: row)
    }
    // Swift cannot write the value of a native control.
    if kind == .stepper && control.element.kind == .native { return nil }
    let (event, code) =
      control.link.map { (control.press, ".link(\(SwiftLiteral.string($0.address)))") }
      ?? Self.event(for: action, on: values, option: option)
    return .send(event, code: code, control: index, row: target(control.row) { _ in true })
  }

  private static func event(for action: Step.ControlAction, on values: ElementValues, option: Int)
    -> (ElementEvent, code: String)
  {
    func number(_ value: Double) -> (ElementEvent, String) {
      (.number(value), ".number(\(SwiftLiteral.number(value)))")
    }
    switch action {
    case .press: return (.press, ".press")
    case .submit: return (.submit, ".submit")
    case .focus: return (.focus(true), ".focus(true)")
    case .toggle: return (.toggle(!values.isOn), ".toggle(\(!values.isOn))")
    case .pick: return (.selection(option), ".selection(\(option))")
    case .type(let text): return (.text(text), ".text(\(SwiftLiteral.string(text)))")
    case .slide(let value): return number(value)
    case .step(let count): return number(values.number + Double(count) * values.step)
    }
  }
}
