import RowanDiff

/// Walks two values side by side, and reports the innermost places at which they differ.
struct ChangeFinder {
  private typealias Elements = Slice<Value.Members>

  /// Lining up an array reads all that it holds, and costs up to the square of its length. So a deeper
  /// one is compared place by place, and so is a longer stretch between the ends that are equal.
  private static let alignedDepth: Int = 8
  private static let alignedLength: Int = 2_000

  private let comparison: FieldComparison
  private let visit: (FieldChange) -> Bool
  private var isDone: Bool = false
  private var depth: Int = 0
  /// The way to the values at hand, as `tags[0].name`.
  private var path: [UInt8] = []
  /// The two ways in which it may be ignored, `tags.0.name` and `tags.name`. They are kept only if anything is.
  private var numberedPath: [UInt8] = []
  private var plainPath: [UInt8] = []

  init(_ comparison: FieldComparison, visit: @escaping (FieldChange) -> Bool) {
    self.comparison = comparison
    self.visit = visit
  }

  mutating func compare(_ old: Value?, _ new: Value?) {
    guard let old, let new, old.isNested, old.kind == new.kind else {
      guard old != new, !areEqualNumbers(old, new) else { return }
      isDone = !visit(FieldChange(pathBytes: path, isNested: depth > 1, old: old, new: new))
      return
    }
    if old.kind == .object {
      compareFields(old, new)
    } else {
      compareElements(old.members[...], new.members[...])
    }
  }

  private func areEqualNumbers(_ old: Value?, _ new: Value?) -> Bool {
    guard comparison.isNumeric, let old, let new, !old.isNested, !new.isNested,
      let number = standardNumber(old.bytes)
    else { return false }
    return number == standardNumber(new.bytes)
  }

  // MARK: Going in

  private enum Step {
    case field(Value)
    case element(Int)
  }

  private mutating func compare(_ old: Value?, _ new: Value?, at step: Step) {
    if depth == 0, case .field(let name) = step, comparison.ignoredOwn.contains(name) { return }
    let lengths = (path: path.count, numbered: numberedPath.count, plain: plainPath.count)
    extendPaths(by: step)
    depth += 1
    if !isIgnored { compare(old, new) }
    depth -= 1
    path.removeLast(path.count - lengths.path)
    guard !comparison.ignored.isEmpty else { return }
    numberedPath.removeLast(numberedPath.count - lengths.numbered)
    plainPath.removeLast(plainPath.count - lengths.plain)
  }

  private var isIgnored: Bool {
    !comparison.ignored.isEmpty
      && (comparison.ignored.contains(numberedPath)
        || comparison.ignored.contains(plainPath))
  }

  private mutating func extendPaths(by step: Step) {
    let start = path.count
    switch step {
    case .field(let name):
      if depth > 0 { path.append(.ascii(".")) }
      path += name.bytes
      guard !comparison.ignored.isEmpty else { return }
      numberedPath += path[start...]
      plainPath += path[start...]
    case .element(let position):
      let digits = String(position).utf8
      path.append(.ascii("["))
      path += digits
      path.append(.ascii("]"))
      guard !comparison.ignored.isEmpty else { return }
      numberedPath.append(.ascii("."))
      numberedPath += digits
    }
  }

  // MARK: Objects

  /// Both are in order of name, so this is a merge.
  private mutating func compareFields(_ old: Value, _ new: Value) {
    let (oldNames, oldValues, newNames, newValues) = (
      old.names, old.members, new.names, new.members
    )
    var (from, to) = (0, 0)
    while !isDone {
      let (oldName, newName) = (oldNames[ifPresent: from], newNames[ifPresent: to])
      let isShared = oldName == newName
      guard let name = isShared ? oldName : Self.earlier(oldName, newName) else { return }
      let (isOld, isNew) = (isShared || oldName == name, isShared || newName == name)
      compare(
        isOld ? oldValues[ifPresent: from] : nil, isNew ? newValues[ifPresent: to] : nil,
        at: .field(name)
      )
      if isOld { from += 1 }
      if isNew { to += 1 }
    }
  }

  private static func earlier(_ lhs: Value?, _ rhs: Value?) -> Value? {
    guard let lhs, let rhs else { return lhs ?? rhs }
    return rhs.bytes.lexicographicallyPrecedes(lhs.bytes) ? rhs : lhs
  }

  // MARK: Arrays

  /// Pairs what went with what came in the same gap. What was deleted has its old position, and all else its new one.
  private mutating func compareElements(_ old: Elements, _ new: Elements) {
    guard depth <= Self.alignedDepth, max(old.count, new.count) > 1 else {
      return compareByPlace(old, new, from: 0)
    }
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
    guard max(old.count, new.count) <= Self.alignedLength, old.count + new.count > 2 else {
      return compareByPlace(old, new, from: head)
    }
    let edits = Changes(from: Array(old), to: Array(new), options: .withoutMoves)
    var (deleted, inserted) = (edits.deleted[...], edits.inserted[...])
    var (from, to) = (0, 0)
    while !isDone, !deleted.isEmpty || !inserted.isEmpty {
      let was = deleted.first == from ? old[old.startIndex + deleted.removeFirst()] : nil
      let now = inserted.first == to ? new[new.startIndex + inserted.removeFirst()] : nil
      let isMatched = was == nil && now == nil
      if !isMatched { compare(was, now, at: .element(head + (now == nil ? from : to))) }
      if isMatched || was != nil { from += 1 }
      if isMatched || now != nil { to += 1 }
    }
  }

  private mutating func compareByPlace(_ old: Elements, _ new: Elements, from head: Int) {
    for place in 0..<max(old.count, new.count) where !isDone {
      compare(old[ifPresent: place], new[ifPresent: place], at: .element(head + place))
    }
  }
}

extension RandomAccessCollection where Index == Int {
  /// Nil past the end.
  fileprivate subscript(ifPresent offset: Int) -> Element? {
    offset < count ? self[startIndex + offset] : nil
  }
}
