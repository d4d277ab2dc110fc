/// A closure that is running inside a render, and whose hooks belong to something with an id.
///
/// The closure of an `Each` uses the `hooks` of the render around it, which know nothing of the
/// element. So scopes form a stack beside the call stack: making one enters it, and it must be
/// left before the scope around it is.
@MainActor @usableFromInline
class HookScope {
  private struct Path: Hashable {
    let outer: Key
    let own: Key
  }

  private static var innermost: HookScope?

  fileprivate let outer: HookScope?
  private let owner: Instance?

  /// The lazy row whose closure is running.
  static var lazyRow: Instance? { innermost?.owner }

  /// The ids around a call of one of an instance's hooks.
  static func path(in instance: Instance) -> Key? { innermost?.path(in: instance) }

  /// The innermost `Each` whose closure is running.
  static var element: ElementScope? {
    innermost.flatMap {
      sequence(first: $0, next: \.outer).lazy.compactMap { $0 as? ElementScope }.first
    }
  }

  /// Runs a render that has nothing to do with the closures that are running.
  static func suspended<Result>(_ render: () -> Result) -> Result {
    let scope = innermost.take()
    defer { innermost = scope }
    return render()
  }

  fileprivate init(owner: Instance? = nil) {
    outer = Self.innermost
    self.owner = owner ?? outer?.owner
    Self.innermost = self
  }

  @usableFromInline
  final func leave() { Self.innermost = outer }

  fileprivate func key(in instance: Instance) -> Key? { nil }

  fileprivate final func path(in instance: Instance) -> Key? {
    let own = key(in: instance)
    guard let around = outer?.path(in: instance) else { return own }
    return own.map { TypedKey(Path(outer: around, own: $0)) } ?? around
  }
}

/// The closure of an `Each`, as it runs for one element after another.
@usableFromInline
class ElementScope: HookScope {
  @usableFromInline var index: Int = 0
  /// Those that the closure has called for each element.
  @usableFromInline private(set) var rowStates: ElementStates = ElementStates()
  /// The statement that makes the `Each`.
  let statement: Int = BuilderPosition.statement

  func add(_ state: RowState) { rowStates.byIndex[index, default: []].append(state) }
}

@usableFromInline
struct ElementStates {
  var byIndex: [Int: [RowState]] = [:]

  @usableFromInline
  init() {}
}

@usableFromInline
final class EachScope<Model, ID: Hashable>: ElementScope {
  private struct Member: Hashable {
    let id: ID
    let rank: Int
  }

  private let members: EachMembers<Model, ID>
  private let position: UInt64
  /// Nil until the closure calls a hook.
  private var ranks: RepeatRanks<Model, ID>?

  @usableFromInline
  init(_ members: EachMembers<Model, ID>) {
    self.members = members
    position = BuilderPosition.current
    super.init()
  }

  fileprivate override func key(in instance: Instance) -> Key? {
    let ranks = ranks ?? findRanks(in: instance)
    return TypedKey(
      Member(id: members.ids[index], rank: ranks[index]), model: ObjectIdentifier(Model.self))
  }

  private func findRanks(in instance: Instance) -> RepeatRanks<Model, ID> {
    let call = HookCall(file: "", line: 0, column: 0, kind: ObjectIdentifier(Self.self))
    let key = HookKey(position: position, call: call, scope: outer?.path(in: instance))
    let found = instance.hookTable.hook(at: key, of: instance) { RepeatRanks<Model, ID>() }
    found.advance(to: members)
    ranks = found
    return found
  }
}

/// The closure of a section that has an id, or that of its header or its footer.
final class SectionScope: HookScope {
  private let sectionKey: Key?

  private init(key: Key?) {
    sectionKey = key
    super.init()
  }

  static func run<Result>(_ closure: () -> Result, key: Key?) -> Result {
    let scope = SectionScope(key: key)
    defer { scope.leave() }
    return closure()
  }

  fileprivate override func key(in instance: Instance) -> Key? { sectionKey }
}

/// The closure of a `LazyRows`, which runs long after the render that made it.
final class LazyRowScope: HookScope {
  init(row: Instance) {
    super.init(owner: row)
  }
}
