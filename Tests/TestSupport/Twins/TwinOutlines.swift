import RowanTesting

/// A file tree, with an `Each` at every level and with `LazyOutline`.
package struct TwinOutlines: Twins {
  private struct File: Identifiable, Equatable {
    let id: Int
    var words: Int
    var children: [File]?
  }

  private struct Level: Component {
    let files: [File]
    let depth: Int
    let open: Set<Int>

    func render(_ hooks: Hooks) -> some Component {
      Each(files) { file in
        let isExpanded = open.contains(file.id)
        TwinOutlines.label(
          file, depth: depth, hasChildren: file.children?.isEmpty == false, isExpanded: isExpanded)
        if isExpanded {
          AnyComponent(Level(files: file.children ?? [], depth: depth + 1, open: open))
        }
      }
    }
  }

  private static func label(_ file: File, depth: Int, hasChildren: Bool, isExpanded: Bool)
    -> TextLabel
  {
    TextLabel("\(depth)\(hasChildren ? "+" : "")\(isExpanded ? "v" : "") " + Words.text(file.words))
  }

  package var random: SeededGenerator
  package let seed: Int
  private var root: File = File(id: 0, words: 0)
  private var open: Set<Int> = []
  private var style: PlainLayout.Style = PlainLayout.Style()
  private var nextID: Int = 0

  package init(seed: Int) {
    self.seed = seed
    random = SeededGenerator(seed: seed)
    root.children = (0..<12).map { _ in newFile(depth: 3) }
    open = Set((0...nextID).filter { _ in random.oneIn(2) })
  }

  package func root(isLazy: Bool) -> AnyComponent {
    let files = root.children ?? []
    let section = ListSection("files", header: "Files ", layout: SectionLayout(style)) {
      if isLazy {
        LazyOutline(files, children: \.children, expanded: open) {
          Self.label(
            $0.element, depth: $0.depth, hasChildren: $0.hasChildren, isExpanded: $0.isExpanded)
        }
      } else {
        Level(files: files, depth: 0, open: open)
      }
    }
    return AnyComponent(section.stickyHeader())
  }

  package mutating func gesture() -> TwinAction {
    guard let id = root.children?.randomElement(using: &random)?.id else {
      return turning(section: 0)
    }
    return ("scroll to \(id)", { list, _ in try list.scroll(to: id) })
  }

  package mutating func edit() -> String {
    let kind = random.below(10)
    var tree = root
    switch kind {
    case 0: editSome(of: &tree) { $0.words += 1 }
    case 1:
      let file = newFile(depth: 2)
      editSome(of: &tree) { $0.children = [file] + ($0.children ?? []) }
    case 2, 3:
      var taken: File?
      editSome(of: &tree) { taken = $0.children?.popLast() }
      if kind == 3, let taken {
        editSome(of: &tree) { $0.children = ($0.children ?? []) + [taken] }
      }
    case 4: editSome(of: &tree) { $0.children?.reverse() }
    case 5 where random.oneIn(2): style = randomStyle()
    default: open.formSymmetricDifference((0..<4).map { _ in random.below(nextID + 1) })
    }
    root = tree
    return "edit \(kind)"
  }

  /// Goes down the tree at random, and changes the file where it stops.
  private mutating func editSome(of file: inout File, _ change: (inout File) -> Void) {
    guard var children = file.children, !children.isEmpty, !random.oneIn(4) else {
      return change(&file)
    }
    let index = random.below(children.count)
    editSome(of: &children[index], change)
    file.children = children
  }

  private mutating func newFile(depth: Int) -> File {
    nextID += 1
    var file = File(id: nextID, words: random.below(6))
    if depth > 0, random.oneIn(2) {
      file.children = (0..<random.below(6)).map { _ in newFile(depth: depth - 1) }
    }
    return file
  }
}
