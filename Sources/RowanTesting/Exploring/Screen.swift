import Rowan

/// Something that the user could do now.
struct Offer {
  /// What it is, whichever row it is in, such as "press Remove". Offers are chosen by this first, so
  /// that twenty like buttons do not crowd out one other.
  let kind: String
  /// Nil for what is done to the whole list.
  var item: ItemPath?
  /// Chooses the details, such as what to type. Nil if the offer has come to nothing.
  let makeStep: @MainActor (inout RandomSource) -> Step?
}

/// What a list shows, as the gestures that it offers.
@MainActor
struct Screen {
  let list: TestList
  /// In reading order, with the sticky items and the fixed rows.
  let items: [SnapshotRow]

  init(_ list: TestList) {
    self.list = list
    items = list.snapshot.inReadingOrder(list.layout.visibleItems(in: list.viewport).map(\.row))
  }

  /// All that shows but the ids, which may be made afresh for each copy of a component.
  var lines: [String] { items.map(\.line) }

  var offers: [Offer] { items.flatMap { offers(in: $0) } + carouselOffers + listOffers }

  /// Whether there is nothing to do but to resize or to refresh, as while the screen loads.
  var isIdle: Bool {
    (listOffers + carouselOffers).allSatisfy { ["resize", "refresh"].contains($0.kind) }
      && items.allSatisfy { offers(in: $0).isEmpty }
  }

  private func offers(in item: SnapshotRow) -> [Offer] {
    let controls = NamedControl.all(in: item)
    var offers = controls.indices.filter { controls[$0].element.style.isEnabled }.flatMap {
      self.offers(ofControl: $0, among: controls)
    }
    if item.isSelectable {
      let kind = item.path.rowPath == nil ? "select heading" : "select in \(item.path.section)"
      offers.append(Offer(kind: kind) { _ in .select(target(item) { $0.isSelectable }) })
    }
    for action in item.actions {
      offers.append(
        Offer(kind: "perform \(action.title)") { _ in
          .perform(action.title, row: target(item) { $0.actions.contains(action) })
        })
    }
    if item.isReorderable {
      offers.append(Offer(kind: "drag") { drag(item, &$0) })
      offers += shifts(of: item)
    }
    let folders = list.driver.items(takingIn: item)
    if !folders.isEmpty {
      offers.append(Offer(kind: "drag into") { drag(item, into: $0.pick(folders)) })
    }
    if item.path.isHeader && list.driver.canDrag(item) {
      offers.append(Offer(kind: "drag section") { dragSection(item.path.section, &$0) })
    }
    return offers.map { Offer(kind: $0.kind, item: item.path, makeStep: $0.makeStep) }
  }

  private var carouselOffers: [Offer] {
    let carousels = Set(items.flatMap { list.layout.carousels(around: $0.path.section) })
    return carousels.sorted().map { index in
      Offer(kind: "scroll carousel") { random in
        .scrollCarousel(target(section: index), by: Self.distance(in: list.viewport.width, &random))
      }
    }
  }

  private var listOffers: [Offer] {
    let viewport = list.viewport
    var offers = [
      Offer(kind: "resize") { random in
        let cell = list.layout.isInCells ? 1.0 : 12
        return .resize(
          width: cell * random.pick([20, 32, 56, 80, 120]),
          height: 2 * cell * random.pick([3, 6, 12, 20, 32]))
      }
    ]
    if list.measurer is PhoneMeasurer {
      offers.append(Offer(kind: "resize") { .setTextScale($0.pick([0.8, 1, 1.5, 2, 3])) })
    }
    if list.layout.height > viewport.height {
      offers.append(Offer(kind: "scroll") { .scroll(by: Self.distance(in: viewport.height, &$0)) })
    }
    if list.isAnimating {
      offers.append(Offer(kind: "advance") { .advance(by: $0.pick([0.1, 0.25, 1])) })
    }
    let titles = list.indexTitles
    if !titles.isEmpty { offers.append(Offer(kind: "index") { .scrollToIndex($0.pick(titles)) }) }
    if list.driver.focus != nil { offers.append(Offer(kind: "leave field") { _ in .clearFocus }) }
    if list.driver.canRefresh && !list.driver.isRefreshing {
      offers.append(Offer(kind: "refresh") { _ in .refresh })
    }
    return offers
  }

