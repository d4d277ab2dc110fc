/// A component's way to keep state and start work during a render.
///
/// A hook is known by where it is called, by the statement of the render that leads there, by the
/// ids of the ``Each`` elements around the call, and by count where those are the same twice. So it
/// may sit inside an `if` or a function; a hook that a render does not reach ends, as if its
/// component had gone.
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
    let key = HookKey(
      file: file, line: line, column: column, kind: ObjectIdentifier(Kind.self),
      scope: HookScope.elementPath, position: BuilderPosition.current)
    if let known = instance.hookTable.claim(key) { return known as! Kind }
    let hook = make()
    instance.hookTable.add(hook, as: key, for: instance)
    return hook
  }
}
