/// A component's way to keep state and start work during a render.
///
/// A hook is known by its place: where it is called, the statements of the render that lead there, and the ids of
/// the sections and the ``Each`` elements around it. So it may sit inside an `if` or a function; a hook that a render
/// does not reach ends, as if its component had gone. If a loop changes the number of calls from one place, they
/// all start afresh, with a diagnostic.
///
/// Add your own in an extension. Pass on the caller's place, so that it is told apart in any code:
///
/// ```swift
/// extension Hooks {
///   func flag(file: StaticString = #fileID, line: Int = #line, column: Int = #column)
///     -> StateRef<Bool>
///   {
///     state(false, file: file, line: line, column: column)
///   }
/// }
/// ```
@MainActor
public struct Hooks {
  private let renderer: Instance

  init(instance: Instance) {
    renderer = instance
  }

  /// Whose hooks these are. The closure of a `LazyRows` borrows them for its row.
  var instance: Instance { HookScope.lazyRow ?? renderer }

  /// The hook of this call from the last render, or else a new one.
  func hook<Kind: Hook>(_ file: StaticString, _ line: Int, _ column: Int, make: () -> Kind) -> Kind
  {
    let instance = instance
    guard instance.isRendering else {
      instance.tree.log.add(
        Diagnostic(
          .staleState,
          "\(instance.name) called a hook at \(file):\(line) outside its render, so it keeps nothing. "
            + "Call hooks in render, and capture what they return."))
      return make()
    }
    let call = HookCall(file: file, line: line, column: column, kind: ObjectIdentifier(Kind.self))
    let key = HookKey(
      position: BuilderPosition.current, call: call, scope: HookScope.path(in: instance))
    return instance.hookTable.hook(at: key, of: instance, make: make)
  }
}