  private static func distance(in length: Double, _ random: inout RandomSource) -> Double {
    let screens = random.pick([0.1, 0.5, 0.5, 1, 1, 3, .infinity])
    return (max(1, length) * screens).rounded(.up) * random.pick([1, 1, -1])
  }

  // MARK: Dragging

  private func drag(_ item: SnapshotRow, _ random: inout RandomSource) -> Step? {
    guard let source = item.path.rowPath else { return nil }
    let sections = list.snapshot.sections
    let nearby = (source.section - 8..<source.section + 9).clamped(to: sections.indices)
    let places = nearby.compactMap { section -> RowPath? in
      let row = Int.random(in: 0...sections[section].rows.count, using: &random)
      let place = list.view.presenter.destination(
        forMoveFrom: source, to: RowPath(section: section, row: row))
      return place == source ? nil : place
    }
    guard let place = places.randomElement(using: &random) else { return nil }
    // A place counts the rows without the dragged one.
    let isPastSource = place.section == source.section && place.row >= source.row
    let next = list.snapshot[
      RowPath(section: place.section, row: place.row + (isPastSource ? 1 : 0))]
    return .drag(
      target(item) { $0.isReorderable }, toSection: target(section: place.section),
      before: next.map { row in target(row) { _ in true } })
  }

  /// A drag keeps the depth of a node where it can, so these reach the other depths.
  private func shifts(of item: SnapshotRow) -> [Offer] {
    list.driver.accessibility(of: item).actions.map(\.title).filter(
      ["Move in", "Move out"].contains
    ).map { title in
      Offer(kind: title) { _ in .perform(title, row: target(item) { $0.isReorderable }) }
    }
  }

  private func drag(_ item: SnapshotRow, into folder: SnapshotRow) -> Step {
    .dragInto(target(item) { $0.isReorderable }, target(folder) { _ in true })
  }

  private func dragSection(_ index: Int, _ random: inout RandomSource) -> Step {
    let others = items.filter { $0.path.isHeader && list.driver.canDrag($0) }.map(\.path.section)
    let next = random.pick(others)
    return .dragSection(target(section: index), before: next == index ? nil : target(section: next))
  }

  // MARK: Names

  /// The plainest name for an item. An action takes the first fit row that has the id.
  func target(_ item: SnapshotRow, isFit: (SnapshotRow) -> Bool) -> Target {
    let byPosition = Target(name: .position(item.path), path: item.path)
    guard item.path.rowPath != nil,
      let name = item.id.value(as: Int.self).map(Target.Name.number)
        ?? item.id.value(as: String.self).map(Target.Name.text)
    else { return byPosition }
    let rows = list.matchingRows(name.value, in: Array(list.snapshot.sections))
    let neighbours = rows.filter { $0.section == item.section }
    guard neighbours.filter(isFit).map(\.path) == [item.path] else { return byPosition }
    let section = rows.count == neighbours.count ? nil : target(section: item.path.section).name
    return Target(name: name, section: section, path: item.path)
  }

  private func target(section index: Int) -> Target {
    let id = list.snapshot.sections[index].id
    let name =
      id.value(as: Int.self).map(Target.Name.number)
      ?? id.value(as: String.self).map(Target.Name.text)
    guard let name, list.matchingSections(name.value).count == 1 else {
      return Target(name: .position(.header(index)), path: .header(index))
    }
    return Target(name: name, path: .header(index))
  }
}

extension RandomSource {
  mutating func pick<Value>(_ values: [Value]) -> Value {
    values[Int(next() % UInt64(values.count))]
  }

  mutating func chance(_ percent: UInt64) -> Bool { next() % 100 < percent }
}
