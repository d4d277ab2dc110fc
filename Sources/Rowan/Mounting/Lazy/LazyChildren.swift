/// The few children that a lazy node has built, by the indices of their elements.
///
/// A child is *awake* while it is near the viewport or has lately been read. One that is released and has
/// state *sleeps*, until it is needed again or its element is removed.
@MainActor
struct LazyChildren<Child: _Node> {
  private(set) var awake: [Int: Child] = [:]
  var sleeping: SleepingNodes<Child> = SleepingNodes()
  /// The children that were built for being read, oldest first. Some have since come near, or gone.
  private var read: [Child] = []

  var awakeInOrder: [Child] { awake.isEmpty ? [] : awake.values.sorted { $0.index < $1.index } }

  /// Counts a child as awake and just read. Returns the one that was read longest ago, if that makes more
  /// than `limit`.
  mutating func add(_ child: Child, keeping limit: Int) -> Child? {
    awake[Int(child.index)] = child
    read.append(child)
    guard read.count > limit else { return nil }
    let oldest = read.removeFirst()
    return awake[Int(oldest.index)] === oldest && oldest !== child ? oldest : nil
  }

  mutating func remove(_ child: Child) { awake[Int(child.index)] = nil }

  mutating func forgetReading(where isExempt: (Child) -> Bool) { read.removeAll(where: isExempt) }

  mutating func forgetReadingOfReleased() {
    read.removeAll { [awake] in awake[Int($0.index)] !== $0 }
  }

  /// Counts an awake child as just read, whatever the limit.
  mutating func renew(_ child: Child) { read.append(child) }

  /// Moves the awake children with their elements, and returns those whose elements have gone.
  mutating func moveAwake(by changes: ElementChanges) -> [Child] {
    let children = awakeInOrder
    awake.removeAll(keepingCapacity: true)
    return children.filter { child in
      guard let index = changes.newIndex(of: Int(child.index)) else { return true }
      child.index = Int32(index)
      awake[index] = child
      return false
    }
  }

  mutating func removeAll() -> [Child] {
    defer { self = LazyChildren() }
    return awakeInOrder + sleeping.all
  }
}
