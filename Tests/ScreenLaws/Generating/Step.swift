import Rowan

/// A row, named by where it is when a step is taken. So any step makes sense on any screen.
public enum Place: Equatable, Codable, Sendable {
  /// One of the rows on screen.
  case shown(Int)
  /// So many rows before the first on screen, or after the last.
  case above(Int)
  case below(Int)
  /// One of all the rows. -1 is the last.
  case row(Int)

  init(using random: inout RandomSource) {
    let distance = random.pick([1, 1, 2, 5, 30])
    self = random.pick([
      .shown(0), .shown(random.below(30)), .shown(random.below(30)), .above(distance),
      .below(distance), .row(random.below(400)), .row(random.pick([0, -1])),
    ])
  }
}

/// A change of the app's data.
public enum Edit: Equatable, Codable, Sendable {
  case insert(Int, before: Place)
  case append(Int, toSectionOf: Place)
  case delete(Int, from: Place)
  case rewrite(Place)
  case move(Place, before: Place)
  case sort(sectionOf: Place, seed: Int)
  case fold(Place)
  case foldAll
  case addSection(rows: Int, before: Place)
  case deleteSection(Place)
  case moveSection(Place, before: Place)
  case renameSection(Place)
  /// Keeps the rows whose ids are multiples of a number, and drops the sections that have none.
  case search(multiplesOf: Int)
  case reload, undo
  /// The server sends the pages that were asked for.
  case reply
  case setLayout(Block.Layout, at: Place)
  case toggle(Block.Trait, at: Place)
  case togglePart(Screen.Part)

  init(using random: inout RandomSource) {
    let (place, other) = (Place(using: &random), Place(using: &random))
    let count = random.pick([1, 1, 1, 3, 20, 150])
    let common: [Edit] = [
      .insert(count, before: place), .delete(count, from: place), .rewrite(place),
      .move(place, before: other), .reply,
    ]
    let rare: [Edit] = [
      .append(count, toSectionOf: place), .sort(sectionOf: place, seed: random.below(3)),
      .fold(place), .foldAll, .addSection(rows: count - 1, before: place), .deleteSection(place),
      .moveSection(place, before: other), .renameSection(place),
      .search(multiplesOf: random.pick([2, 7, 100_000])), .reload, .undo, .undo,
      .setLayout(random.pick(), at: place),
      .toggle(random.pick([.header, .stickyHeader, .footer, .index, .advert]), at: place),
      .togglePart(random.pick([.topBar, .bottomBar, .overlay, .title, .largeText])),
    ]
    self = random.pick(random.oneIn(2) ? common : rare)
  }
}

/// Something that the user or the app does. All the steps between two frames come in one turn.
public enum Step: Equatable, Codable, Sendable {
  /// Where a scroll puts its target.
  public enum Alignment: CaseIterable, Codable, Sendable {
    case top, center, bottom, nearest
  }

  /// The view shows what has changed, and a tenth of a second passes.
  case frame
  /// Frames pass until nothing moves or loads.
  case rest
  case edit(Edit)

  case scroll(by: Int)
  case jump(toEnd: Bool)
  case flick(Place, by: Int)
  case resize(width: Int, height: Int)
  case touchIndex(atY: Int)
  /// Every request fails from now until the next refresh.
  case loseNetwork
  case refresh

  case tap(Place)
  case tapHeader(Place)
  /// Presses a button that disables its own row.
  case pay(Place)
  case runAction(Place)
  case followLink(Place)
  case type(Place)
  case pressNext
  case pressBarButton

  case lift(Place)
  case liftSection(Place)
  case point(x: Int, y: Int)
  case drop, cancelDrag
  /// Uses a screen reader's "Move down", on a row or on the header of its section.
  case moveDown(Place, isSection: Bool)

  case show(Place, at: Alignment, animated: Bool)
  case showSection(Place, at: Alignment, animated: Bool)
  case focus(Place)

  /// A few steps that belong together, as those of a drag do.
  static func some(using random: inout RandomSource) -> [Step] {
    let (shown, place) = (Place.shown(random.below(30)), Place(using: &random))
    let edit = Step.edit(Edit(using: &random))
    let point = Step.point(x: random.below(44), y: random.below(18))
    let meanwhile = random.pick([[], [.frame], [.frame, edit], [edit, .frame, .frame]])
    let resize = Step.resize(
      width: random.pick([40, 40, 28, 52]), height: random.pick([3, 8, 16]))
    let action = random.pick([
      Step.tap(shown), .pay(shown), .runAction(shown), .followLink(shown), .type(shown),
    ])
    let scroll = random.pick([
      Step.show(place, at: random.pick(), animated: random.oneIn(2)),
      .show(place, at: random.pick(), animated: random.oneIn(2)),
      .showSection(place, at: random.pick(), animated: random.oneIn(2)),
    ])
    let common: [[Step]] = [
      [edit], [edit], [edit, .edit(Edit(using: &random))], [.scroll(by: random.below(50) - 22)],
      [scroll] + meanwhile, [action],
    ]
    let rare: [[Step]] = [
      [.flick(shown, by: random.below(60) - 40)] + meanwhile, [resize], [.type(shown), resize],
      [.jump(toEnd: !random.oneIn(3))], [.touchIndex(atY: random.below(16))],
      [.refresh] + meanwhile, [.loseNetwork, .jump(toEnd: true), .rest, .refresh],
      [.tapHeader(shown), edit], [action, action],
      [action, edit], [.type(shown), .pressNext, .frame, .pressNext], [.focus(place)],
      [scroll, .frame, .pressBarButton], [.moveDown(shown, isSection: random.oneIn(2))],
      [.lift(shown), point] + meanwhile + [random.oneIn(5) ? .cancelDrag : .drop],
      [.liftSection(shown), point] + meanwhile + [.drop],
    ]
    return random.pick(random.oneIn(2) ? common : rare)
      + random.pick([[], [.frame], [.rest], [.rest]])
  }
}
