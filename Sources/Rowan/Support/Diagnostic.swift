/// A misuse that Rowan noticed and worked around.
public struct Diagnostic: Hashable, Sendable, CustomStringConvertible {
  /// What sort of misuse it was.
  public struct Kind: Hashable, Sendable {
    private let name: String

    /// Two rows of one section or two sibling sections have the same id, or a tree contains itself.
    public static let repeatedID: Kind = Kind(name: "repeatedID")
    /// A hook was called outside a render, or another number of times from one place.
    public static let staleState: Kind = Kind(name: "staleState")
    /// An event or a scroll named a row or a section that is not there.
    public static let missingRow: Kind = Kind(name: "missingRow")
    /// A scroll named an id that several sections have.
    public static let ambiguousID: Kind = Kind(name: "ambiguousID")
    /// Renders, effects, messages or scrolls kept causing one another.
    public static let endlessUpdate: Kind = Kind(name: "endlessUpdate")
    /// A component or an element nested past the depth limit.
    public static let tooDeep: Kind = Kind(name: "tooDeep")
    /// A size was negative, infinite or not a number.
    public static let badSize: Kind = Kind(name: "badSize")
    /// A ``LineLayout`` placed no item on a line, or gave a frame that cannot be used.
    public static let badLayout: Kind = Kind(name: "badLayout")
    /// The content of a ``LazyRows`` yielded no row, several rows or a section.
    public static let notOneRow: Kind = Kind(name: "notOneRow")
    /// A bar or an overlay was inside a lazy row, or held a section or lazy rows.
    public static let misplaced: Kind = Kind(name: "misplaced")
    /// The view of a ``NativeControl`` sent a value of another type.
    public static let wrongValue: Kind = Kind(name: "wrongValue")
    /// A ``NativeElement`` was shown in a renderer that has been given no view for it.
    public static let missingView: Kind = Kind(name: "missingView")
    /// The count, the ids and the indices of a ``RowSource`` disagreed.
    public static let badSource: Kind = Kind(name: "badSource")
    /// An observable model was changed away from the main actor.
    public static let wrongThread: Kind = Kind(name: "wrongThread")
  }

  /// What sort of misuse it was.
  public let kind: Kind
  /// What happened, and what to do about it.
  public let description: String

  init(_ kind: Kind, _ description: String) {
    self.kind = kind
    self.description = description
  }

  init?(_ check: SizeCheck, in owner: @autoclosure () -> String) {
    guard let fault = check.fault else { return nil }
    self.init(
      .badSize,
      "\(owner()) has \(fault), so that is ignored, or replaced by the least value allowed. Check how it is computed."
    )
  }
}
