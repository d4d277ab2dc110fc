import RowanTesting

/// A photo library by day, with `Each` at both levels and with `LazySections`.
package struct TwinSections: Twins {
  private struct Photo: Identifiable, Equatable {
    let id: Int
    var words: Int
  }

  private struct Day: Identifiable, Equatable {
    let id: Int
    var photos: [Photo]
    var titleWords: Int = 1
    /// Nothing shows this, so changing it is no update.
    var visits: Int = 0
  }

  private struct Library: Component {
    var days: RowArray<Day> = RowArray([], chunkSize: 4)
    var style: PlainLayout.Style = PlainLayout.Style()
    var outerStyle: PlainLayout.Style = PlainLayout.Style()
    var rowHeight: Double?
    var hasHeaders: Bool = true
    var hasFooters: Bool = false
    var hasRowsAround: Bool = false
    var isDecorated: Bool = false
    var findsRowsByClosure: Bool = false
    var isLazy: Bool = false

    func render(_ hooks: Hooks) -> some Component {
      ListSection("library", layout: SectionLayout(outerStyle)) {
        if hasRowsAround { TextLabel("first ") }
        if isLazy { lazySections } else { Each(days) { section(of: $0) } }
        if hasRowsAround { TextLabel("last ") }
      }
    }

    private var lazySections: LazySections<Day> {
      let layout = SectionLayout(style)
      var sections =
        findsRowsByClosure
        ? LazySections(days, rows: { $0.photos }, layout: layout, rowHeight: rowHeight) { _ in
        } row: {
          tile($0)
        }
        : LazySections(days, rows: \.photos, layout: layout, rowHeight: rowHeight) { tile($0) }
      if hasHeaders { sections = sections.header { title(of: $0) } }
      if hasFooters { sections = sections.footer { count(of: $0) } }
      if isDecorated { sections = sections.background(.accent).separators() }
      return sections.stickyHeader(isDecorated).onDrop(of: Int.self) { _, _, _ in }
    }

    private func section(of day: Day) -> some Component {
      var section = ListSection(layout: SectionLayout(style)) {
        Each(day.photos) { photo in rowHeight.map { tile(photo).rowHeight($0) } ?? tile(photo) }
      }
      if hasHeaders { section = section.header { title(of: day) } }
      if hasFooters { section = section.footer { count(of: day) } }
      if isDecorated { section = section.background(.accent).separators() }
      return section.stickyHeader(isDecorated).onDrop(of: Int.self) { _, _ in }
    }

    private func title(of day: Day) -> Row {
      TextLabel(Words.text(day.titleWords) + "day").rowBackground(.accent)
    }
    private func count(of day: Day) -> TextLabel {
      TextLabel(Words.text(day.photos.count % 9) + "end")
    }
    private func tile(_ photo: Photo) -> Row {
      TextLabel(Words.text(photo.words) + "\(photo.id % 10)").reorderable()
    }
  }

  package var random: SeededGenerator
  package let seed: Int
  private var library: Library = Library()
  private var nextID: Int = 0

  package init(seed: Int, days: Int) {
    self.seed = seed
    random = SeededGenerator(seed: seed)
    library.days.append(contentsOf: newDays(days))
    library.style = randomStyle()
  }

  package func root(isLazy: Bool) -> AnyComponent {
    var library = library
    library.isLazy = isLazy
    return AnyComponent(library)
  }

  package mutating func gesture() -> TwinAction {
    guard let day = library.days.randomElement(using: &random) else { return turning(section: 0) }
    let target = random.pick(Array(library.days)).id
    guard let photo = day.photos.randomElement(using: &random)?.id else {
      return ("scroll to day \(day.id)", { list, _ in try list.scroll(toSection: day.id) })
    }
    switch random.below(3) {
    case 0: return turning(section: day.id)
    case 1: return ("scroll to \(photo)", { list, _ in try list.scroll(to: photo, at: .top) })
    default:
      return (
        "drag \(photo) to \(target)", { list, _ in try list.drag(row: photo, toSection: target) }
      )
    }
  }

  package mutating func edit() -> String {
    guard !library.days.isEmpty, !random.oneIn(3) else { return editLibrary() }
    let index = random.below(library.days.count)
    var day = library.days[index]
    defer { library.days[index] = day }
    let position = random.below(day.photos.count + 1)
    switch random.below(8) {
    case 0: day.photos.insert(contentsOf: newPhotos(random.pick([1, 1, 20])), at: position)
    case 1:
      day.photos.removeSubrange(position..<min(day.photos.count, position + random.pick([1, 30])))
    case 2 where position < day.photos.count: day.photos[position].words += 1
    case 3: day.titleWords = random.below(9)
    case 4: day.visits += 1
    case 5: day.photos.shuffle(using: &random)
    default:
      let source = random.below(library.days.count)
      if source != index, let photo = library.days[source].photos.popLast() {
        day.photos.insert(photo, at: position)
      }
    }
    return "edit day \(index)"
  }

  private mutating func editLibrary() -> String {
    let position = random.below(library.days.count + 1)
    let kind = random.below(16)
    switch kind {
    case 0, 1, 2: library.days.insert(contentsOf: newDays(random.pick([1, 1, 12])), at: position)
    case 3, 4:
      library.days.removeSubrange(
        position..<min(library.days.count, position + random.pick([1, 1, 9])))
    case 5 where position < library.days.count:
      let day = library.days.remove(at: position)
      library.days.insert(day, at: random.below(library.days.count + 1))
    case 6:
      library.days = RowArray(
        random.oneIn(2) ? library.days.reversed() : library.days.shuffled(using: &random))
    case 7: library.days.removeAll { $0.id.isMultiple(of: 3) }
    case 8: library.hasHeaders.toggle()
    case 9: library.hasFooters.toggle()
    case 10: library.hasRowsAround.toggle()
    case 11: library.isDecorated.toggle()
    case 12: library.rowHeight = random.pick([nil, nil, 2, 3])
    case 13:
      library.outerStyle = random.oneIn(2) ? randomStyle() : PlainLayout.Style(.stack, spacing: 1)
    case 14: library.findsRowsByClosure.toggle()
    default: library.style = randomStyle()
    }
    return "library change \(kind)"
  }

  private mutating func newDays(_ count: Int) -> [Day] {
    (0..<count).map { _ in
      let photos = newPhotos(random.pick([0, 1, 2, 3, 7]))
      nextID += 1
      return Day(id: nextID, photos: photos)
    }
  }

  private mutating func newPhotos(_ count: Int) -> [Photo] {
    nextID += count
    return (nextID - count..<nextID).map { Photo(id: $0 + 1, words: random.below(5)) }
  }
}
