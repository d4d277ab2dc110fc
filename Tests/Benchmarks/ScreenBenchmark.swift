import Rowan

/// What a view spends on a frame of an animation, and on a key press in a bar.
@MainActor
enum ScreenBenchmark {
  private final class View: PresentedView {
    let presenter: ListPresenter
    let wantsAnimatedChanges: Bool = true
    private var area: Frame = Frame(x: 0, y: 0, width: 80, height: 40)

    init(_ root: some Component) {
      presenter = ListPresenter(root, measurer: CellMeasurer())
      presenter.attach(self)
      drawFrame(after: 0)
    }

    func canTake(_ edits: Changeset, from old: ListSnapshot) -> Bool { true }
    func setNeedsPlacing() {}

    func show(_ change: ViewChange) {
      change.swap()
      area.y = change.offset ?? area.y
      change.finish()
      change.complete()
    }

    /// Returns how many things there are to draw.
    @discardableResult
    func drawFrame(after seconds: Double) -> Int {
      presenter.advance(by: seconds)
      presenter.driver.flush()
      area.y = presenter.synchronize(with: area)
      return presenter.leavingItems.count + presenter.items(in: presenter.viewport).count
        + presenter.decorations(in: presenter.viewport).count
    }
  }

  private struct Screen: Component {
    let ids: RowArray<Int>

    func render(_ hooks: Hooks) -> some Component {
      ListSection("rows") { LazyRows(ids, id: \.self) { TextLabel("Row \($0)") } }
        .background(.card).separators()
      ListBar(.bottom) { Composer() }
    }
  }

  private struct Composer: Component {
    func render(_ hooks: Hooks) -> some Component {
      let draft = hooks.state("")
      TextArea("Message", text: draft.value) { draft.value = $0 }
      PushButton("Start") { hooks.scroller.scrollToStart(animated: true) }
      PushButton("End") { hooks.scroller.scrollToEnd(animated: true) }
    }
  }

  static func run() {
    printHeading(
      "Whole screens (join: \(figure(standardJoin)) ms)", short: "1,000", long: "10,000,000")
    let names = [
      "start to animate a move", "one frame of that", "one frame of an animated scroll",
      "a key in a bar",
    ]
    for (name, (short, long)) in zip(names, zip(times(1_000), times(10_000_000))) {
      printRow(name, short: short, long: long)
    }
  }

  private static func times(_ count: Int) -> [Spread] {
    var ids = RowArray(0..<count)
    let view = View(Screen(ids: ids))
    let driver = view.presenter.driver
    func send(_ event: ElementEvent, toBar index: Int) {
      let row = driver.snapshot.fixedRows[index]
      driver.send(event, to: row.elements[0].id, in: row)
    }
    return spreads { random in
      let top = Int.random(in: 100..<count - 100, using: &random)
      driver.scroll(to: .row([0, top]), at: .top)
      let start = milliseconds(steps: 50) { _ in
        ids.insert(ids.remove(at: top + 1), at: top + .random(in: 30..<60, using: &random))
        driver.setRoot(Screen(ids: ids))
        view.drawFrame(after: 1 / 60)
      }
      // The frames are so short that the animation lasts through them all.
      let frame = milliseconds(steps: 100) { _ in view.drawFrame(after: 1e-4) }
      view.drawFrame(after: 1)
      let scroll = milliseconds(steps: 48) { step in
        if step % 24 == 0 { send(.press, toBar: 1 + step / 24 % 2) }
        view.drawFrame(after: 1 / 60)
      }
      view.drawFrame(after: 1)
      let key = milliseconds(steps: 100) { step in
        send(.text("\(step)"), toBar: 0)
        driver.flush()
      }
      return [start, frame, scroll, key]
    }
  }
}
