import Rowan

/// A whole screen, as an app would describe it.
public struct Screen: Equatable, Codable, Sendable {
  /// What a screen can have beside its sections.
  public enum Part: CaseIterable, Codable, Sendable {
    case topBar, bottomBar, overlay, title
    case pagingAtStart, pagingAtEnd, awaitedPages, refreshing
    case followingStart, followingEnd, bottomAlignment, snapping, rightToLeft, largeText
  }

  var parts: [Part]
  var blocks: [Block]

  /// Creates a screen whose blocks follow one another.
  public init(_ parts: [Part] = [], _ blocks: [Block]) {
    self.parts = parts
    self.blocks = blocks
  }

  init(using random: inout RandomSource) {
    parts = random.subset(oneIn: 5)
    blocks = (0...random.pick([0, 0, 1, 2])).map { _ in Block(using: &random) }
  }

  func has(_ part: Part) -> Bool { parts.contains(part) }
}

/// Some sections that come from one collection, and are made in one way.
public struct Block: Equatable, Codable, Sendable {
  /// How the data is given to Rowan.
  public enum Form: CaseIterable, Codable, Sendable {
    case each, array, rowArray, indices, source, lazySections, outline
  }

  /// How each section places its rows.
  public enum Layout: CaseIterable, Codable, Sendable {
    case stack, grid, flow, justified, masonry, mosaic, carousel, snappingCarousel, tallCarousel
  }

  /// The layout of a section around the whole block.
  public enum Nesting: CaseIterable, Codable, Sendable {
    case flat, inStack, inGrid, inMasonry, inCarousel
  }

  /// What the sections and their rows can have.
  public enum Trait: CaseIterable, Codable, Sendable {
    case header, stickyHeader, collapsingHeader, footer, stickyFooter, index, advert, decorations,
      minHeight
    case fixedHeight, pages, fields, pictures, prefetching, actions, rowComponents, traits
    case rowDrags, slowDrops, treeDrops, sectionDrags
  }

  var form: Form
  var layout: Layout
  var nesting: Nesting
  var traits: [Trait]
  var sections: Int
  /// How many rows the first section starts with. The others have as many or fewer.
  var rows: Int

  /// Creates a block.
  public init(
    _ form: Form, _ layout: Layout, _ nesting: Nesting = .flat, _ traits: [Trait] = [],
    sections: Int = 1, rows: Int
  ) {
    self.form = form
    self.layout = layout
    self.nesting = nesting
    self.traits = traits
    self.sections = sections
    self.rows = rows
  }

  init(using random: inout RandomSource) {
    form = random.pick()
    layout = random.oneIn(3) ? .stack : random.pick()
    nesting = random.oneIn(3) ? random.pick() : .flat
    traits = random.subset(oneIn: 4)
    (sections, rows) = random.pick([(1, 5), (1, 60), (1, 400), (3, 4), (3, 40), (12, 9), (40, 3)])
  }

  var isCarousel: Bool { [.carousel, .snappingCarousel, .tallCarousel].contains(layout) }
  var hasRowDrags: Bool { has(.rowDrags) || has(.slowDrops) }

  func has(_ trait: Trait) -> Bool { traits.contains(trait) }
}

extension RandomSource {
  mutating func below(_ bound: Int) -> Int { Int(next() % UInt64(bound)) }

  mutating func oneIn(_ odds: Int) -> Bool { below(odds) == 0 }

  mutating func pick<Value>(_ values: [Value]) -> Value { values[below(values.count)] }

  mutating func pick<Value: CaseIterable>() -> Value { pick(Array(Value.allCases)) }

  mutating func subset<Value: CaseIterable>(oneIn odds: Int) -> [Value] {
    Value.allCases.filter { _ in oneIn(odds) }
  }
}
