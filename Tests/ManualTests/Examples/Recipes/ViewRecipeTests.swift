import RowanTesting
import Testing

struct Album: Component {
  let addresses: [String]

  func render(_ hooks: Hooks) -> some Component {
    ListSection("photos", layout: .grid(columns: 3, spacing: 2)) {
      LazyRows(addresses, id: \.self) { address in
        Picture(loading: address, placeholder: "photo", fallback: "🖼").width(.fill).aspectRatio(1)
      }
    }
  }
}

struct Rating: NativeElement {
  let stars: Int

  var plainText: String? { String(repeating: "★", count: stars) }
}

struct PhoneMeasurer: ElementMeasurer {
  var metrics: LayoutMetrics {
    var metrics = LayoutMetrics()
    metrics.scale = 3
    metrics.estimatedRowHeight = 44
    metrics.rowInsets = Insets(horizontal: 16, vertical: 12)
    metrics.spacing = Dimensions(width: 8, height: 4)
    return metrics
  }

  func size(of element: ResolvedElement, fitting width: Double) -> Dimensions {
    guard element.kind == .label else { return Dimensions(width: 60, height: 30) }
    let length = Double(element.values.text.count) * 8
    let room = max(8, min(length, width))
    return Dimensions(width: room, height: (length / room).rounded(.up) * 20)
  }
}

@MainActor @Suite struct ViewRecipeTests {
  @Test func onlyTheNearPicturesLoad() async throws {
    let list = TestList(Album(addresses: (0..<900).map { "photo \($0)" }), width: 34, height: 20)
    var sources: [String] = []
    let pictures = ListPictures(list.driver) { source in
      sources.append(source)
      return source.uppercased()
    }
    let first = try list.row("photo 0").elements[0]
    try await list.wait { pictures.image(for: first) == "PHOTO 0" }
    #expect(sources.count < 20)
  }

  @Test func aNativeElementHasTextInATest() {
    #expect(TestList(Rating(stars: 3)).visibleRows.map(\.texts) == [["★★★"]])
  }

  @Test func aMeasurerGivesPoints() throws {
    let label = TextLabel(String(repeating: "word ", count: 12)).id("note")
    let list = TestList(label, width: 390, height: 844, measurer: PhoneMeasurer())
    #expect(try list.frame(ofRow: "note").height == 64)
  }
}
