import Rowan

/// A form that checks a field when the user leaves it, and moves the focus from each to the next.
public struct SignUp: Component {
  private enum Field {
    case name, email, about
  }

  private enum Progress {
    case filling, sending, sent
  }

  private static let plots: [String] = ["Small plot", "Half plot", "Whole plot", "Raised bed"]

  /// Creates the form.
  public init() {}

  /// Renders the form.
  public func render(_ hooks: Hooks) -> some Component {
    let progress = hooks.state(Progress.filling)
    let name = hooks.state("")
    let email = hooks.state("")
    let about = hooks.state("")
    let showsFault = hooks.state(false)
    let isEmailValid = email.value.split(separator: "@").count == 2
    hooks.task(id: progress.value) {
      // This stands for the network.
      guard progress.value == .sending, (try? await ListClock.sleep(for: .milliseconds(700))) != nil
      else { return }
      progress.value = .sent
    }

    TextLabel("Join the orchard").textRole(.largeTitle).bold()
    FormGroup("You") {
      TextInput("Name", text: name.value) { name.value = $0 }
        .textContent(.name).returnKey(.next).id(Field.name)
      Stack {
        TextInput("Email", text: email.value) { email.value = $0 }
          .textContent(.email).returnKey(.next)
        if showsFault.value && !isEmailValid {
          TextLabel("That is not an email address.").textRole(.caption).foreground(.red)
        }
      }
      .onFocusChange { isFocused in if !isFocused { showsFault.value = true } }
      .id(Field.email)
      TextArea("What would you like to grow?", text: about.value) { about.value = $0 }
        .lineLimit(5).id(Field.about)
    }
    FormGroup("Your plot") { Preferences() }
    Row(justify: .end) {
      if progress.value == .sending { Spinner() }
      if progress.value == .sent { TextLabel("Welcome, \(name.value).").foreground(.green) }
      PushButton("Sign up") {
        guard !name.value.isEmpty else { return hooks.focus.move(to: Field.name) }
        guard isEmailValid else { return hooks.focus.move(to: Field.email) }
        hooks.focus.clear()
        progress.value = .sending
      }
      .disabled(progress.value != .filling)
    }
  }

  private struct Preferences: Component {
    func render(_ hooks: Hooks) -> some Component {
      let plot = hooks.state(0)
      let payment = hooks.state("Yearly")
      let wantsNews = hooks.state(true)
      Row(wrap: .wrap) {
        TextLabel("Size").grow()
        ChoiceMenu(SignUp.plots, selection: plot.value) { plot.value = $0 }.accessibilityLabel(
          "Size")
      }
      Each(["Yearly", "Monthly"], id: \.self) { period in
        TextLabel("Pay \(period.lowercased())")
          .accessory(period == payment.value ? .checkmark : nil)
          .onSelect { payment.value = period }
      }
      Row {
        TextLabel("Frost warnings").grow()
        Switch(isOn: wantsNews.value) { wantsNews.value = $0 }.accessibilityLabel("Frost warnings")
      }
    }
  }
}
