import Foundation
import RowanTesting
import Testing

@MainActor @Suite struct InspectorTests {
  func data(in page: String) throws -> [String: Any] {
    let json = page.components(separatedBy: "id=\"data\">")[1].components(separatedBy: "</script>")[
      0]
    return try #require(try JSONSerialization.jsonObject(with: Data(json.utf8)) as? [String: Any])
  }

  @Test func recordsATimelineAndKeepsTextAsText() throws {
    let hostile = "</script><!-- \"quoted\" \\ \n"
    let list = TestList(Form())
    let inspector = ListInspector(recording: list.driver)
    try list.toggle()
    try list.type(hostile)
    let page = inspector.html(title: hostile)
    #expect(page.components(separatedBy: "</script>").count == 3 && !page.contains("<!--"))
    #expect(try data(in: page)["title"] as? String == hostile)
    let updates = try #require(try data(in: page)["updates"] as? [[String: Any]])
    let renders = updates.map { ($0["components"] as? [[String: Any]])?.first?["renders"] as? Int }
    #expect(renders == [1, 2, 3])
  }
}
