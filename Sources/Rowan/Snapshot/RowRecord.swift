/// The mounted node that renders a record.
@MainActor
protocol RowHost: AnyObject {
  func noteSecureField()
  /// A model that the record's bodies read is about to change.
  func modelWillChange(fault: Diagnostic?)
}

/// One rendered row, header or footer, shared by the snapshots that have it.
///
/// Its look never changes, which is what makes a snapshot a value. A render that changes only
/// handlers replaces them in place, so that events reach the latest at no cost to the snapshot.
final class RowRecord {
  /// Where a row went that left for another section, and its record there, if that was built.
  struct Move {
    let section: SectionID
    let record: RowRecord?
  }

  /// The way to the row as it is now.
  enum Link {
    case none
    /// A ``RowHost``, held in half the space. It clears this when it is done with the record.
    case host(AnyObject)
    case moved(Boxed<Move>)
  }

  /// What is known of the bodies of the row's elements.
  private enum Bodies {
    case unread, plain
    /// Some read a model, so the row holds them as they were, and its host hears of a change.
    case observed
  }

  let id: RowID
  private(set) var row: Row
  var link: Link = .none
  /// How many renders have left the look as it was.
  private(set) var rerenderCount: Int32 = 0
  /// Whether an element of a collection yields it. A spinner that is written out is not from one.
  let isFromCollection: Bool
  private var bodies: Bodies = .unread

  init(id: RowID, row: Row, isFromCollection: Bool) {
    self.id = id
    self.isFromCollection = isFromCollection
    self.row = row
  }

  var sizing: ItemSizing { row.options?.value.look.sizing ?? ItemSizing() }
  var host: AnyObject? { if case .host(let host) = link { host } else { nil } }

  @MainActor
  static func isUnchanged(_ old: RowRecord?, _ new: RowRecord?) -> Bool {
    guard old !== new else { return true }
    guard let old, let new else { return false }
    return old.row.looksLike(new.row)
  }

  // MARK: Rendering again

  /// This record with the handlers of `rendered` if that looks the same, and else a new record,
  /// which takes over the host.
  @MainActor
  func updated(to rendered: Row) -> RowRecord {
    let old = row
    let new = bodies == .observed ? observed(rendered) : rendered
    let reads = Composition.observingReads
    guard old.looksLike(new) else {
      let record = RowRecord(id: id, row: new, isFromCollection: isFromCollection)
      record.link = exchange(&link, with: .none)
      if bodies == .observed { record.bodies = .observed }
      return record
    }
    // What the old handlers hold may have a deinitializer, which must not run during the write.
    row = new
    keepAlive(old)
    observeBodies(ifReadSince: reads)
    noteRerender()
    return self
  }

  func noteRerender() { rerenderCount &+= 1 }

  // MARK: Reading the bodies

  /// Runs something that expands the row. If a body reads a model, that is observed from then on.
  @MainActor
  func reading<Result>(_ read: (Row) -> Result) -> Result {
    let reads = Composition.observingReads
    let secureFields = SecureFields.count
    let result = read(row)
    if SecureFields.count != secureFields { (host as? any RowHost)?.noteSecureField() }
    if bodies == .unread { bodies = .plain }
    observeBodies(ifReadSince: reads)
    return result
  }

  @MainActor
  func expansion(input: RowInput, measurer: CheckedMeasurer? = nil) -> RowExpansion {
    reading { RowExpansion($0, input: input, measurer: measurer) }
  }

  /// Reads the bodies, as drawing the row would, unless something has already.
  @MainActor
  func noteShown() {
    if bodies == .unread { _ = expansion(input: [:]) }
  }

  @MainActor
  private func observeBodies(ifReadSince reads: Int) {
    guard Composition.observingReads != reads, bodies != .observed else { return }
    bodies = .observed
    let old = row
    row = observed(old)
    keepAlive(old)
  }

  @MainActor
  private func observed(_ rendered: Row) -> Row {
    var observer = BodyObserver { [weak host = host as? any RowHost] fault in
      host?.modelWillChange(fault: fault)
    }
    var row = rendered
    row.element = observer.observed(row.element)
    return row
  }
}
