/// A component's way to keep state and start work during a render.
///
/// A hook is known by where it is called, and by count where one place runs twice. So it may sit
/// inside an `if`; a hook that a render does not reach ends, as if its component had gone.
///
/// Add your own in an extension. Pass on the caller's place if yours may sit inside an `if` and be
/// called elsewhere too:
///
/// ```swift
/// extension Hooks {
///   func flag(file: StaticString = #fileID, line: Int = #line, column: Int = #column)
///     -> StateRef<Bool>
///   {
///     state(false, file: file, line: line, column: column)
///   }
/// }
/// ```
@MainActor
public struct Hooks {
  let instance: Instance

  /// The slot of this call from the last render, or else a new one.
  func slot<Slot: HookSlot>(_ file: StaticString, _ line: Int, _ column: Int, make: () -> Slot)
    -> Slot
  {
    let site = CallSite(file: file, line: line, column: column)
    guard instance.isRendering else {
      instance.tree.log.add(
        Diagnostic(
          .staleState,
          "\(instance.name) called a hook at \(file):\(line) outside its render, so it keeps nothing. "
            + "Call hooks in render, and capture what they return."))
      return make()
    }
    if let slot: Slot = instance.hookTable.claim(site) { return slot }
    let slot = make()
    instance.hookTable.add(slot, at: site, for: instance)
    return slot
  }
}

struct CallSite: Equatable {
  let file: StaticString
  let line: Int
  let column: Int

  static func == (lhs: CallSite, rhs: CallSite) -> Bool {
    lhs.line == rhs.line && lhs.column == rhs.column
      && (lhs.file.utf8Start == rhs.file.utf8Start || lhs.file.description == rhs.file.description)
  }
}

/// What one hook call keeps between renders.
@MainActor
class HookSlot {
  /// Nil before the slot is added and after it has ended.
  fileprivate(set) final var owner: Instance?

  /// What to show in a dump of the tree, if anything.
  var dumpedValue: String? { nil }

  func end(in tree: MountedTree) {}
}

/// The hooks of one instance.
@MainActor
final class HookTable {
  private struct Entry {
    let site: CallSite
    let slot: HookSlot
    var isClaimed: Bool = true
  }

  var tripwire: Tripwire?
  private var entries: [Entry] = []
  /// All entries before this are claimed, so a render in the usual order never searches.
  private var firstUnclaimed: Int = 0

  var dumpedValues: [String] { entries.compactMap(\.slot.dumpedValue) }

  func beginRender() {
    for index in entries.indices { entries[index].isClaimed = false }
    firstUnclaimed = 0
  }

  func claim<Slot: HookSlot>(_ site: CallSite) -> Slot? {
    while firstUnclaimed < entries.count, entries[firstUnclaimed].isClaimed { firstUnclaimed += 1 }
    for index in firstUnclaimed..<entries.count where !entries[index].isClaimed {
      guard entries[index].site == site, let slot = entries[index].slot as? Slot else { continue }
      entries[index].isClaimed = true
      return slot
    }
    return nil
  }

  func add(_ slot: HookSlot, at site: CallSite, for owner: Instance) {
    slot.owner = owner
    entries.append(Entry(site: site, slot: slot))
  }

  /// Ends the hooks that the render did not reach.
  func endRender() {
    for entry in entries where !entry.isClaimed {
      if let tree = entry.slot.owner?.tree { entry.slot.end(in: tree) }
      entry.slot.owner = nil
    }
    entries.removeAll { !$0.isClaimed }
  }

  func end() {
    beginRender()
    endRender()
    tripwire?.trip()
  }
}

extension Instance {
  var hookTable: HookTable {
    if let hooks { return hooks }
    let table = HookTable()
    hooks = table
    return table
  }
}
