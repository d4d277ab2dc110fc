import Rowan

extension TestList {
  /// Works a component as a restless user would, to find a state in which a check fails.
  ///
  /// ```swift
  /// try await TestList.explore(steps: 2_000, seed: 1) {
  ///   Basket(store: Store())
  /// } checking: { list in
  ///   !list.text.contains("Total: -")
  /// }
  /// ```
  ///
  /// It picks among all that the screen offers, and lets async work finish at varying moments. Every so
  /// often it starts again with a fresh component. The same seed gives the same steps in any process.
  ///
  /// - Parameters:
  ///   - steps: How many steps to take in all.
  ///   - seed: Which steps.
  ///   - width: The list's width at first.
  ///   - height: The list's height at first.
  ///   - measurer: What sizes the elements.
  ///   - device: A screen to use in place of that size and that measurer. The text scale then changes too.
  ///   - patience: How long to wait for async work, before taking it to be endless.
  ///   - log: The path of a file to write each step to before it is taken, so that a trap leaves its
  ///     script there. The file is replaced.
  ///   - file: Where this is called.
  ///   - filePath: Where to read the call's code, to repeat it in a script.
  ///   - line: Where this is called.
  ///   - makeRoot: Makes the component, with a fresh model each time.
  ///   - check: Says whether the list is as it should be. It is called after every step.
  /// - Throws: A ``ListTestError`` if the check fails, there is a diagnostic, or the strict view rejects
  ///   a batch. Its description is the shortest script that was found, as Swift to paste into the test.
  ///   It throws too if two copies of the component behave differently, or if the screen never finished loading.
  public static func explore(
    steps: Int = 2_000, seed: Int = 1, width: Double = 80, height: Double = 24,
    measurer: any ElementMeasurer = CellMeasurer(), device: TestDevice? = nil,
    patience: Duration = .seconds(2),
    log: String? = nil, file: StaticString = #fileID, filePath: StaticString = #filePath,
    line: Int = #line, _ makeRoot: @escaping @MainActor () -> some Component,
    checking check: @escaping @MainActor (TestList) throws -> Bool = { _ in true }
  ) async throws {
    let writer = ScriptWriter(file: file, filePath: filePath, line: line)
    let subject = Subject(
      makeList: {
        device.map { TestList(device: $0, making: makeRoot) }
          ?? TestList(width: width, height: height, measurer: measurer, making: makeRoot)
      },
      check: check, patience: patience, script: writer, log: try log.map(ScriptLog.init))
    let advice = "Make its model inside the closure, and give it a fixed clock and seed."

    var explorer = Explorer(subject, seed: seed)
    switch try await explorer.explore(steps: steps) {
    case nil:
      guard !subject.loadWatch.isPastLoad else { return }
      throw ListTestError(
        "\(file):\(line): The screen was still loading at every step, so nothing past that was checked. Give it a fake "
          + "service that waits with ListClock.sleep, or give explore more steps or more patience.")
    case .difference(let steps, let first, let second):
      let index = zip(first, second).prefix { $0 == $1 }.count
      let (one, other) = (first.dropFirst(index).first, second.dropFirst(index).first)
      let difference =
        "After these steps, one copy showed \"\(one ?? "")\" where another showed \"\(other ?? "")\"."
      let notes = ["The component does not repeat itself.", difference, advice]
      throw ListTestError(writer.script(notes: notes, steps: steps))
    case .failure(let run):
      guard var shrinker = try await Shrinker(run, on: subject) else {
        let note =
          "The component does not repeat itself: these steps failed once, but not when played again."
        throw ListTestError(writer.script(of: run, notes: [note, advice]))
      }
      try await shrinker.shrink()
      let script = writer.script(of: shrinker.best)
      subject.log?.restart(with: [script])
      throw ListTestError(script)
    }
  }
}
