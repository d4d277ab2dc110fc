/// A model that changes only by messages, in the manner of Elm or Redux.
///
/// A component that reads ``model`` renders again after every message. One that reads a slice with
/// ``Hooks/select(_:file:line:column:_:)`` renders only when that slice changes.
@MainActor
public final class Program<Model, Message>: Observable {
  /// How many messages one `send` may lead to without any waiting.
  private static var chainLimit: Int { 100_000 }

  fileprivate var storage: Model
  fileprivate let tasks: RunningTasks = RunningTasks()
  fileprivate var subscribers: [ObjectIdentifier: Subscription<Model>] = [:]
  private let update: @MainActor (Message, inout Model) -> Command<Message>
  private let registrar: ObservationRegistrar = ObservationRegistrar()
  private var random: RandomSource
  private var inbox: [Message] = []
  private var isUpdating: Bool = false
  private var tickets: [Key: Int] = [:]
  fileprivate var fault: Diagnostic?

  /// Creates a program and does its initial command.
  ///
  /// - Parameters:
  ///   - model: The initial model.
  ///   - command: What to do first.
  ///   - seed: The seed for random commands. Give one in tests.
  ///   - update: Changes the model for a message, and says what to do next.
  public init(
    model: Model, command: Command<Message> = .none, seed: UInt64? = nil,
    update: @escaping @MainActor (Message, inout Model) -> Command<Message>
  ) {
    storage = model
    self.update = update
    random = RandomSource(seed: seed ?? .random(in: 0 ... .max))
    perform(command)
    drain()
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
    inbox.append(message)
    drain()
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
    (inbox, isUpdating) = ([], false)
    for subscriber in subscribers.values { subscriber.modelChanged(storage, fault: fault) }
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

extension Hooks {
  /// A program that is made on the first render. Its work is cancelled when the component goes.
  public func program<Model, Message>(
    _ make: @autoclosure () -> Program<Model, Message>, file: StaticString = #fileID,
    line: Int = #line, column: Int = #column
  ) -> Program<Model, Message> {
    let program = slot(file, line, column) { OwnedProgram(make()) }.program
    _ = select(program, file: file, line: line, column: column) { _ in true }
    return program
  }

  /// A slice of a program's model. The component renders again only when the slice changes.
  public func select<Model, Slice: Equatable>(
    _ program: Program<Model, some Any>, file: StaticString = #fileID, line: Int = #line,
    column: Int = #column, _ slice: @escaping (Model) -> Slice
  ) -> Slice {
    let value = slice(program.storage)
    let subscription = slot(file, line, column) { Subscription<Model>() }
    subscription.hasChanged = { slice($0) != value }
    subscription.join(program)
    return value
  }
}

private final class OwnedProgram<Model, Message>: HookSlot {
  let program: Program<Model, Message>

  init(_ program: Program<Model, Message>) {
    self.program = program
  }

  override var dumpedValue: String? { "\(program.storage)" }

  override func end(in tree: MountedTree) { program.tasks.cancelAll() }
}

private final class Subscription<Model>: HookSlot {
  var hasChanged: (Model) -> Bool = { _ in false }
  private var source: AnyObject?
  private var leave: (() -> Void)?

  func join(_ program: Program<Model, some Any>) {
    guard source !== program, let tree = owner?.tree else { return }
    let key = ObjectIdentifier(self)
    leave?()
    (source, leave) = (program, { program.subscribers[key] = nil })
    program.subscribers[key] = self
    tree.programTasks[key] = program.tasks
    tree.log.add(program.fault)
  }

  func modelChanged(_ model: Model, fault: Diagnostic?) {
    owner?.tree.log.add(fault)
    if hasChanged(model) { owner?.invalidate() }
  }

  override func end(in tree: MountedTree) {
    leave.take()?()
    tree.programTasks[ObjectIdentifier(self)] = nil
  }
}
