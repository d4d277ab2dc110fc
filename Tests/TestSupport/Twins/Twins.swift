import RowanTesting

/// Something to do to each of two lists, and its name.
package typealias TwinAction = (
  name: String, act: @MainActor (TestList, _ isLazy: Bool) throws -> Changeset
)

/// One random screen shown twice, eagerly and lazily, through random edits and scrolls.
///
/// The two must agree in every changeset, frame and text.
@MainActor
package protocol Twins {
  var random: SeededGenerator { get set }
  var seed: Int { get }

  func root(isLazy: Bool) -> AnyComponent
  /// Changes the model, and says how.
  mutating func edit() -> String
  /// Something to do to both lists that is neither an edit, a scroll nor a resize.
  mutating func gesture() -> TwinAction
}

extension Twins {
  /// Returns how many of the steps changed the lists.
  package mutating func run(steps: Int) throws -> Int {
    let lists = [false, true].map {
      TestList(root(isLazy: $0), width: 30, height: 8, measurer: Words())
    }
    var updates = 0
    for step in 0..<steps {
      let (name, act) = nextAction(height: lists[0].layout.height)
      do {
        let changesets = try [false, true].map { try act(lists[$0 ? 1 : 0], $0) }
        try require(changesets[0] == changesets[1], "the changesets are \(changesets)")
        try compare(lists[0], lists[1], inFull: step == steps - 1 || random.oneIn(40))
        if !changesets[0].isEmpty { updates += 1 }
      } catch {
        throw Fault(description: "\(Self.self), seed \(seed), step \(step) (\(name)): \(error)")
      }
    }
    return updates
  }

  private func compare(_ eager: TestList, _ lazy: TestList, inFull: Bool) throws {
    func view(_ list: TestList) -> [String] {
      list.layout.visibleItems(in: list.viewport).map { "\($0.row.id) \($0.row.texts) \($0.frame)" }
        + list.visibleDecorations.map(\.description)
    }
    try require(eager.viewport == lazy.viewport, "\(eager.viewport) is not \(lazy.viewport)")
    try require(view(eager) == view(lazy), "\(view(eager)) is not \(view(lazy))")
    try require(lazy.diagnostics.isEmpty, "\(lazy.diagnostics)")
    guard inFull else { return }
    let frames = [eager, lazy].map { list in
      list.measureAll()
      return list.snapshot.sections.flatMap(\.items).map { list.layout.frame(of: $0.path) }
    }
    try require(frames[0] == frames[1] && eager.text == lazy.text, "the whole lists differ")
  }

  private mutating func nextAction(height: Double) -> TwinAction {
    switch random.below(8) {
    case 0:
      let distance = Double(random.below(30) - 15)
      return ("scroll by \(distance)", { list, _ in try list.scroll(by: distance) })
    case 1:
      let offset = Double(random.below(Int(height) + 1))
      return (
        "jump to \(offset)", { list, _ in try list.update { list.driver.scroll(toOffset: offset) } }
      )
    case 2 where random.oneIn(3):
      let size = (width: Double(12 + random.below(30)), height: Double(4 + random.below(8)))
      return ("resize", { list, _ in try list.resize(width: size.width, height: size.height) })
    case 3 where random.oneIn(2):
      return gesture()
    default:
      let name = (0...random.below(3)).map { _ in edit() }.joined(separator: ", ")
      return (name, { [self] in try $0.setRoot(root(isLazy: $1)) })
    }
  }

  mutating func randomStyle() -> PlainLayout.Style {
    PlainLayout.Style(
      random.pick([
        .stack, .flow, .columns(3), .minimumWidth(9), .masonry(columns: 3), .carousel(.fixed(8)),
      ]),
      spacing: Double(random.below(2)))
  }

  /// Scrolls a section sideways, if it is a carousel.
  mutating func turning(section id: Int) -> TwinAction {
    let distance = Double(random.below(90) - 30)
    let scroll: @MainActor (TestList, Bool) throws -> Changeset = { list, _ in
      let isCarousel = (try? list.offset(ofSection: id)) != nil
      return try isCarousel ? list.scroll(section: id, by: distance) : list.update()
    }
    return ("scroll section \(id) by \(distance)", scroll)
  }
}
