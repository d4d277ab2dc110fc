/// A section's layout, and those of the sections around it.
package final class Container: Equatable {
  package let layout: SectionLayout
  package let parent: Container?
  /// Zero for the list itself.
  package let depth: Int
  /// The depth of the outermost container around this one, or this one, that is not a stack. Its
  /// sections share lines, and so are laid out together.
  let flowDepth: Int?
  /// What holds for every section in here, because of this container or one around it.
  let traits: SectionBox.Traits

  package init(_ layout: SectionLayout, in parent: Container?) {
    self.layout = layout
    self.parent = parent
    depth = parent.map { $0.depth + 1 } ?? 0
    flowDepth = parent?.flowDepth ?? (layout.kind == .stack ? nil : depth)
    var traits = parent?.traits ?? []
    if flowDepth != nil { traits.insert(.isInFlow) }
    if layout.hasStickyHeader { traits.insert(.isUnderStickyHeader) }
    if layout.hasStickyFooter { traits.insert(.isUnderStickyFooter) }
    if layout.minHeight != nil { traits.insert(.hasMinHeight) }
    if layout.carousel != nil { traits.insert(.isInCarousel) }
    if layout.hasBackground || layout.separatorInset != nil { traits.insert(.isDecorated) }
    if layout.isMasonry { traits.insert(.isInMasonry) }
    if parent?.layout.isMasonry == true { traits.insert(.isAmongMasonrySections) }
    self.traits = traits
  }

  /// Whether only stacks are around it, so that no other section shares its lines.
  var isStacked: Bool { parent?.flowDepth == nil }
  package var isInFlow: Bool { flowDepth != nil }
  package var isInCarousel: Bool { traits.contains(.isInCarousel) }
  package var isInMasonry: Bool { traits.contains(.isInMasonry) }

  /// This container and those around it, innermost first.
  var lineage: UnfoldFirstSequence<Container> { sequence(first: self, next: \.parent) }

  package static func == (lhs: Container, rhs: Container) -> Bool {
    lhs === rhs || lhs.layout == rhs.layout && lhs.parent == rhs.parent
  }
}

/// What a row, header or footer asks of the layout.
package struct ItemSizing: Equatable {
  /// Nil if it sizes itself.
  package var height: Double?
  /// Its height as a share of the viewport's, in place of a fixed one.
  package var viewportShare: Double?
  /// Its width where it lies beside others.
  package var width: ItemWidth?
  /// Its width divided by its height.
  package var aspectRatio: Double?
  /// Whether it may ask for something else once it is built.
  package var isLazy: Bool = false

  package init() {}

  package mutating func setHeight(_ height: Double) {
    self.height = height
    viewportShare = nil
  }
}

/// The width that a row or a nested section asks for.
package enum ItemWidth: Hashable, Sendable {
  case length(Length)
  case content
  case columns(Int)

  package func checked(by check: inout SizeCheck) -> ItemWidth {
    switch self {
    case .length(let length): .length(check.length(length, "a width"))
    case .content: self
    case .columns(let span): .columns(check.count(span, "a column span"))
    }
  }
}

/// What a flat section asks of the layout, its rows aside.
package struct SectionSizing {
  let container: Container
  /// False for a continuation, which holds what follows a nested section.
  let opensContainer: Bool
  let header: ItemSizing?
  let footer: ItemSizing?

  package init(container: Container, opensContainer: Bool, header: ItemSizing?, footer: ItemSizing?)
  {
    self.container = container
    self.opensContainer = opensContainer
    self.header = header
    self.footer = footer
  }
}

/// A row, or a section's header or footer. Items sort in reading order.
package struct ItemAddress: Hashable, Comparable, Sendable {
  package enum Part: Hashable, Comparable, Sendable {
    case header
    case row(Int)
    case footer
  }

  package var section: Int
  package var part: Part

  package init(section: Int, part: Part) {
    self.section = section
    self.part = part
  }

  package var row: Int? { if case .row(let row) = part { row } else { nil } }

  package static func < (lhs: ItemAddress, rhs: ItemAddress) -> Bool {
    (lhs.section, lhs.part) < (rhs.section, rhs.part)
  }
}
