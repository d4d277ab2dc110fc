import RowanStorage

extension ListGeometry {
  /// The sticky headers and footers that show in the band, where they stick. They are in drawing order: an inner
  /// one comes first, since it slides under those around it.
  ///
  /// - Complexity: O(log *n*) for each section in the band and each around them.
  package func stickyItems(in band: Band) -> [Placement] {
    guard !sections.summary.traits.isDisjoint(with: [.isUnderStickyHeader, .isUnderStickyFooter])
    else { return [] }
    let items = stickyItems(.header, in: band) + stickyItems(.footer, in: band)
    return items.map { (item: $0, depth: sections[$0.address.section].container.depth) }
      .sorted { ($0.depth, $0.item.address) > ($1.depth, $1.item.address) }
      .map(\.item)
  }

  /// How much of the viewport the sticky headers take when they are stuck over an item, or the sticky footers.
  package func cover(by part: ItemAddress.Part, over address: ItemAddress) -> Double {
    guard sections.summary.traits.contains(part.stickyTrait) else { return 0 }
    return sections[address.section].container.lineage.filter { $0.layout.isSticky(part) }
      .reduce(0) { sum, container in
        guard let item = heading(part, ofDepth: container.depth, around: address.section),
          item.address != address
        else { return sum }
        return sum + stuckHeight(of: item, in: container.layout)
      }
  }

  /// How much of a header or a footer shows while it is stuck.
  private func stuckHeight(of item: Placement, in layout: SectionLayout) -> Double {
    let height = item.frame.height
    guard item.address.part == .header, let collapsed = layout.collapsedHeight else {
      return height
    }
    return min(height, grid.points(grid.pixels(grid.points(of: collapsed, in: height))))
  }

  /// A header sticks below those of the sections around it, and a footer above theirs.
  private func stickyItems(_ part: ItemAddress.Part, in band: Band) -> [Placement] {
    var stuck: [Int: Placement] = [:]
    func mayShowOne(_ sections: SectionBox.Summary) -> Bool {
      sections.traits.contains(part.stickyTrait) && sections.top < sections.bottom
    }
    searchSections(in: band, where: mayShowOne) { section in
      var edge = part == .header ? band.minY : band.maxY
      for container in section.box.container.lineage.reversed()
      where container.layout.isSticky(part) {
        let owner = opening(ofDepth: container.depth, around: section.index)
        guard let item = stuck[owner] ?? stick(part, of: owner, at: edge) else { continue }
        stuck[owner] = item
        edge = part == .header ? max(edge, item.frame.maxY) : min(edge, item.frame.y)
      }
      return true
    }
    return stuck.values.filter {
      $0.frame.y < band.maxY && $0.frame.maxY > band.minY && !$0.isOutOfSight
    }
  }

  /// Moves a header down to an edge, or a footer up to it, as far as its section reaches.
  private func stick(_ part: ItemAddress.Part, of owner: Int, at edge: Double) -> Placement? {
    let depth = sections[owner].container.depth
    guard var item = heading(part, ofDepth: depth, around: owner),
      let whole = area(ofSection: owner, withNested: true)?.frame
    else { return nil }
    let own = item.frame
    if part == .header {
      // A footer that sticks has its own place at the section's end, which the header must leave to it.
      let footer =
        sections[owner].container.layout.hasStickyFooter
        ? heading(.footer, ofDepth: depth, around: owner) : nil
      let hidden = own.height - stuckHeight(of: item, in: sections[owner].container.layout)
      item.area.frame.y = max(
        own.y, min(edge - hidden, (footer?.frame.y ?? whole.maxY) - own.height))
    } else {
      let header = heading(.header, ofDepth: depth, around: owner)
      item.area.frame.y = min(own.y, max(edge - own.height, header?.frame.maxY ?? whole.y))
    }
    item.area.visibleFrame.y = item.frame.y
    return item
  }

  /// The header or the footer of the container at `depth` that `member` is in.
  private func heading(_ part: ItemAddress.Part, ofDepth depth: Int, around member: Int)
    -> Placement?
  {
    let index =
      part == .header
      ? opening(ofDepth: depth, around: member) : end(ofDepth: depth, around: member) - 1
    let section = locate(index)
    return section.box.container.depth == depth ? placement(of: part, in: section) : nil
  }
}

extension ItemAddress.Part {
  fileprivate var stickyTrait: SectionBox.Traits {
    self == .header ? .isUnderStickyHeader : .isUnderStickyFooter
  }
}

extension SectionLayout {
  package func isSticky(_ part: ItemAddress.Part) -> Bool {
    part == .header && hasStickyHeader || part == .footer && hasStickyFooter
  }
}
