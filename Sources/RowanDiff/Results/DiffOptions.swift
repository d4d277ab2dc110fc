/// Choices about what a diff reports.
public struct DiffOptions: Hashable, Sendable {
  /// Whether an element that changes place is a move, rather than a delete and an insert.
  @usableFromInline package var detectsMoves: Bool = true

  /// Creates the default options.
  public init() {}

  /// Options that leave the classic script of deletes, inserts and updates.
  public static var withoutMoves: DiffOptions {
    var options = DiffOptions()
    options.detectsMoves = false
    return options
  }
}
