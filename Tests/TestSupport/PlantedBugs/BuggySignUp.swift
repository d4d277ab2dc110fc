import Rowan

struct BuggySignUp: Component {
  let bug: PlantedBug?

  func render(_ hooks: Hooks) -> some Component {
    let (name, email, agrees) = (hooks.state(""), hooks.state(""), hooks.state(false))
    let (accounts, isSending) = (hooks.state(0), hooks.state(false))
    let send: @MainActor () -> Void = {
      guard !name.value.isEmpty, email.value.contains("@"), agrees.value else { return }
      accounts.value += 1
      isSending.value = true
    }
    TextInput("Name", text: name.value) { name.value = $0 }
    // Only the button is disabled while the form is being sent.
    TextInput("Email", text: email.value) {
      email.value = $0
    } onSubmit: {
      if bug == .sentTwice || !isSending.value { send() }
    }
    Row {
      TextLabel("I agree")
      Switch(isOn: agrees.value) { agrees.value = $0 }
    }
    PushButton("Sign up", action: send).disabled(isSending.value)
    if accounts.value > 1 { TextLabel("FAULT") }
  }
}
