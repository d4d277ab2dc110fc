import Rowan

/// Takes the same steps in an app and in its twin, and checks the laws after each.
///
/// The checks see frames, texts and calls, and know none of Rowan's rules.
@MainActor
final class Player {
  /// What has happened since the view last showed the changes.
  struct Turn {
    /// The content that the view shows.
    let content: Content
    var movedNames: Set<String> = []
    /// The name of the item that was tapped last.
    var tapped: String?
    /// Whether a step has asked to go elsewhere, so that the reader's place is not meant to be kept.
    var leavesPlace: Bool = false
    var revealsFocus: Bool = false
  }

  /// Where a scroll that the app has asked for must end.
  struct Target {
    let id: Int
    let alignment: Step.Alignment
  }

  let app: App
  let twin: App?
  var apps: [App] { [app] + [twin].compactMap { $0 } }
  var content: Content { app.store.content }

  /// What the user saw last.
  var look: Look
  /// What the user saw before the first resize since the last scroll.
  var resizeOrigin: Look?
  var turn: Turn
  /// The content of the last update, which a callback may have changed since.
  private(set) var rendered: Content
  var target: Target?
  /// How many frames the last scroll that the app has asked for may still take.
  var scrollFrames: Int = 0
  var isScrollUnderWay: Bool { target != nil || scrollFrames > 0 }
  var drafts: [Int: String] = [:]
  /// The content from before the last edit, and what that edit moved.
  var undo: (content: Content, movedNames: Set<String>)?
  /// `Each` does not know the node of a child that leaves the screen, so an eager twin may then be elsewhere.
  var hasLostShownChild: Bool = false
  /// Whether the list has ever been away from its start, or the user has done anything.
  var hasLeftStart: Bool = false
  var recentSteps: Set<String> = []
  private var faults: [Fault] = []
  /// The row whose focused field showed at the last look.
  var fieldShowed: Int?
  private(set) var coverage: Coverage = Coverage()

  init(_ screen: Screen, twin kind: Trial.Twin?, host: HostMaker?) {
    let content = Content(screen)
    app = App(Store(content), host: host)
    twin = kind.map { App(Store(content), isEager: $0 == .eager, isLate: $0 == .late) }
    look = app.look
    rendered = content
    turn = Turn(content: content, leavesPlace: true)
  }

  func check(_ holds: Bool, _ check: Check, _ detail: @autoclosure () -> String) {
    app.store.check(holds, check, detail())
  }

  /// Labels the new faults with what was on screen.
  func collectFaults() {
    let features = recentSteps.union(shownFeatures)
    for app in apps {
      faults += app.store.faults.map { fault in
        var labelled = fault
        labelled.features = features
        return labelled
      }
      app.store.faults = []
    }
  }

  func takeFaults() -> [Fault] {
    if apps.contains(where: { !$0.store.faults.isEmpty }) { collectFaults() }
    defer { faults = [] }
    return faults
  }

  /// Lets the tasks that wait for the network end.
  func end() async {
    for app in apps { app.end() }
    await App.runTasks()
  }

  /// The blocks that have an item on screen, or had one before this turn.
  var shownBlocks: [Block] {
    let names = Set((look.items + app.look.items).map(\.name))
    return [turn.content, content].flatMap { content in
      let shown = content.addresses.filter { address in
        let topic = content[address]
        return !names.isDisjoint(with: topic.otherNames + topic.posts.map { "\($0.id)" })
      }
      return Set(shown.map(\.block)).map { content.screen.blocks[$0] }
    }
  }

  private var shownFeatures: Set<String> {
    Set(
      content.screen.parts.map { "\($0)" }
        + (look.rowIDs.isEmpty ? content.screen.blocks : shownBlocks).flatMap(\.features))
  }

  // MARK: Time

  /// Has the views show what the turn has changed, and then what that causes.
  func endTurn() {
    var hasMore = true
    while hasMore {
      let rendered = content
      if let dragged = app.driver.drag.flatMap({ app.driver.snapshot[$0.item] }) {
        turn.movedNames.insert(dragged.name)
      }
      let unturned = app.topicsOfUnturnedCarousels
      hasMore = app.showChange()
      if !turn.leavesPlace { checkCarousels(unturned, stayPutIn: rendered) }
      checkChange(showing: rendered)
    }
    twin?.showChanges()
    drafts = drafts.filter { app.store.rows[$0.key] != nil }
    checkScreen(look)
  }

  /// Checks one update or resize, and starts the next turn.
  func checkChange(showing rendered: Content) {
    let after = app.look
    self.rendered = rendered
    if !turn.leavesPlace { checkPlace(isKeptIn: after, showing: rendered) }
    checkWork(showsIn: after)
    noteArrival()
    if !after.isAtStart { hasLeftStart = true }
    if !app.store.faults.isEmpty { collectFaults() }
    look = after
    turn = Turn(content: rendered)
  }

  func frame() async {
    endTurn()
    for app in apps {
      app.advance()
      app.store.answerRequests()
    }
    lookAgain()
    scrollFrames -= 1
    noteArrival()
    await runTasks()
    // What has loaded meanwhile is a turn of its own, unless it is a row that waited where it was dropped.
    turn.leavesPlace = turn.content.rows.map(\.post.id) != content.rows.map(\.post.id)
    if turn.leavesPlace { undo = nil }
    endTurn()
    await runTasks()
    twin?.keepBusy()
  }

  /// On a busy machine, a drop's task can take longer than a few turns of the main queue.
  private func runTasks() async {
    await App.runTasks()
    guard content.screen.blocks.contains(where: { $0.has(.slowDrops) }),
      !recentSteps.isDisjoint(with: ["drop", "moveDown"])
    else { return }
    for _ in 0..<3 {
      await Task.detached { try? await Task.sleep(for: .milliseconds(2)) }.value
      await App.runTasks()
    }
  }

  /// The user has moved the screen, or has let it move.
  func lookAgain() {
    for app in apps { app.place() }
    let new = app.look
    if new != look { (fieldShowed, resizeOrigin) = (nil, nil) }
    look = new
  }

  func rest() async {
    var frames = 0
    repeat {
      await frame()
      twin?.showChanges()
      frames += 1
    } while frames < 200 && (apps.contains(where: \.isBusy) || !unloadedRows.isEmpty)
    check(
      !apps.contains(where: \.isBusy), .screenComesToRest,
      "it still moves or loads after 20 seconds")
    checkTarget()
    checkLoading()
    compareWithTwin()
    await compareStartWithFreshApp()
    collectFaults()
    coverage.add(recentSteps.union(shownFeatures))
    recentSteps = []
    twin?.keepBusy()
  }
}

extension App {
  /// A drag goes on for as long as the user likes.
  fileprivate var isBusy: Bool {
    store.isWaiting || store.version != shownVersion || presenter.isAnimating && driver.drag == nil
  }
}
