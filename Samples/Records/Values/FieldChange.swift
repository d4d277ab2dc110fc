import Foundation
import RowanDiff

/// One place at which two values differ.
public struct FieldChange {
  /// The way to it, such as `name.native[2]`.
  public let path: String
  /// What was there, if anything.
  public let old: Value?
  /// What is there now, if anything.
  public let new: Value?
}

/// The places at which two values differ.
public struct FieldChanges {
  /// The first of them.
  public fileprivate(set) var listed: [FieldChange] = []
  /// How many more there are.
  public fileprivate(set) var omitted: Int = 0

  /// Creates none.
  public init() {}

  /// Whether there are none.
  public var isEmpty: Bool { listed.isEmpty && omitted == 0 }
}

extension Value {
  /// The innermost places at which another record differs from this one, in order of name.
  ///
  /// - Parameters:
  ///   - new: The other record.
  ///   - ignored: The names of the record's own fields to leave out.
  ///   - limit: How many changes inside nested values to list. The record's own fields are always listed.
  /// - Returns: Those, and how many were left out.
  public func changes(to new: Value, ignoring ignored: Set<String> = [], limit: Int) -> FieldChanges
  {
    var finder = ChangeFinder(room: limit, ignored: ignored)
    finder.compare(self, new)
    return finder.changes
  }
}

private struct ChangeFinder {
  private typealias Elements = Slice<Value.Members>

  private enum Step {
    case field(Value)
    case element(Int)
  }

  /// Lining up an array reads all that it holds, and costs up to the square of its length. So a deeper
  /// one is compared place by place, and so is a longer stretch between the ends that are equal.
  private static let alignedDepth: Int = 8
  private static let alignedLength: Int = 2_000

  var room: Int
  private(set) var changes: FieldChanges = FieldChanges()
  private let ignored: Set<String>
  private var way: [Step] = []

  init(room: Int, ignored: Set<String>) {
    self.room = room
    self.ignored = ignored
  }

  mutating func compare(_ old: Value?, _ new: Value?) {
    guard let old, let new, old.isNested, old.kind == new.kind else {
      if old != new { note(old, new) }
      return
    }
    if old.kind == .object {
      compareFields(old, new)
    } else {
      compareElements(old.members[...], new.members[...])
    }
  }

  private mutating func compare(_ old: Value?, _ new: Value?, at step: Step) {
    if case .field(let name) = step, way.isEmpty, !ignored.isEmpty, ignored.contains(name.text) {
      return
    }
    way.append(step)
    compare(old, new)
    way.removeLast()
  }

  private mutating func note(_ old: Value?, _ new: Value?) {
    guard way.count == 1 || room > 0 else { return changes.omitted += 1 }
    if way.count > 1 { room -= 1 }
    let steps = way.enumerated().map { depth, step in
      switch step {
      case .field(let name): depth == 0 ? name.text : ".\(name.text)"
      case .element(let position): "[\(position)]"
      }
    }
    changes.listed.append(FieldChange(path: steps.joined(), old: old, new: new))
  }

  /// Both are in order of name, so this is a merge.
  private mutating func compareFields(_ old: Value, _ new: Value) {
    var (oldNames, oldValues) = (old.names[...], old.members[...])
    var (newNames, newValues) = (new.names[...], new.members[...])
    while let name = Self.earlier(oldNames.first, newNames.first) {
      let (isOld, isNew) = (oldNames.first == name, newNames.first == name)
      if isOld { oldNames.removeFirst() }
      if isNew { newNames.removeFirst() }
      compare(
        isOld ? oldValues.removeFirst() : nil, isNew ? newValues.removeFirst() : nil,
        at: .field(name))
    }
  }

  private static func earlier(_ lhs: Value?, _ rhs: Value?) -> Value? {
    guard let lhs, let rhs else { return lhs ?? rhs }
    return rhs.bytes.lexicographicallyPrecedes(lhs.bytes) ? rhs : lhs
  }

  /// Pairs what went with what came in the same gap. What was deleted has its old position, and all else its new one.
  private mutating func compareElements(_ old: Elements, _ new: Elements) {
    let (deleted, inserted) =
      way.count <= Self.alignedDepth
      ? Self.unmatched(old, new) : (IndexSet(0..<old.count), IndexSet(0..<new.count))
    var (from, to) = (0, 0)
    while from < old.count || to < new.count {
      let was = deleted.contains(from) ? old[old.startIndex + from] : nil
      let now = inserted.contains(to) ? new[new.startIndex + to] : nil
      let isMatched = was == nil && now == nil
      if !isMatched { compare(was, now, at: .element(now == nil ? from : to)) }
      if isMatched || was != nil { from += 1 }
      if isMatched || now != nil { to += 1 }
    }
  }

  /// The positions of the elements that have no equal in the other array.
  private static func unmatched(_ old: Elements, _ new: Elements) -> (
    deleted: IndexSet, inserted: IndexSet
  ) {
    var (old, new) = (old, new)
    var head = 0
    while !old.isEmpty, old.first == new.first {
      old.removeFirst()
      new.removeFirst()
      head += 1
    }
    while !old.isEmpty, old.last == new.last {
      old.removeLast()
      new.removeLast()
    }
    guard max(old.count, new.count) <= alignedLength, old.count + new.count > 2 else {
      return (IndexSet(head..<head + old.count), IndexSet(head..<head + new.count))
    }
    let edits = Changes(from: Array(old), to: Array(new), options: .withoutMoves)
    return (IndexSet(edits.deleted.map { $0 + head }), IndexSet(edits.inserted.map { $0 + head }))
  }
}
