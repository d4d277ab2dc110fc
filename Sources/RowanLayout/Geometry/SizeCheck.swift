/// Replaces sizes that no layout can use, and remembers the first, to report it.
@usableFromInline
package struct SizeCheck {
  /// The greatest size of one box. Pixel counts then fit 32 bits at any supported scale.
  @inlinable package static var limit: Double { 10_000_000 }

  /// What was wrong, such as "a width of nan".
  package private(set) var fault: String?

  package init() {}

  @inlinable
  package mutating func size(_ value: Double, _ name: StaticString) -> Double {
    accept(value, in: 0...Self.limit, name)
  }

  /// A size that can be done without. A bad one is none.
  package mutating func optionalSize(_ value: Double, _ name: StaticString) -> Double? {
    size(value, name) == value ? value : nil
  }

  /// A distance that may be negative, such as a margin.
  package mutating func offset(_ value: Double, _ name: StaticString) -> Double {
    accept(value, in: -Self.limit...Self.limit, name)
  }

  /// The edge of a box, which ratios of ratios can put at any distance.
  package mutating func edge(_ value: Double) -> Double {
    accept(value, in: -100 * Self.limit...100 * Self.limit, "an edge")
  }

  package mutating func length(_ length: Length, _ name: StaticString) -> Length {
    let range = 0...(length.isRatio ? 100 : Self.limit)
    var accepted = length
    accepted.value = accept(length.value, in: range, name)
    return accepted
  }

  mutating func count(_ count: Int, limit: Int = Int(limit), _ name: StaticString) -> Int {
    Int(accept(Double(count), in: 1...Double(limit), name))
  }

  /// `value` if it is in `range`, and else the lowest value there that is not negative.
  @inlinable
  package mutating func accept(_ value: Double, in range: ClosedRange<Double>, _ name: StaticString)
    -> Double
  {
    range.contains(value) ? value : reject(value, outside: range, name)
  }

  @usableFromInline
  mutating func reject(_ value: Double, outside range: ClosedRange<Double>, _ name: StaticString)
    -> Double
  {
    if fault == nil { fault = "\(name) of \(value)" }
    return max(0, range.lowerBound)
  }
}
