extension Hooks {
  /// A program that is made on the first render. Its work is cancelled when the component goes.
  ///
  /// It always uses the `update` of the latest render. So a later render calls `make` too, but makes no other model
  /// and does no command.
  public func program<Model, Message>(
    _ make: @autoclosure () -> Program<Model, Message>, file: StaticString = #fileID,
    line: Int = #line, column: Int = #column
  ) -> Program<Model, Message> {
    let program = hook(file, line, column) { OwnedProgram<Model, Message>() }.program(make)
    _ = select(program, file: file, line: line, column: column) { _ in true }
    return program
  }

  /// A slice of a program's model. The component renders again only when the slice changes.
  public func select<Model, Slice: Equatable>(
    _ program: Program<Model, some Any>, file: StaticString = #fileID, line: Int = #line,
    column: Int = #column, _ slice: @escaping (Model) -> Slice
  ) -> Slice {
    let value = slice(program.storage)
    let subscription = hook(file, line, column) { Subscription() }
    subscription.join(program) { slice(program.storage) != value }
    return value
  }
}

private final class OwnedProgram<Model, Message>: Hook {
  private var program: Program<Model, Message>?

  func program(_ make: () -> Program<Model, Message>) -> Program<Model, Message> {
    if let program {
      program.takeUpdate(from: make)
      return program
    }
    let new = make()
    new.willUpdate = { [weak self] in self?.owner?.wakeIfAsleep() }
    program = new
    return new
  }

  override var dumpedValue: String? { program.map { "\($0.storage)" } }
  override var isState: Bool { true }

  override func end(in tree: MountedTree) { program?.tasks.cancelAll() }
}

/// A component's interest in a slice of a program's model.
final class Subscription: Hook {
  private var source: AnyObject?
  private var hasChanged: (() -> Bool)?
  private var leave: ((Subscription) -> Void)?

  fileprivate func join(_ program: Program<some Any, some Any>, hasChanged: @escaping () -> Bool) {
    guard let tree = owner?.tree else { return }
    self.hasChanged = hasChanged
    guard source !== program else { return }
    leave?(self)
    source = program
    leave = { program.unsubscribe($0) }
    program.subscribe(self)
    tree.tasks.setBorrowed(program.tasks, for: self)
    tree.log.add(program.fault)
  }

  /// The slice is not taken yet: the new model may lack what it reads, and a parent that knows
  /// that is about to remove this component.
  func modelChanged(fault: Diagnostic?) {
    owner?.tree.log.add(fault)
    owner?.scheduleCheck()
  }

  override var isOutOfDate: Bool { hasChanged?() == true }

  override func end(in tree: MountedTree) {
    leave?(self)
    leave = nil
    hasChanged = nil
    tree.tasks.setBorrowed(nil, for: self)
  }
}
