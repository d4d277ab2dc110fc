import RowanStorage

/// What a row or a nested section asks of its arrangement, beyond a fixed height.
struct RowRequest: RunValue {
  struct Total: RopeSummary {
    var hasWidths: Bool = false
    var hasLazyRows: Bool = false
    var usesViewport: Bool = false

    static var zero: Total { Total() }

    mutating func add(_ next: Total) {
      hasWidths = hasWidths || next.hasWidths
      hasLazyRows = hasLazyRows || next.hasLazyRows
      usesViewport = usesViewport || next.usesViewport
    }
  }

  let width: ItemWidth?
  let aspectRatio: Double?
  let viewportShare: Double?
  /// Whether the row may ask for something else once it is built.
  let isLazy: Bool
  var naturalWidth: NaturalWidth = .unknown

  init(_ sizing: ItemSizing) {
    width = sizing.width
    aspectRatio = sizing.aspectRatio
    viewportShare = sizing.viewportShare
    isLazy = sizing.isLazy
  }

  /// That of a nested section.
  init(width: ItemWidth?) {
    var sizing = ItemSizing()
    sizing.width = width
    self.init(sizing)
  }

  /// Its width in a carousel. Nil if that is the width of its content.
  func length(orElse usual: Length?) -> Length? {
    switch width {
    case .length(let length): length
    case .content: nil
    case .columns, nil: usual
    }
  }

  /// Whether it takes all of so many columns.
  func spans(columns: Int) -> Bool {
    switch width {
    case .length(let length): length.fillsContainer
    case .columns(let span): span >= columns
    case .content, nil: false
    }
  }

  func total(count: Int) -> Total {
    guard count > 0 else { return .zero }
    return Total(hasWidths: width != nil, hasLazyRows: isLazy, usesViewport: viewportShare != nil)
  }
}

/// The width of a row's content where nothing need wrap, in pixels.
enum NaturalWidth: Equatable {
  case unknown
  case estimated(Int32)
  case measured(Int32)

  var isMeasured: Bool { if case .measured = self { true } else { false } }
  var asEstimate: NaturalWidth {
    if case .measured(let pixels) = self { .estimated(pixels) } else { self }
  }

  func pixels(within room: Int) -> Int {
    switch self {
    case .unknown: room / 4
    case .estimated(let pixels), .measured(let pixels): min(Int(pixels), room)
    }
  }
}
