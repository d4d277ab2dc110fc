import RowanUIKit
import Testing
import UIKit

extension Adapters {
  @MainActor @Suite struct UpdateTests {
    struct Listing: Decodable, Component {
      struct Section: Decodable, Identifiable {
        var id: String
        var header: String?
        var rows: [Item]
      }

      struct Item: Decodable, Identifiable, Equatable {
        var id: String
        var text: String?
      }

      let sections: [Section]

      func render(_ hooks: Hooks) -> some Component {
        Each(sections) { section in
          ListSection(header: section.header) { Each(section.rows) { TextLabel($0.text ?? $0.id) } }
        }
      }
    }

    func listing(_ random: inout RandomSource) -> Listing {
      func number(_ bound: Int) -> Int { .random(in: 0..<bound, using: &random) }
      return Listing(
        sections: (0..<number(5)).map { _ in
          .init(
            id: "\(number(5))", header: [nil, "A", "B"][number(3)],
            rows: (0..<number(5)).map { _ in .init(id: "\(number(9))", text: "\(number(99))") })
        })
    }

    @Test(arguments: ViewKind.allCases) func everyRecordedCase(kind: ViewKind) async throws {
      let root = try #require(Bundle.module.url(forResource: "Cases", withExtension: nil))
      let folders = try FileManager.default.contentsOfDirectory(atPath: root.path)
      #expect(folders.count == 22)
      for folder in folders {
        let lists = try ["old", "new"].map {
          try JSONDecoder().decode(
            Listing.self, from: Data(contentsOf: root.appending(path: "\(folder)/\($0).json")))
        }
        let screen = await Screen(kind, lists[0], height: 100_000)
        await screen.show(lists[1])
        screen.expectEverythingShows("\(folder)")
        screen.expectCalls { $0.count { $0 == "reload" } == 1 }
      }
    }

    @Test(arguments: ViewKind.allCases, [false, true]) func randomUpdates(
      kind: ViewKind, isLate: Bool
    ) async {
      var random = RandomSource(seed: 1)
      let screen = await Screen(kind, listing(&random), height: 2_000)
      #if os(Linux)
        screen.standIn.runsBlocksLate = isLate
      #endif
      for round in 0..<150 {
        if round % 3 == 0 {
          screen.driver.setRoot(listing(&random))
          screen.driver.flush()
          screen.window.layoutIfNeeded()
        }
        await screen.show(listing(&random))
        screen.expectEverythingShows("round \(round)")
      }
      screen.expectCalls { $0.count { $0 == "reload" } == 1 }
    }

    final class OwnSource: NSObject, UITableViewDataSource {
      var sections: [Listing.Section] = []

      func numberOfSections(in tableView: UITableView) -> Int { sections.count }
      func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
        sections[section].rows.count
      }

      func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell
      {
        let cell = tableView.dequeueReusableCell(withIdentifier: "own", for: indexPath)
        cell.accessibilityLabel = sections[indexPath.section].rows[indexPath.item].text
        return cell
      }
    }

    @Test func aChangesetAppliesToYourOwnDataSource() throws {
      var random = RandomSource(seed: 2)
      let (window, source) = (UIWindow.shown(height: 2_000), OwnSource())
      let table = UITableView(frame: CGRect(x: 0, y: 0, width: 320, height: 2_000), style: .plain)
      table.register(UITableViewCell.self, forCellReuseIdentifier: "own")
      table.dataSource = source
      window.addSubview(table)
      for _ in 0..<150 {
        let new = listing(&random).sections
        let changeset = Changeset(from: source.sections, to: new, rows: \.rows) { _, _ in true }
        try table.apply(changeset, animated: false) {
          source.sections = new
        }
        table.layoutIfNeeded()
        #expect(
          table.indexPathsForVisibleRows?.map { table.cellForRow(at: $0)?.accessibilityLabel }
            == new.flatMap(\.rows).map(\.text))
      }
      #expect(throws: ChangesetError.self) {
        try table.apply(Changeset(Changes(deleted: [99]))) { source.sections = [] }
      }
      #expect(table.numberOfSections == source.sections.count)
      #if os(Linux)
        #expect(table.standIn.faults == [])
      #endif
    }

    @Test(arguments: ViewKind.allCases) func lazyRowsAreBuiltForTheirCellsAlone(kind: ViewKind)
      async
    {
      var built = Set<Int>()
      func root(_ ids: Range<Int>, mark: String) -> some Component {
        LazyRows(ids, id: \.self) { id in
          let _ = built.insert(id)
          TextLabel("\(id)\(mark)")
        }
      }
      let screen = await Screen(kind, root(0..<2_000, mark: ""))
      await screen.show(root(1..<2_000, mark: "!"))
      #expect(screen.cell(IndexPath(item: 0, section: 0))?.texts == ["1!"] && built.count < 30)
    }

    #if os(Linux)
      @Test(arguments: ViewKind.allCases) func oneBatchAtATimeAndNoneWithoutAWindow(kind: ViewKind)
        async
      {
        func rows(_ count: Int) -> some Component {
          Each(0..<count, id: \.self) { TextLabel("\($0)") }
        }
        let screen = await Screen(kind, rows(1))
        for count in 2...4 {
          withListAnimation(count == 2) { screen.driver.setRoot(rows(count)) }
          screen.driver.flush()
        }
        #expect(screen.standIn.calls == ["reload", "batch"])
        await screen.settle()
        screen.view.removeFromSuperview()
        await screen.show(rows(5))
        #expect(screen.standIn.calls == ["reload", "batch", "plain batch", "reload"])
        screen.window.addSubview(screen.view)
        await screen.settle()
        screen.expectEverythingShows("back in the window")
      }
    #endif
  }
}
