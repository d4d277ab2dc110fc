/// Which features have been on screen together, or met a kind of step.
public struct Coverage: Codable, Sendable {
  private var meetings: Set<Set<String>> = []

  /// Creates a record of nothing.
  public init() {}

  mutating func add(_ features: Set<String>) { meetings.insert(features) }

  /// The pairs of features that have met.
  public var pairs: Set<String> {
    Set(meetings.flatMap { Self.pairs(among: $0) })
  }

  /// Every pair of features that could meet.
  public static var allPairs: Set<String> {
    let traits: [Any] = Screen.Part.allCases + Block.Trait.allCases + Block.Form.allCases
    let layouts: [Any] = Block.Layout.allCases + Block.Nesting.allCases
    let steps = Trial(seed: 0, steps: 5_000).steps.map(\.name)
    return Set(pairs(among: Set((traits + layouts).map { "\($0)" } + steps)))
  }

  private static func pairs(among features: Set<String>) -> [String] {
    let names = features.sorted()
    return names.indices.flatMap { index in names[..<index].map { "\($0) with \(names[index])" } }
  }
}

extension Block {
  var features: [String] { ["\(form)", "\(layout)", "\(nesting)"] + traits.map { "\($0)" } }
}

extension Edit {
  var name: String { String("\(self)".prefix { $0 != "(" }) }
}

extension Step {
  var name: String {
    switch self {
    case .edit(let edit): edit.name
    case .showSection(_, .center, _): "centredSection"
    case .show(_, _, true), .showSection(_, _, true): "animatedScroll"
    default: String("\(self)".prefix { $0 != "(" })
    }
  }
}
