import Rowan

/// Owns the program. Each panel selects its slice, and renders only when that changes.
struct Panels: Component {
  let seed: UInt64?

  func render(_ hooks: Hooks) -> some Component {
    let program = hooks.program(Program(model: Model(), seed: seed, update: update))
    CounterPanel(program: program)
    SettingsPanel(program: program)
    LoginPanel(program: program)
  }
}

private struct CounterPanel: Component {
  let program: Program<Model, Message>

  func render(_ hooks: Hooks) -> some Component {
    ListSection("counter", header: "Counter", layout: .stack(insets: Insets(bottom: 1))) {
      Row {
        Picture("dice", fallback: "🎲")
        TextLabel("\(hooks.select(program, \.count))").textRole(.title)
        Filler()
        PushButton("Add one") { program.send(.add(1)) }
        PushButton("Roll") { program.send(.roll) }
      }
    }
  }
}

private struct SettingsPanel: Component {
  let program: Program<Model, Message>

  func render(_ hooks: Hooks) -> some Component {
    let settings = hooks.select(program, \.settings)
    ListSection("settings", header: "Settings", layout: .stack(insets: Insets(bottom: 1))) {
      labelled("Sound", Switch(isOn: settings.isLoud, onChange: setter(\.isLoud)))
      labelled(
        "Volume",
        ValueSlider(value: settings.volume, onChange: setter(\.volume)).disabled(!settings.isLoud))
      labelled(
        "Copies", ValueStepper(value: settings.copies, in: 1...9, onChange: setter(\.copies)))
      labelled(
        "Size",
        Segments(["Small", "Medium", "Large"], selection: settings.size, onChange: setter(\.size)))
    }
  }

  private func setter<Value>(_ field: WritableKeyPath<Settings, Value>)
    -> @MainActor (Value) -> Void
  {
    { value in
      var settings = program.model.settings
      settings[keyPath: field] = value
      program.send(.settings(settings))
    }
  }
}

private struct LoginPanel: Component {
  let program: Program<Model, Message>

  func render(_ hooks: Hooks) -> some Component {
    let login = hooks.select(program, \.login)
    let submit: @MainActor () -> Void = { program.send(.submit) }
    ListSection("login", header: "Sign in") {
      labelled(
        "Name",
        TextInput(
          "anything", text: login.name, onChange: { program.send(.name($0)) }, onSubmit: submit))
      labelled(
        "Password",
        TextInput(
          "anything but \"password\"", text: login.password, isSecure: true,
          onChange: { program.send(.password($0)) }, onSubmit: submit))
      Row {
        PushButton("Sign in", action: submit).disabled(
          login.problem != nil || login.phase == .waiting)
      }
      switch login.phase {
      case .editing: login.problem.map { TextLabel($0).foreground(.yellow) }
      case .waiting: TextLabel("Signing in…").italic()
      case .refused: TextLabel("That password was refused.").foreground(.red)
      case .signedIn: TextLabel("Welcome, \(login.name).").foreground(.green)
      }
    }
  }
}

@MainActor
private func labelled(_ title: String, _ control: some Element) -> Row {
  Row {
    TextLabel(title).width(.ratio(0.2))
    control.accessibilityLabel(title)
  }
}
