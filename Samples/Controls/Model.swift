import Rowan

struct Model {
  var count: Int = 0
  var settings: Settings = Settings()
  var login: Login = Login()
}

struct Settings: Equatable {
  var isLoud: Bool = true
  var volume: Double = 0.5
  var copies: Double = 1
  var size: Int = 1
}

struct Login: Equatable {
  enum Phase { case editing, waiting, refused, signedIn }

  var name: String = ""
  var password: String = ""
  var phase: Phase = .editing

  var problem: String? {
    name.isEmpty
      ? "Enter a name." : password.count < 6 ? "A password has at least six characters." : nil
  }
}

enum Message {
  case add(Int)
  case roll
  case settings(Settings)
  case name(String)
  case password(String)
  case submit
  case answered(isAccepted: Bool)
}

/// All the logic, with no view in sight. Whatever is random or slow is a command.
func update(_ message: Message, _ model: inout Model) -> Command<Message> {
  switch message {
  case .add(let amount):
    model.count += amount
  case .roll:
    return .random { .add(.random(in: 1...6, using: &$0)) }
  case .settings(let settings):
    model.settings = settings
  case .name(let name):
    (model.login.name, model.login.phase) = (name, .editing)
    return .cancel(id: "login")
  case .password(let password):
    (model.login.password, model.login.phase) = (password, .editing)
    return .cancel(id: "login")
  case .submit:
    guard model.login.problem == nil else { break }
    model.login.phase = .waiting
    return .run(id: "login") { [password = model.login.password] in
      try? await ListClock.sleep(for: .milliseconds(500))
      return .answered(isAccepted: password != "password")
    }
  case .answered(let isAccepted):
    model.login.phase = isAccepted ? .signedIn : .refused
  }
  return .none
}
