/// The one owner of a live list's scrolling: every move of the viewport is decided here.
///
/// Each operation chooses an ``Anchor``, changes what it must, and settles on that anchor. One that
/// is asked for while another is laying out, as by a measurer, waits for that to end. Components hear
/// of the result only afterwards.
@MainActor
final class ScrollController {
  /// What a renderer said shows, of the snapshot with this number.
  struct Report {
    let rows: [RowPath]
    let revision: Int
    let showsLastRow: Bool
  }

  /// Who says what shows.
  enum Audience {
    /// The list has never had a size, and no renderer has reported rows.
    case nobodyYet
    case viewport
    /// The list has had a viewport of this height, and now has none.
    case hidden(lastHeight: Double)
    /// A renderer that does not use Rowan's frames, and the rows that it last reported.
    case renderer(Report)
  }

  /// How many screens one scroll measures its way through. A longer one is a jump, and crosses
  /// estimates.
  private static let measuredScreens: Double = 20

  let log: DiagnosticLog
  let placing: Placing
  let wishes: ScrollWishes
  let announcer: Announcer
  let callbacks: CallbackQueue

  var audience: Audience = .nobodyYet
  /// The anchor that resizes come back to, or the scroll that waits for a size. It lasts until the
  /// user scrolls.
  var held: Anchor?
  /// The position that waits for its row. It too lasts until the user scrolls.
  var restoration: Restoration?
  /// The item that the user is working in, until they act elsewhere or scroll it out of view.
  var focus: ItemPath?
  /// Called whenever other items may have come near.
  var sceneObservers: [@MainActor () -> Void] = []
  /// The operations that wait for the one that is laying out. Nil while none is.
  private var waiting: [@MainActor () -> Void]?

  init(tree: MountedTree, measurer: any ElementMeasurer) {
    log = tree.log
    placing = Placing(tree: tree, measurer: measurer)
    wishes = tree.service(ScrollWishes.self)
    announcer = Announcer(tree: tree, wishes: wishes)
    callbacks = CallbackQueue(wishes: wishes, log: tree.log)
  }

  var layout: ListLayout { placing.layout }
  var isLayingOut: Bool { waiting != nil }
  var frame: Frame { Frame(x: 0, y: placing.offset, width: layout.width, height: placing.height) }

  /// Whether there is both a size and a list to scroll.
  var canScroll: Bool { placing.height > 0 && layout.snapshot.revision != nil }

  func showInput(_ input: [ItemPath: RowInput]) { placing.edit { $0.snapshot.input = input } }

  // MARK: Changes of size

  func resize(width: Double, height: Double) {
    var check = SizeCheck()
    let width = check.size(width, "a width")
    let height = check.size(height, "a height")
    if width == 0 && height > 0 { _ = check.accept(0, in: 1...1, "a width") }
    log.add(Diagnostic(check, in: "The list"))
    holdingPlace { [self] in
      if height > 0 {
        audience = .viewport
      } else if case .viewport = audience {
        audience = .hidden(lastHeight: placing.height)
      }
      placing.setHeight(height)
      placing.edit { $0.geometry.setWidth(width) }
    }
  }

  func setMeasurer(_ measurer: any ElementMeasurer) {
    holdingPlace { [self] in
      let checked = CheckedMeasurer(measurer, log: log)
      let new = ListLayout(estimating: layout.snapshot, width: layout.width, measurer: checked)
      replaceLayout(with: new)
    }
  }

  func setHeight(_ height: Double, of path: ItemPath) {
    var check = SizeCheck()
    let height = check.size(height, "a height")
    holdingPlace { [self, check] in
      guard let frame = layout.frame(of: path) else { return }
      log.add(Diagnostic(check, in: "The \(path)"))
      placing.edit { $0.geometry.setHeight(height, of: path.address, atWidth: frame.width) }
    }
  }

  func measureAll() {
    holdingPlace { [self] in
      var measured = layout
      measured.measureAll()
      replaceLayout(with: measured)
    }
  }

  /// The old layout holds the user's measurer, which must not be released during the write.
  private func replaceLayout(with new: ListLayout) {
    withExtendedLifetime(layout) { placing.edit { $0 = new } }
  }

  private func holdingPlace(through change: @escaping @MainActor () -> Void) {
    perform { [self] in
      if canScroll { held = held ?? anchorForResizing }
      change()
      alignContent()
      placing.settle(on: held ?? .offset(placing.offset))
      if canScroll { tryRestoration() }
    }
  }

