import Rowan

/// A node of a random list, which a component shows and which can be edited behind its back.
@MainActor
final class RandomNode: Identifiable {
  nonisolated let id: Int
  var text: String = ""
  var sectionID: Int?
  var hasExtra: Bool = false
  var hasFooter: Bool = false
  var isSticky: Bool = false
  var layout: SectionLayout = .stack()
  var width: Length = .fill
  var height: Double?
  var children: [RandomNode] = []
  /// Changes the state of the component that shows this node.
  var refresh: () -> Void = {}

  init(depth: Int, _ random: inout SeededGenerator) {
    id = random.below(random.oneIn(4) ? 6 : 1_000)
    for _ in 0..<4 { restyle(&random) }
    guard depth < 3, random.oneIn(depth + 1) else { return }
    sectionID = id
    children = (0..<random.below(5)).map { _ in RandomNode(depth: depth + 1, &random) }
  }

  var descendants: [RandomNode] { [self] + children.flatMap(\.descendants) }

  func restyle(_ random: inout SeededGenerator) {
    let (spacing, insets) = (
      Double(random.below(2)), Insets(top: 1, leading: 2, bottom: Double(random.below(2)))
    )
    switch random.below(8) {
    case 0, 1: text = String(repeating: "word ", count: random.below(9))
    case 2: hasExtra.toggle()
    case 3: (hasFooter, isSticky) = (random.oneIn(2), random.oneIn(2))
    case 4: width = random.pick([.fill, .ratio(0.5), .ratio(1 / 3), 7])
    case 5: height = random.oneIn(2) ? nil : Double(random.below(4))
    case 6: sectionID = sectionID.map { _ in random.below(1_000) }
    default:
      layout = random.pick([
        .stack(), .stack(spacing: spacing, insets: insets), .flow(spacing: spacing, insets: insets),
        .grid(columns: 2, spacing: spacing), .grid(minimumWidth: 9),
      ])
    }
  }
}

struct RandomView: Component, Equatable {
  let node: RandomNode
  var isRoot: Bool = false

  nonisolated static func == (lhs: Self, rhs: Self) -> Bool { lhs.node === rhs.node }

  func render(_ hooks: Hooks) -> some Component {
    let version = hooks.state(0)
    let _ = hooks.effect(id: ObjectIdentifier(node)) { node.refresh = { version.value += 1 } }
    if isRoot {
      members
    } else if let id = node.sectionID {
      ListSection(
        id, header: node.text.isEmpty ? nil : node.text, footer: node.hasFooter ? "end" : nil,
        layout: node.layout
      ) {
        members
      }.width(node.width).stickyHeader(node.isSticky)
    } else {
      if node.hasExtra { TextLabel("extra") }
      let row = TextLabel(node.text).rowWidth(node.width)
      if let height = node.height { row.rowHeight(height) } else { row }
    }
  }

  @ComponentBuilder private var members: some Component {
    if node.hasExtra { TextLabel("first") }
    Each(node.children) { RandomView(node: $0) }
    if node.isSticky { TextLabel("last") }
  }
}
