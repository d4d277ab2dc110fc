/// A model that changes only by messages, in the manner of Elm or Redux.
///
/// ```swift
/// let total = Program(model: 0) { (amount: Int, total: inout Int) in
///   total += amount
///   return .none
/// }
/// total.send(5)
/// ```
///
/// A component that reads ``model`` renders again after every message. One that reads a slice with
/// ``Hooks/select(_:file:line:column:_:)`` renders only when that slice changes.
@MainActor
public final class Program<Model, Message>: Observable {
  /// How many messages one `send` may lead to without any waiting.
  private static var chainLimit: Int { 100_000 }

  private(set) var storage: Model
  let tasks: RunningTasks = RunningTasks()
  private var subscribers: [ObjectIdentifier: Subscription] = [:]
  var willUpdate: @MainActor () -> Void = {}
  private var update: @MainActor (Message, inout Model) -> Command<Message>
  private let registrar: ObservationRegistrar = ObservationRegistrar()
  private var random: RandomSource
  private var inbox: [Message] = []
  private var isUpdating: Bool = false
  private var tickets: [Key: Int] = [:]
  private(set) var fault: Diagnostic?

  /// Creates a program and does its initial command.
  ///
  /// - Parameters:
  ///   - model: The initial model.
  ///   - command: What to do first.
  ///   - seed: The seed for random commands. Give one in tests.
  ///   - update: Changes the model for a message, and says what to do next.
  public init(
    model: @autoclosure () throws -> Model, command: @autoclosure () -> Command<Message> = .none,
    seed: UInt64? = nil,
    update: @escaping @MainActor (Message, inout Model) -> Command<Message>
  ) rethrows {
    self.update = update
    random = RandomSource(seed: seed ?? .random(in: 0 ... .max))
    if let running = programBeingRenewed as? Program {
      programBeingRenewed = nil
      storage = running.storage
      isUpdating = true
      return
    }
    storage = try model()
    perform(command())
    drain()
  }

  /// The program that `make` makes only carries its `update`. It starts nothing, and takes no message.
  func takeUpdate(from make: () -> Program) {
    let outer = exchange(&programBeingRenewed, with: self)
    defer { programBeingRenewed = outer }
    let new = make().update
    keepAlive(exchange(&update, with: new))
  }

  /// The present model.
  public var model: Model {
    registrar.access(self, keyPath: \.model)
    return storage
  }

  /// Updates the model for a message, and for those that it leads to.
  ///
  /// - Complexity: That of `update`, plus a step for each component that selects a slice.
  public func send(_ message: Message) {
    willUpdate()
    inbox.append(message)
    drain()
  }

  func subscribe(_ subscription: Subscription) {
    subscribers[ObjectIdentifier(subscription)] = subscription
  }

  func unsubscribe(_ subscription: Subscription) {
    subscribers[ObjectIdentifier(subscription)] = nil
  }

  private func drain() {
    guard !isUpdating, !inbox.isEmpty else { return }
    isUpdating = true
    var handled = 0
    while handled < min(inbox.count, Self.chainLimit) {
      let message = inbox[handled]
      // Updating a copy leaves `model` readable to whatever `update` calls.
      var next = storage
      let command = update(message, &next)
      registrar.withMutation(of: self, keyPath: \.model) { storage = next }
      perform(command)
      handled += 1
    }
    if handled < inbox.count {
      fault = Diagnostic(
        .endlessUpdate,
        "\(Self.self) still had messages after \(handled) in a row, and was stopped. End the chain of .send commands."
      )
    }
    inbox = []
    isUpdating = false
    for subscriber in subscribers.values { subscriber.modelChanged(fault: fault) }
  }

  private func perform(_ command: Command<Message>) {
    for step in command.steps {
      switch step {
      case .send(let message): inbox.append(message)
      case .random(let draw): inbox.append(draw(&random))
      case .cancel(let id): cancel(id)
      case .run(let id, let work): run(id: id, work)
      }
    }
  }

  private func cancel(_ id: Key) {
    if let ticket = tickets.removeValue(forKey: id) { tasks.cancel(ticket) }
  }

  private func run(id: Key?, _ work: @escaping @MainActor () async -> Message?) {
    if let id { cancel(id) }
    let ticket = tasks.start { [weak self] in
      let message = await work()
      guard !Task.isCancelled else { return }
      if let id { self?.tickets[id] = nil }
      if let message { self?.send(message) }
    }
    if let id { tickets[id] = ticket }
  }
}

@MainActor private var programBeingRenewed: AnyObject?
