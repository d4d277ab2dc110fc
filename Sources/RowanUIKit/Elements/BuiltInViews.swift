#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  /// The UIKit control for each built-in element.
  @MainActor
  enum BuiltInViews {
    typealias Send = ElementViews<UIView>.Send

    static func make(_ element: ResolvedElement, traits: UITraitCollection, send: @escaping Send)
      -> UIView
    {
      func wired<Control: UIControl>(
        _ control: Control, _ trigger: UIControl.Event = .valueChanged,
        _ event: @escaping @MainActor (Control) -> ElementEvent
      ) -> Control {
        let action = UIAction { [weak control] _ in
          if let control { send(event(control)) }
        }
        control.addAction(action, for: trigger)
        return control
      }
      switch element.kind {
      case .textArea: return TextAreaView.make(send: send)
      case .menu: return MenuButton.make(send: send)
      case .spinner: return UIActivityIndicatorView(style: .medium)
      case .progress: return UIProgressView(progressViewStyle: .default)
      // A stepper throws in a Catalyst app with the Mac idiom.
      case .stepper where traits.userInterfaceIdiom == .mac:
        return wired(SegmentedStepper.make()) { .number($0.chosenValue) }
      case .button:
        return wired(UIButton(type: .system), .primaryActionTriggered) { _ in .press }
      case .textInput:
        let field = wired(TextInputView.make(send: send), .editingChanged) { .text($0.text ?? "") }
        _ = wired(field, .editingDidBegin) { _ in .focus(true) }
        _ = wired(field, .editingDidEnd) { _ in .focus(false) }
        return wired(field, .editingDidEndOnExit) { _ in .submit }
      case .toggle: return wired(UISwitch(frame: .zero)) { .toggle($0.isOn) }
      case .slider: return wired(UISlider(frame: .zero)) { .number(Double($0.value)) }
      case .stepper: return wired(UIStepper(frame: .zero)) { .number($0.value) }
      case .segments:
        return wired(UISegmentedControl(frame: .zero)) { .selection($0.selectedSegmentIndex) }
      case .picture: return PictureView(frame: .zero)
      case .box: return UIView(frame: .zero)
      default: return UILabel(frame: .zero)
      }
    }

    static func update(_ view: UIView, to element: ResolvedElement, traits: UITraitCollection) {
      let (values, style) = (element.values, element.style)
      view.describe(as: style)
      // A label's links have its tint.
      view.tintColor = view is UILabel ? nil : style.foreground?.tintColor
      (view as? UIControl)?.isEnabled = style.isEnabled
      switch view {
      case let label as UILabel:
        update(label, to: element, traits: traits)
      case let menu as MenuButton:
        menu.show(values, font: style.font(for: traits))
      case let button as UIButton:
        button.setTitleAtOnce(values.text, font: style.font(for: traits))
      case let area as TextAreaView:
        area.show(element, traits: traits)
      case let field as TextInputView:
        field.show(element, traits: traits)
      case let bar as UIProgressView:
        bar.setProgress(Float(values.number), animated: false)
      case let stepper as SegmentedStepper:
        stepper.values = values
      case let spinner as UIActivityIndicatorView:
        spinner.startAnimating()
      case let toggle as UISwitch:
        if toggle.isOn != values.isOn { toggle.isOn = values.isOn }
      case let slider as UISlider:
        (slider.minimumValue, slider.maximumValue) = (
          Float(values.range.lowerBound), Float(values.range.upperBound)
        )
        if !slider.isTracking { slider.value = Float(values.number) }
      case let stepper as UIStepper:
        update(stepper, to: values)
      case let segments as UISegmentedControl:
        update(segments, to: values)
      case let picture as PictureView:
        picture.show(values, font: style.font(for: traits))
      default:
        break
      }
    }

    private static func update(
      _ label: UILabel, to element: ResolvedElement, traits: UITraitCollection
    ) {
      let (values, style) = (element.values, element.style)
      // Plain text would keep the underline of the label's last use.
      if values.runs.isEmpty { label.attributedText = nil }
      label.font = style.font(for: traits)
      label.textColor = style.textColor
      if values.runs.isEmpty {
        label.text = values.text
      } else {
        label.attributedText = style.text(of: values.runs, for: traits)
      }
      // Attributed text sets these, so they come after it.
      label.textAlignment = style.textAlignment(for: traits)
      label.lineBreakMode = .byTruncatingTail
      // The usual strategy avoids a last line of one word, which the layout that finds the links does not.
      label.lineBreakStrategy = values.links.isEmpty ? .standard : []
      label.numberOfLines = style.lineLimit ?? 0
      label.isEnabled = style.isEnabled
    }

    /// A stepper may throw if its minimum is not below its maximum, even between two assignments.
    private static func update(_ stepper: UIStepper, to values: ElementValues) {
      let lower = min(values.range.lowerBound, .greatestFiniteMagnitude)
      let upper = max(values.range.upperBound, lower.nextUp)
      stepper.maximumValue = max(stepper.maximumValue, upper)
      stepper.minimumValue = lower
      stepper.maximumValue = upper
      (stepper.stepValue, stepper.value) = (values.step, values.number)
    }

    private static func update(_ segments: UISegmentedControl, to values: ElementValues) {
      if (0..<segments.numberOfSegments).map({ segments.titleForSegment(at: $0) ?? "" })
        != values.options
      {
        segments.removeAllSegments()
        for (index, title) in values.options.enumerated() {
          segments.insertSegment(withTitle: title, at: index, animated: false)
        }
      }
      segments.selectedSegmentIndex = values.selection ?? UISegmentedControl.noSegment
    }
  }
#endif
