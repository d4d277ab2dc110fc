/// What one hook call keeps between renders.
@MainActor
class Hook {
  /// How many hooks have been made, in any list.
  private(set) static var madeCount: Int = 0

  /// How many were made before this one.
  let number: Int
  /// Nil before the hook is added to a table, and after it has ended.
  final var owner: Instance?

  init() {
    number = Self.madeCount
    Self.madeCount += 1
  }

  /// What to show in a dump of the tree, if anything.
  var dumpedValue: String? { nil }

  /// Whether an owner that is in doubt must render.
  var isOutOfDate: Bool { false }

  /// Whether a lazy row must keep this while it is far away.
  var isState: Bool { false }

  /// Whether it would serve any other call from the same place as well as its own.
  var isInterchangeable: Bool { false }

  /// What it holds, if it is a state that has never been set.
  func unsetState() -> (any UnsetState)? { nil }

  func end(in tree: MountedTree) {}
}

/// Where in the source a hook is called, and which hook it is.
struct HookCall: Hashable {
  let file: StaticString
  let line: Int
  let column: Int
  let kind: ObjectIdentifier

  static func == (lhs: HookCall, rhs: HookCall) -> Bool {
    lhs.line == rhs.line && lhs.column == rhs.column && lhs.kind == rhs.kind
      && (lhs.file.utf8Start == rhs.file.utf8Start || lhs.file.description == rhs.file.description)
  }

  func hash(into hasher: inout Hasher) { hasher.combine(line &* 1_024 &+ column) }
}

/// A hook's place in a render.
struct HookKey: Hashable {
  /// The statements that lead to the call, which differ for two calls of a function that has hooks.
  let position: UInt64
  let call: HookCall
  /// The ids of the elements and the sections around the call.
  let scope: Key?
}
