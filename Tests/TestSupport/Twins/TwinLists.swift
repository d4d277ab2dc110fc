import RowanTesting

/// A board of columns, with `Each` and with `LazyRows`.
package struct TwinLists: Twins {
  private struct Card: Identifiable, Equatable {
    let id: Int
    var words: Int
  }

  private struct Column: Identifiable {
    let id: Int
    var cards: RowArray<Card> = []
    var style: PlainLayout.Style = PlainLayout.Style()
    var hasNote: Bool = false
    var isNested: Bool = false
    /// Whether the lazy list shows this column with `Each` too.
    var isEager: Bool = false
    var rowHeight: Double?
  }

  private struct Board: Component {
    let columns: [Column]
    let isLazy: Bool

    func render(_ hooks: Hooks) -> some Component {
      Each(columns) { column in
        ListSection(header: Words.text(1), layout: SectionLayout(column.style)) {
          if column.hasNote { TextLabel("note ") }
          if column.isNested {
            ListSection("inner") { rows(of: column) }
          } else {
            rows(of: column)
          }
          TextLabel("last ")
        }.stickyHeader(column.id.isMultiple(of: 2))
      }
    }

    @ComponentBuilder private func rows(of column: Column) -> some Component {
      if isLazy && !column.isEager {
        if column.id.isMultiple(of: 3) {
          LazyRows(Array(column.cards), rowHeight: column.rowHeight) { CardRow(card: $0) }
        } else {
          LazyRows(column.cards, rowHeight: column.rowHeight) { CardRow(card: $0) }
        }
      } else {
        Each(column.cards) { CardRow(card: $0, height: column.rowHeight) }
      }
    }
  }

  private struct CardRow: Component, Equatable {
    let card: Card
    var height: Double?

    func render(_ hooks: Hooks) -> some Component {
      let row = TextLabel(Words.text(card.words) + "\(card.id % 10)").accessibilityLabel("card")
      if let height { row.rowHeight(height) } else { row }
    }
  }

  package var random: SeededGenerator
  private var columns: [Column] = []
  private var nextID: Int = 0
  package let seed: Int

  package init(seed: Int) {
    self.seed = seed
    random = SeededGenerator(seed: seed)
    for _ in 0...random.below(3) { addColumn() }
  }

  package func root(isLazy: Bool) -> AnyComponent {
    AnyComponent(Board(columns: columns, isLazy: isLazy))
  }

  package mutating func gesture() -> TwinAction { turning(section: random.pick(columns).id) }

  package mutating func edit() -> String {
    let index = random.below(columns.count)
    let count = columns[index].cards.count
    let position = random.below(count + 1)
    switch random.below(10) {
    case 0, 1:
      let cards = newCards(random.pick([1, 1, 40]))
      columns[index].cards.insert(contentsOf: cards, at: position)
      return "insert"
    case 2:
      columns[index].cards.removeSubrange(position..<min(count, position + random.pick([1, 30])))
      return "remove"
    case 3 where position < count, 4 where position < count:
      columns[index].cards[position].words = random.below(12)
      return "edit"
    case 5 where position < count, 6 where position < count:
      let card = columns[index].cards.remove(at: position)
      let target = random.below(columns.count)
      columns[target].cards.insert(card, at: random.below(columns[target].cards.count + 1))
      return "move"
    case 7 where random.oneIn(3):
      columns[index].cards.shuffle(using: &random)
      return "shuffle"
    default:
      return rearrangeColumn(index)
    }
  }

  private mutating func rearrangeColumn(_ index: Int) -> String {
    let kind = random.below(8)
    switch kind {
    case 0: columns[index].hasNote.toggle()
    case 1: columns[index].isNested.toggle()
    case 2: columns[index].isEager.toggle()
    case 3: columns[index].rowHeight = random.pick([nil, nil, 2, 3])
    case 4: columns.shuffle(using: &random)
    case 5 where columns.count > 1: columns.remove(at: index)
    case 6 where columns.count < 5: addColumn()
    default:
      columns[index].style = randomStyle()
    }
    return "column change \(kind)"
  }

  private mutating func addColumn() {
    nextID += 1
    let id = nextID
    columns.append(
      Column(id: id, cards: RowArray(newCards(random.pick([0, 5, 70])), chunkSize: 4)))
  }

  private mutating func newCards(_ count: Int) -> [Card] {
    nextID += count
    return (nextID - count..<nextID).map { Card(id: $0, words: random.below(12)) }
  }
}
