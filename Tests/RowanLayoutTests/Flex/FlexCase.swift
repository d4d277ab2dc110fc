import RowanLayout

/// A node of a recorded case: CSS longhands, and the frame that Chromium gave the box.
struct FlexCase: Decodable {
  enum Value: Decodable {
    case number(Double)
    case keyword(String)

    init(from decoder: any Decoder) throws {
      self = try (try? Double(from: decoder)).map(Value.number) ?? .keyword(String(from: decoder))
    }
  }

  let style: [String: Value]
  let children: [FlexCase]?
  let words: [Double]?
  let lineHeight: Double?
  let frame: [Double]

  /// The first box that is not where Chromium put it.
  func mismatch() -> String? {
    var tree = FlexTree()
    var boxes: [(node: FlexCase, path: String, parent: Int)] = []
    func add(_ node: FlexCase, path: String, parent: Int) {
      let index = tree.add(leaf: node.words == nil ? nil : boxes.count) { $0 = node.flexStyle }
      boxes.append((node, path, parent))
      for (place, child) in (node.children ?? []).enumerated() {
        add(child, path: "\(path).\(place)", parent: index)
      }
      tree.close(index)
    }
    add(self, path: "root", parent: 0)
    tree.layOut(
      FlexContent(
        size: { boxes[$0].node.textSize(in: $1) },
        baseline: { leaf, _ in boxes[leaf].node.lineHeight }))

    for (index, box) in boxes.enumerated() {
      let own = tree.frame(of: index)
      let parent = tree.frame(of: box.parent)
      let actual = [own.x - parent.x, own.y - parent.y, own.width, own.height]
      guard zip(actual, box.node.frame).allSatisfy({ abs($0 - $1) <= 0.1 }) else {
        return "\(box.path) is \(actual), not \(box.node.frame)"
      }
    }
    return nil
  }

  private func textSize(in room: Double) -> Dimensions {
    let words = words ?? []
    var (lines, used) = (0.0, Double.infinity)
    for word in words {
      if lines == 0 || used + word > room + 0.001 { (lines, used) = (lines + 1, 0) }
      used += word
    }
    let width = min(words.reduce(0, +), max(room, words.max() ?? 0))
    return Dimensions(width: width, height: lines * (lineHeight ?? 0))
  }

  private func length(_ name: String) -> Length? {
    switch style[name] {
    case .number(let points): .fixed(points)
    case .keyword(let text): Double(text.dropLast()).map { .ratio($0 / 100) }
    case nil: nil
    }
  }

  private func number(_ name: String) -> Double? { length(name)?.value }

  private func keyword<Choice>(_ name: String, _ choices: [String: Choice]) -> Choice? {
    if case .keyword(let text) = style[name] { choices[text] } else { nil }
  }

  private func insets(_ name: String) -> Insets {
    let edges = ["top", "left", "bottom", "right"].map { number("\(name)-\($0)") ?? 0 }
    return Insets(top: edges[0], leading: edges[1], bottom: edges[2], trailing: edges[3])
  }

  private var flexStyle: FlexStyle {
    let alignments: [String: StackAlignment] = [
      "flex-start": .start, "center": .center, "flex-end": .end, "stretch": .stretch,
      "baseline": .baseline,
    ]
    let distributions: [String: StackDistribution] = [
      "center": .center, "flex-end": .end, "stretch": .stretch, "space-between": .spaceBetween,
      "space-around": .spaceAround, "space-evenly": .spaceEvenly,
    ]
    let directions: [String: StackDirection] = [
      "row": .horizontal, "row-reverse": .horizontalReversed, "column-reverse": .verticalReversed,
    ]
    var flex = FlexStyle()
    flex.direction = keyword("flex-direction", directions) ?? .vertical
    flex.wrap = keyword("flex-wrap", ["wrap": .wrap, "wrap-reverse": .wrapReversed]) ?? .noWrap
    flex.justify = keyword("justify-content", distributions) ?? .start
    flex.alignContent = keyword("align-content", distributions) ?? .start
    flex.alignItems = keyword("align-items", alignments) ?? .stretch
    flex.alignSelf = keyword("align-self", alignments)
    flex.isAbsolute = keyword("position", ["absolute": true]) ?? false
    (flex.grow, flex.shrink) = (number("flex-grow") ?? 0, number("flex-shrink") ?? 0)
    (flex.rowGap, flex.columnGap) = (number("row-gap") ?? 0, number("column-gap") ?? 0)
    (flex.basis, flex.aspectRatio) = (length("flex-basis"), number("aspect-ratio"))
    (flex.margin, flex.padding) = (insets("margin"), insets("padding"))
    let edges: [String: BoxEdges] = [
      "top": .top, "left": .leading, "bottom": .bottom, "right": .trailing,
    ]
    for (name, edge) in edges {
      flex.autoMargins.insert(keyword("margin-\(name)", ["auto": edge]) ?? [])
    }
    let axes = [
      (\FlexStyle.width, "width", "left", "right"), (\.height, "height", "top", "bottom"),
    ]
    for (axis, name, start, end) in axes {
      flex[keyPath: axis].preferred = length(name)
      flex[keyPath: axis].minimum = length("min-\(name)")
      flex[keyPath: axis].maximum = length("max-\(name)")
      flex[keyPath: axis].start = length(start)
      flex[keyPath: axis].end = length(end)
    }
    return flex
  }
}