  private var anchorForResizing: Anchor {
    let viewport = placing.viewport
    if wishes.endFollowing != nil, viewport.distanceFromEnd <= viewport.slack { return .end }
    if wishes.alignsToBottom, let anchor = viewport.lastItemAnchor { return anchor }
    return focus.flatMap { viewport.sighting(of: $0) }?.anchor ?? viewport.firstItemAnchor
  }

  func alignContent() {
    let height = wishes.alignsToBottom ? placing.height : 0
    placing.edit { $0.geometry.setLeastHeight(height) }
  }

  // MARK: Scrolls

  func scroll(by distance: Double) {
    guard distance != 0, !distance.isNaN else { return }
    perform(isScroll: true) { [self] in move(by: distance) }
  }

  /// Returns how far from `offset` measuring has put the viewport.
  func scroll(toOffset offset: Double) -> Double {
    let before = placing.viewport
    let distance = offset - before.offset
    // A view reports its offset at every layout, and bounces past the ends.
    let reachable = min(max(0, offset), before.maxOffset)
    guard !offset.isNaN, abs(reachable - before.offset) > Viewport.noise || !canScroll else {
      return 0
    }
    let isPastAnEnd = offset < 0 || offset >= before.maxOffset
    perform(isScroll: true) { [self] in
      if offset == 0 || (canScroll && isPastAnEnd && abs(distance) > placing.height) {
        go(to: offset > 0 ? .end : .start)
      } else if canScroll {
        move(by: distance)
      } else {
        go(to: .offset(offset))
      }
    }
    guard !isLayingOut else { return 0 }
    let isStopped = placing.offset == 0 || placing.offset == placing.viewport.maxOffset
    return placing.offset - (isStopped ? reachable : offset)
  }

  func scroll(to anchor: Anchor) {
    perform(isScroll: true) { [self] in go(to: anchor) }
  }

  /// Settles on an anchor now, and again when there is a size if there is none yet.
  func go(to anchor: Anchor) {
    placing.holdStill()
    arrive(at: anchor)
  }

  /// Ends a scroll.
  func arrive(at anchor: Anchor) {
    held = canScroll ? nil : anchor
    restoration = nil
    placing.settle(on: anchor)
  }

  /// Holds an item that shows now at `distance` from where it is, so that it moves by just that much
  /// however the rows on the way measure.
  private func move(by distance: Double) {
    guard distance.isFinite else { return go(to: distance > 0 ? .end : .start) }
    guard canScroll else {
      if case .offset(let earlier) = held { return go(to: .offset(max(0, earlier + distance))) }
      return go(to: .offset(placing.offset + distance))
    }
    let start = placing.offset
    let first = placing.viewport.sightings(limit: 1).first
    func anchor(after moved: Double) -> Anchor {
      first.map { .item($0.path, distance: $0.distance - moved) } ?? .offset(start + moved)
    }
    for moved in Self.stages(of: distance, screen: placing.height) {
      placing.holdStill()
      placing.measure(holding: anchor(after: moved))
    }
    go(to: anchor(after: distance))
  }

  /// The distances at which a scroll stops on its way to measure, a screen or less apart.
  static func stages(of distance: Double, screen: Double) -> [Double] {
    let screens = (abs(distance) / screen).rounded(.up)
    guard screens <= measuredScreens else { return [] }
    return stride(from: 1, to: screens, by: 1).map { distance * $0 / screens }
  }

  // MARK: Taking turns

  func perform(isScroll: Bool = false, _ operation: @escaping @MainActor () -> Void) {
    guard !isLayingOut else {
      waiting?.append(operation)
      return
    }
    layingOut(operation)
    if isScroll, let path = focus, canScroll, !shows(path) { focus = nil }
    announce(didScroll: isScroll)
  }

  func layingOut(_ operation: () -> Void) {
    waiting = []
    defer { waiting = nil }
    operation()
    for _ in 0..<CallbackQueue.chainLimit {
      guard let next = exchange(&waiting, with: []), !next.isEmpty else { return }
      for operation in next { operation() }
    }
    callbacks.reportEndlessChain()
  }

  private func shows(_ path: ItemPath) -> Bool { placing.viewport.sighting(of: path) != nil }
}
