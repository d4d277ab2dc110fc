import Foundation
import Testing

@Suite struct ManualTests {
  static let root = URL(filePath: #filePath).appending(path: "../../..").standardized

  func files(in folder: String, suffix: String) throws -> [String] {
    let base = Self.root.appending(path: folder)
    return try FileManager.default.subpathsOfDirectory(atPath: base.path).filter {
      $0.hasSuffix(suffix)
    }
    .map { try String(contentsOf: base.appending(path: $0), encoding: .utf8) }
  }

  /// Those at the top level.
  func publicNames(in folder: String = "Sources") throws -> [Substring] {
    let kinds: Set<Substring> = ["struct", "class", "enum", "protocol", "typealias", "func"]
    return try files(in: folder, suffix: ".swift").flatMap { source in
      // A file that is all inside `#if` is indented once.
      source.split(separator: "\n").filter { line in
        ["public", "open"].contains { line.hasPrefix((source.hasPrefix("#if") ? "  " : "") + $0) }
      }
      .compactMap {
        $0.split { !$0.isLetter && $0 != "_" }.drop { !kinds.contains($0) }.dropFirst().first
      }
    }
  }

  func expectTests(of pages: [String], atLeast count: Int) throws {
    func squeezed(_ code: String) -> String { code.filter { !$0.isWhitespace } }
    let code = try ["Tests/ManualTests", "Tests/UIKitHarness/Tests"]
      .flatMap { try files(in: $0, suffix: ".swift") }.map(squeezed)
    let examples = pages.flatMap { $0.components(separatedBy: "```swift\n").dropFirst() }.map {
      $0.components(separatedBy: "```")[0]
    }
    #expect(examples.count >= count)
    for example in examples where !example.hasPrefix(".package") {
      let wanted = squeezed(example)
      let isTested = code.contains { $0.contains(wanted) }
      #expect(isTested, "\(example)")
    }
  }

  /// The first app is a package of its own, which `test_client.py` builds from its page.
  @Test func everyExampleInTheManualIsInATest() throws {
    let readme = try String(contentsOf: Self.root.appending(path: "README.md"), encoding: .utf8)
    let pages = try ["docs", "contributing"].flatMap { try files(in: $0, suffix: ".md") }.filter {
      !$0.hasPrefix("# A first app")
    }
    try expectTests(of: pages + [readme], atLeast: 40)
  }

  @Test func everyExampleInADocCommentIsInATest() throws {
    let comments = try files(in: "Sources", suffix: ".swift").map { source in
      source.split(separator: "\n").map { $0.drop(while: \.isWhitespace) }
        .filter { $0.hasPrefix("///") }.map { $0.dropFirst(3) }.joined(separator: "\n")
    }
    try expectTests(of: comments, atLeast: 20)
  }

  @Test func theRenderersPageNamesEveryTypeThatTheGTKRenderersUse() throws {
    func words(in texts: [String]) -> Set<Substring> {
      Set(texts.flatMap { $0.split { !$0.isLetter } })
    }
    let page = try String(
      contentsOf: Self.root.appending(path: "contributing/renderers.md"), encoding: .utf8)
    let used = words(
      in: try files(in: "Samples/GTK/Sources/RowanGTK", suffix: ".swift").map {
        $0.replacing(/\/\/.*/, with: "")
      }
    )
    .intersection(try publicNames())
    #expect(used.count > 20 && used.subtracting(words(in: [page])) == [])
  }

  @Test func theReferenceHasEveryTypeUnderATask() throws {
    let listed = try files(in: "Sources/Rowan", suffix: ".md").joined().split { !$0.isLetter }
    let names = try ["Rowan", "RowanDiff", "RowanLayout"].flatMap {
      try publicNames(in: "Sources/" + $0)
    }
    #expect(
      names.count > 100
        && Set(names.filter { $0.first?.isUppercase == true }).subtracting(listed) == [])
  }

  @Test func everyLinkLeadsToAPageAndItsHeading() throws {
    let pages = try ["docs", "contributing"].flatMap { folder in
      try FileManager.default.contentsOfDirectory(atPath: Self.root.appending(path: folder).path)
        .map { "\(folder)/\($0)" }
    }
    for page in pages.filter({ $0.hasSuffix(".md") }) + ["README.md", "CHANGELOG.md"] {
      let url = Self.root.appending(path: page)
      for link in try String(contentsOf: url, encoding: .utf8).matches(
        of: /\]\(([\w.\/-]*)(?:#([\w-]+))?\)/)
      {
        let target = link.1.isEmpty ? url : url.deletingLastPathComponent().appending(path: link.1)
        try #require(FileManager.default.fileExists(atPath: target.path), "\(page): \(link.0)")
        guard let anchor = link.2 else { continue }
        let headings = try String(contentsOf: target, encoding: .utf8).split(separator: "\n").filter
        { $0.hasPrefix("#") }
        .map {
          $0.lowercased().filter { $0.isLetter || $0 == " " || $0 == "-" }.dropFirst().replacing(
            " ", with: "-")
        }
        #expect(headings.contains(anchor), "\(page): \(link.0)")
      }
    }
  }

  /// Linux cannot show these clashes, which would make users write `Rowan.` before the name.
  @Test func noPublicNameIsTakenByApple() throws {
    let taken = """
      Alignment Anchor Animation AnyLayout AnyView Attachment Axis Binding Bindable Bug Button Canvas Color Commands \
      Comment Confirmation Data Date Dimension Divider Duration Edge EdgeInsets EmptyView Environment EnvironmentKey \
      EnvironmentValues Event Expectation Expression Fixed Font ForEach Form Gauge Grid GridItem Group Handle Image \
      IndexPath IndexSet Issue Label Layout Link List Measurement Menu Namespace Notification Operation Path Picker \
      Point Predicate Process Progress Rect Scene ScrollAnchorRole ScrollPosition ScrollTarget ScrollView Section \
      Shape Size Slider SourceLocation Spacer State Stepper Stream Style Suite Table TableRow Tag Test Text \
      TextAlignment TextField Timer Toggle Trait Transaction Unit View ViewBuilder Window withAnimation \
      Rowan RowanDiff RowanLayout RowanTesting RowanTerminal RowanUIKit RowanSwiftUI
      """.split(separator: " ")
    let names = try publicNames()
    #expect(names.contains("Changeset") && names.contains("ViewRegistry"))
    #expect(Set(names).intersection(taken) == [])
  }
}
