import RowanStorage

/// How far the result builders of a render have got in the code, which tells apart two calls of a
/// function that has hooks.
///
/// It is a stack with a mark for each statement of the blocks that are open. A finished `if`, `switch`
/// or `for` is one mark whatever it did, and a finished builder leaves none. So the position of a line
/// of code is the same in every render, and in every pass of a loop.
@MainActor @usableFromInline
enum BuilderPosition {
  private struct Mark {
    /// A hash of its statement and of all those below it.
    var position: UInt64 = 0
    var statement: Int = 0
  }

  // Every statement of every render comes here, and checking for overlapping access doubled the time of
  // an `Each`. No access below calls out, so none can overlap.
  @exclusivity(unchecked) private static var marks: [Mark] = [Mark()]
  /// The index of the last mark. Those after it are spare room.
  @exclusivity(unchecked) private static var top: Int = 0

  static var current: UInt64 { marks[top].position }

  /// The line and the column of the latest statement, whatever has led to it.
  static var statement: Int { marks[top].statement }

  /// Runs a render, whose positions must not depend on what else is running.
  static func restarting<Result>(_ render: () -> Result) -> Result {
    push(Mark())
    defer { remove(1) }
    return render()
  }

  @usableFromInline
  static func startStatement(line: Int = 0, column: Int = 0) {
    let statement = line &* 1_024 &+ column &+ 1
    let position = scramble(current &+ UInt64(truncatingIfNeeded: statement))
    push(Mark(position: position, statement: statement))
  }

  /// Makes one mark of the last `count`. It leaves the position as it was before the block, which may run again.
  @usableFromInline
  static func endBlock(of count: Int) {
    remove(count)
    push(marks[top])
  }

  /// Makes one statement of an `if`, a `switch` or a `for` that has run `count` blocks.
  @usableFromInline
  static func endStatement(ofBlocks count: Int) {
    remove(count)
    startStatement()
  }

  @usableFromInline
  static func endBuilder() { remove(1) }

  private static func push(_ mark: Mark) {
    top += 1
    if top < marks.count { marks[top] = mark } else { marks.append(mark) }
  }

  private static func remove(_ count: Int) { top = max(0, top - count) }
}
