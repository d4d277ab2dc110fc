import RowanStorage

/// The height of a row, header or footer, and how far it can be trusted. Eight bytes.
struct ItemBox: RunValue {
  struct Total: RopeSummary {
    var height: Int = 0
    var settledWidths: SettledWidths = .any

    static var zero: Total { Total() }

    mutating func add(_ next: Total) {
      height += next.height
      settledWidths.narrow(to: next.settledWidths)
    }
  }

  private var pixels: Int32
  private(set) var settledWidths: SettledWidths

  init(fixed height: Int) {
    pixels = Int32(height)
    settledWidths = .any
  }

  init(estimate: Int) {
    pixels = Int32(estimate)
    settledWidths = .none
  }

  var height: Int { Int(pixels) }
  /// Its height, for when that must be measured again. With none, no search would find it.
  var asEstimate: Int { max(1, height) }

  func total(count: Int) -> Total {
    count == 0 ? .zero : Total(height: height * count, settledWidths: settledWidths)
  }

  mutating func measure(height: Int, atWidth width: Int) {
    guard settledWidths != .any else { return }
    pixels = Int32(height)
    settledWidths = .only(width)
  }

  mutating func forgetMeasurement() {
    if settledWidths != .any { self = ItemBox(estimate: asEstimate) }
  }
}

/// The widths at which some heights are final: any if they are fixed, one if they were measured,
/// and none if one is an estimate.
struct SettledWidths: Equatable {
  /// A width in pixels, or a negative mark. An enum would double the size of an ``ItemBox``.
  private let code: Int32

  static var any: SettledWidths { SettledWidths(code: -2) }
  static var none: SettledWidths { SettledWidths(code: -1) }
  static func only(_ width: Int) -> SettledWidths { SettledWidths(code: Int32(width)) }

  func contains(_ width: Int) -> Bool { self == .any || code == width }

  /// Leaves the widths that `other` has too.
  mutating func narrow(to other: SettledWidths) {
    if other != self && other != .any { self = self == .any ? other : .none }
  }
}
