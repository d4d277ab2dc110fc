import Rowan

/// A random tree, and random edits, scrolls and resizes of it.
@MainActor
package struct Scenario {
  private let seed: Int
  /// Each step is a seed of its own, so that a failing scenario can shrink by dropping steps.
  private var steps: [Int]

  /// About how many nodes the tree keeps.
  private let size: Int
  /// How often the list is compared with a fresh one. Every changeset is checked.
  private let auditInterval: Int

  package init(seed: Int, steps count: Int, size: Int, auditInterval: Int = 1) {
    var random = SeededGenerator(seed: seed)
    self.seed = seed
    self.size = size
    self.auditInterval = auditInterval
    steps = (0..<count).map { _ in random.below(.max) }
  }

  /// Returns how many of the steps changed the list.
  ///
  /// - Throws: The seed, the fault, and the fewest steps that still cause one.
  @discardableResult
  package func run() throws -> Int {
    var outcome = play()
    guard outcome.fault != nil else { return outcome.updates }
    var shrunken = self
    shrunken.steps.removeLast(steps.count - outcome.log.count)
    for index in shrunken.steps.indices.reversed() {
      var shorter = shrunken
      shorter.steps.remove(at: index)
      let attempt = shorter.play()
      if attempt.fault != nil { (shrunken, outcome) = (shorter, attempt) }
    }
    throw Fault(
      description: "seed \(seed): \(outcome.fault ?? ""), after:\n  "
        + outcome.log.joined(separator: "\n  "))
  }

  private func play() -> (updates: Int, log: [String], fault: String?) {
    var random = SeededGenerator(seed: ~seed)
    let root = RandomNode(depth: 3, &random)
    root.children = (0..<random.below(5)).map { _ in RandomNode(depth: random.below(2), &random) }
    var measurer = Words()
    measurer.metrics.scale = random.pick([1, 1, 2])
    measurer.metrics.isRightToLeft = random.oneIn(4)
    let check = LiveCheck(root, measurer: measurer)
    var log: [String] = []
    do {
      for step in steps {
        var random = SeededGenerator(seed: step)
        log.append("")
        try check.step(audits: (steps.count - log.count).isMultiple(of: auditInterval)) {
          log[log.count - 1] = act(on: root, check.driver, &random)

        }
      }
      try check.readFromTop()
      return (check.updates, log, nil)
    } catch {
      return (check.updates, log, "\(error)")
    }
  }

  private func act(on root: RandomNode, _ driver: ListDriver, _ random: inout SeededGenerator)
    -> String
  {
    switch random.below(10) {
    case 0:
      let offset = Double(random.below(Int(driver.layout.height) + 1))
      driver.scroll(toOffset: offset)
      return "scroll to \(offset)"
    case 1 where random.oneIn(2):
      driver.resize(width: Double(10 + random.below(30)), height: Double(2 + random.below(9)))
      return "resize to \(driver.viewport)"
    case 3 where random.oneIn(2):
      let sections = driver.snapshot.sections.indices.filter {
        driver.layout.offset(ofSection: $0) != nil
      }
      guard !sections.isEmpty else { return "nothing" }
      let section = random.pick(sections)
      let distance = Double(random.below(60) - 20)
      driver.scroll(section: section, by: distance)
      return "scroll section \(section) by \(distance)"
    case 2 where random.oneIn(3):
      root.children.shuffle(using: &random)
      let view = RandomView(node: root, isRoot: true, edition: 1 + random.below(.max - 1))
      // A root of another type mounts everything again.
      let isRemounted = random.oneIn(3)
      if isRemounted { driver.setRoot(Optional(view)) } else { driver.setRoot(view) }
      return "set the root\(isRemounted ? ", wrapped" : "")"
    default:
      return (0...random.below(3)).map { _ in edit(root, &random) }.joined(separator: "; ")
    }
  }

  private func edit(_ root: RandomNode, _ random: inout SeededGenerator) -> String {
    let nodes = root.descendants
    let parents = nodes.filter { $0.sectionID != nil || $0 === root }
    let (node, parent) = (random.pick(nodes), random.pick(parents))
    let position = random.below(parent.children.count + 1)
    let kind = random.below(nodes.count > size ? 12 : 6)
    defer { (kind < 2 ? node : parent).refresh() }
    switch kind {
    case 0, 1:
      node.restyle(&random)
      return "restyle \(node.id)"
    case 2:
      parent.children.shuffle(using: &random)
      return "shuffle \(parent.id)"
    case 3 where position < parent.children.count:
      let child = parent.children.remove(at: position)
      let target = random.pick(
        parents.filter { other in !child.descendants.contains { $0 === other } })
      target.children.insert(child, at: random.below(target.children.count + 1))
      target.refresh()
      return "move \(child.id) from \(parent.id) to \(target.id)"
    case 3, 4:
      // Now and then, enough to fill several chunks of a rope.
      let (count, depth) =
        size > 10 && random.oneIn(150) ? (70, random.pick([2, 3])) : (1, 1 + random.below(3))
      parent.children.insert(
        contentsOf: (0..<count).map { _ in RandomNode(depth: depth, &random) }, at: position)
      return "insert \(count) in \(parent.id) at \(position)"
    default:
      parent.children.removeSubrange(
        position..<min(parent.children.count, position + random.pick([1, 1, 30])))
      return "remove from \(parent.id) at \(position)"
    }
  }
}
