extension Trial {
  /// The simplest trial that this leads to for which `fails` still holds.
  @MainActor
  public func shrunk(while fails: (Trial) async -> Bool) async -> Trial {
    var best = self
    var index = 0
    var hasShrunk = false
    while true {
      let candidates = best.simplifications
      if index >= candidates.count {
        guard hasShrunk else { return best }
        (index, hasShrunk) = (0, false)
      } else if await fails(candidates[index]) {
        (best, hasShrunk) = (candidates[index], true)
      } else {
        index += 1
      }
    }
  }

  /// Those that leave out the most come first.
  private var simplifications: [Trial] {
    var simpler: [Trial] = []
    func add(_ simplify: (inout Trial) -> Void) {
      var copy = self
      simplify(&copy)
      if copy != self { simpler.append(copy) }
    }
    add { $0.twin = nil }
    for length in [32, 8, 2, 1] {
      for end in stride(from: steps.count, to: 0, by: -length) {
        add { $0.steps.removeSubrange(max(0, end - length)..<end) }
      }
    }
    for part in screen.parts.indices { add { $0.screen.parts.remove(at: part) } }
    for (index, block) in screen.blocks.enumerated() {
      if screen.blocks.count > 1 { add { $0.screen.blocks.remove(at: index) } }
      for trait in block.traits.indices { add { $0.screen.blocks[index].traits.remove(at: trait) } }
      add { $0.screen.blocks[index].form = .each }
      add { $0.screen.blocks[index].layout = .stack }
      add { $0.screen.blocks[index].nesting = .flat }
      add { $0.screen.blocks[index].sections = (block.sections + 1) / 2 }
      add { $0.screen.blocks[index].rows = (block.rows + 1) / 2 }
    }
    return simpler
  }
}
