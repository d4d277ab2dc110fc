/// Lazy sections that follow one another in a stack, and of which nothing has been measured.
///
/// They differ only in how many rows they have, so those with the same number share one box, and each
/// takes four bytes. Every one is laid out as if a sibling followed it.
final class SectionBatch {
  /// How many sections a batch has at most. Finding a place in it goes through them all.
  static let capacity: Int = 512

  let shapes: SectionShapes
  /// For each section, the index of its box among the shapes.
  let members: ArraySlice<Int32>

  init(_ members: ArraySlice<Int32>, of shapes: SectionShapes) {
    self.shapes = shapes
    self.members = members
  }

  var count: Int { members.count }

  subscript(offset: Int) -> SectionBox { shapes.boxes[Int(members[members.startIndex + offset])] }

  func summary(at offset: Int) -> SectionBox.Summary {
    shapes.summaries[Int(members[members.startIndex + offset])]
  }

  func summary(ofFirst count: Int) -> SectionBox.Summary {
    let summaries = shapes.summaries
    var total = SectionBox.Summary.zero
    for member in members.prefix(count) { total.add(summaries[Int(member)]) }
    return total
  }

  func part(_ offsets: Range<Int>) -> SectionBatch {
    SectionBatch(members.dropFirst(offsets.lowerBound).prefix(offsets.count), of: shapes)
  }
}

/// A box for each number of rows that the sections of some batches have. It never changes.
final class SectionShapes {
  let boxes: [SectionBox]
  let summaries: [SectionBox.Summary]
  /// The list's width that the boxes are laid out for. Nil if they are not.
  let width: Int?

  init(_ boxes: [SectionBox], laidOutFor width: Int? = nil) {
    self.boxes = boxes
    summaries = boxes.map(\.summary)
    self.width = width
  }
}

/// Changes the shapes of many batches, once for all that share them.
struct ShapeChanges {
  /// The old shapes are kept, so that no others can take their address.
  private var done: [ObjectIdentifier: (old: SectionShapes, new: SectionShapes)] = [:]

  mutating func changing(_ batch: SectionBatch, by change: (SectionShapes) -> SectionShapes)
    -> SectionBatch
  {
    let shapes = done[ObjectIdentifier(batch.shapes)]?.new ?? change(batch.shapes)
    done[ObjectIdentifier(batch.shapes)] = (batch.shapes, shapes)
    return SectionBatch(batch.members, of: shapes)
  }
}
