import RowanStorage

/// How far the result builders of a render have got in the code, which tells apart two calls of a
/// function that has hooks.
///
/// It is a stack with a mark for each statement of the blocks that are open. A finished `if`, `switch`
/// or `for` is one mark whatever it did, and a finished builder leaves none. So the position of a line
/// of code is the same in every render.
@MainActor @usableFromInline
enum BuilderPosition {
  /// Each mark is a hash of its statement and of all those below it.
  private static var marks: [UInt64] = []

  static var current: UInt64 { marks.last ?? 0 }

  /// Runs a render, whose positions must not depend on what else is running.
  static func restarting<Result>(_ render: () -> Result) -> Result {
    marks.append(0)
    defer { remove(1) }
    return render()
  }

  @usableFromInline
  static func startStatement(line: Int = 0, column: Int = 0) {
    marks.append(scramble(current &+ UInt64(truncatingIfNeeded: line &* 1_024 &+ column &+ 1)))
  }

  /// Makes one statement of the last `count`.
  @usableFromInline
  static func endBlock(of count: Int) {
    remove(count)
    startStatement()
  }

  @usableFromInline
  static func endBuilder() { remove(1) }

  private static func remove(_ count: Int) { marks.removeLast(min(count, marks.count)) }
}
