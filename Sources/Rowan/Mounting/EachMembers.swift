/// The elements of one render of an `Each`, and their ids.
@MainActor @usableFromInline
struct EachMembers<Model, ID: Hashable> {
  @usableFromInline let elements: [Model]
  @usableFromInline let ids: [ID]

  @inlinable
  init(_ elements: [Model], id: (Model) -> ID) {
    self.elements = elements
    ids = elements.map(id)
  }

  /// The changes to a later render, where ids may repeat. Of the elements with one id, equal ones are matched first.
  func changes(to new: EachMembers) -> Changes<Int> {
    let comparer = Comparer<Model>.shared
    return Changes(
      from: Array(zip(ids, elements)), to: Array(zip(new.ids, new.elements)), id: \.0,
      isUnchanged: { !comparer.canCompare || comparer.isEqual($0.1, $1.1) })
  }
}

/// Tells apart the elements of an `Each` that have one id, so that their hooks are matched as their nodes are.
final class RepeatRanks<Model, ID: Hashable>: Hook {
  private var members: EachMembers<Model, ID>?
  /// A number for each element, which stays with it. Empty until an id has been repeated.
  private var ranks: [Int] = []
  private var lastRank: Int = 0

  subscript(index: Int) -> Int { ranks.isEmpty ? 0 : ranks[index] }

  override var isInterchangeable: Bool { true }

  func advance(to new: EachMembers<Model, ID>) {
    let old = exchange(&members, with: new)
    guard old?.ids != new.ids, !ranks.isEmpty || Set(new.ids).count < new.ids.count else { return }
    let origins = old?.changes(to: new).origins(newCount: new.ids.count)
    ranks = new.ids.indices.map { index in origins?[index].map { self[$0] } ?? nextRank() }
  }

  private func nextRank() -> Int {
    lastRank += 1
    return lastRank
  }
}
