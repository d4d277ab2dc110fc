import Rowan

struct Item<Key: Hashable>: Identifiable, Equatable {
  let id: Key
  var value: Int = 0
}

extension Item: Sendable where Key: Sendable {}

struct Shelf: Identifiable, Equatable {
  let id: Int
  var items: [Item<Int>]
}

/// Two lists, with numbers standing for the ids.
struct Workload {
  let name: String
  let old: [Item<Int>]
  let new: [Item<Int>]
  /// Whether `difference(from:)` finishes within a second or so.
  var suitsStandardLibrary: Bool = true

  /// The same lists, with ids of another type.
  func keyed<Key>(_ key: (Int) -> Key) -> (old: [Item<Key>], new: [Item<Key>]) {
    let keys = (0..<2 * old.count + 1).map(key)
    return (
      old.map { Item(id: keys[$0.id], value: $0.value) },
      new.map { Item(id: keys[$0.id], value: $0.value) }
    )
  }

  static func flat(count: Int = 100_000, _ random: inout RandomSource) -> [Workload] {
    let old = (0..<count).map { Item(id: $0) }
    func edited(_ name: String, isQuick: Bool = true, _ edit: (inout [Item<Int>]) -> Void)
      -> Workload
    {
      var new = old
      edit(&new)
      return Workload(name: name, old: old, new: new, suitsStandardLibrary: isQuick)
    }
    return [
      runs(count: count / 20, run: count / 100, shuffled: count / 500, &random),
      runs(count: count, run: count / 10, shuffled: count / 50, &random),
      edited("one insert") {
        $0.insert(Item(id: count), at: .random(in: 0...count, using: &random))
      },
      edited("first to last") { $0.append($0.removeFirst()) },
      edited("every tenth updated") { new in
        for index in stride(from: 0, to: count, by: 10) { new[index].value = 1 }
      },
      scattered(count: count, &random),
      edited("shuffled", isQuick: count < 5_000) { $0.shuffle(using: &random) },
    ]
  }

  /// One row in 200 is deleted, and as many are inserted.
  static func scattered(count: Int = 100_000, _ random: inout RandomSource) -> Workload {
    let old = (0..<count).map { Item(id: $0) }
    var new = old
    for _ in 0..<count / 200 { new.remove(at: .random(in: new.indices, using: &random)) }
    for id in 0..<count / 200 {
      new.insert(Item(id: count + id), at: .random(in: new.indices, using: &random))
    }
    return Workload(name: "1% scattered", old: old, new: new)
  }

  static func moves(_ count: Int, _ random: inout RandomSource) -> Workload {
    let old = (0..<100_000).map { Item(id: $0) }
    var new = old
    for _ in 0..<count {
      let item = new.remove(at: .random(in: new.indices, using: &random))
      new.insert(item, at: .random(in: new.indices, using: &random))
    }
    return Workload(name: "\(count) moves", old: old, new: new)
  }

  private static func runs(count: Int, run: Int, shuffled: Int, _ random: inout RandomSource)
    -> Workload
  {
    let old = (0..<count).map { Item(id: $0) }
    var new = old
    new.removeSubrange(count / 5..<count / 5 + run)
    new.insert(contentsOf: (count..<count + run).map { Item(id: $0) }, at: count * 3 / 5)
    new[..<shuffled].shuffle(using: &random)
    return Workload(
      name: "runs in \(count)", old: old, new: new, suitsStandardLibrary: count <= 5_000)
  }

  static func repeated(_ random: inout RandomSource) -> Workload {
    func list() -> [Item<Int>] {
      (0..<100_000).map { _ in Item(id: .random(in: 0..<10, using: &random)) }
    }
    return Workload(
      name: "100,000 from ten ids", old: list(), new: list(), suitsStandardLibrary: false)
  }

  /// 1,000 sections of 100 rows, with 1% of the rows edited or moved to another section.
  static func sectioned(_ random: inout RandomSource) -> (old: [Shelf], new: [Shelf]) {
    let old = (0..<1_000).map { id in
      Shelf(id: id, items: (0..<100).map { Item(id: id * 100 + $0) })
    }
    var new = old
    for edit in 0..<1_000 {
      let (from, to) = (
        Int.random(in: new.indices, using: &random), Int.random(in: new.indices, using: &random)
      )
      let row = Int.random(in: 0..<90, using: &random)
      if edit.isMultiple(of: 2) {
        new[from].items[row].value += 1
      } else {
        let item = new[from].items.remove(at: row)
        new[to].items.insert(item, at: row)
      }
    }
    return (old, new)
  }
}
