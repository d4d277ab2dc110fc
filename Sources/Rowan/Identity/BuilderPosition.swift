import RowanStorage

/// How far the result builders of a render have got in the code, which tells apart two calls of a
/// function that has hooks.
///
/// It is a stack with a mark for each statement of the blocks that are open. A finished `if`, `switch`
/// or `for` is one mark whatever it did, and a finished builder leaves none. So the position of a line
/// of code is the same in every render.
@MainActor @usableFromInline
enum BuilderPosition {
  // Every statement of every render comes here, and checking for overlapping access doubled the time of
  // an `Each`. No access below calls out, so none can overlap.

  /// Each mark is a hash of its statement and of all those below it. The first is always zero.
  @exclusivity(unchecked) private static var marks: [UInt64] = [0]
  /// The index of the last mark. Those after it are spare room.
  @exclusivity(unchecked) private static var top: Int = 0

  static var current: UInt64 { marks[top] }

  /// Runs a render, whose positions must not depend on what else is running.
  static func restarting<Result>(_ render: () -> Result) -> Result {
    push(0)
    defer { remove(1) }
    return render()
  }

  @usableFromInline
  static func startStatement(line: Int = 0, column: Int = 0) {
    push(scramble(current &+ UInt64(truncatingIfNeeded: line &* 1_024 &+ column &+ 1)))
  }

  /// Makes one statement of the last `count`.
  @usableFromInline
  static func endBlock(of count: Int) {
    remove(count)
    startStatement()
  }

  @usableFromInline
  static func endBuilder() { remove(1) }

  private static func push(_ mark: UInt64) {
    top += 1
    if top < marks.count { marks[top] = mark } else { marks.append(mark) }
  }

  private static func remove(_ count: Int) { top = max(0, top - count) }
}
