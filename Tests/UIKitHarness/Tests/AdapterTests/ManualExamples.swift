import RowanUIKit
import Testing
import UIKit

struct Rating: NativeElement {
  let stars: Int
}

struct DateField: NativeControl {
  var value: Date
  var plainText: String? { value.formatted(date: .abbreviated, time: .omitted) }
  func value(after steps: Int) -> Date? { value + Double(steps) * 24 * 60 * 60 }
}

final class TreesController: ListViewController, UIScrollViewDelegate {
  init() {
    super.init(LazyRows(count: 100) { TextLabel("Tree \($0)") })
    scrollDelegate = self
  }

  func scrollViewDidScroll(_ scrollView: UIScrollView) {
    title = scrollView.contentOffset.y > 0 ? "Trees" : nil
  }
}

extension Adapters {
  @MainActor @Suite struct ManualExamples {
    let window = UIWindow.shown()
    let tableView = UITableView(frame: CGRect(x: 0, y: 0, width: 320, height: 480), style: .plain)

    @Test func aController() {
      let controller = ListViewController(TextLabel("Hello"))
      controller.driver.flush()
      #expect(controller.driver.snapshot[[0, 0]]?.texts == ["Hello"])
    }

    @Test func aSubclassThatIsItsOwnScrollDelegate() async {
      let controller = TreesController()
      window.rootViewController = controller
      await window.settle()
      controller.collectionView.contentOffset.y = 300
      #expect(controller.title == "Trees")
    }

    @Test func attaching() {
      var registry = ViewRegistry()
      registry.customize("email", as: UITextField.self) { $0.borderStyle = .none }
      let field = TextInput("Email", text: "ada@example.org") { _ in }.nativeTag("email")
      let driver = tableView.attach(field, registry: registry)
      window.addSubview(tableView)
      window.layoutIfNeeded()
      #expect(driver.snapshot.rowCount == 1 && tableView.numberOfRows(inSection: 0) == 1)
      #expect(tableView.all(UITextField.self).map(\.borderStyle) == [.none])
    }

    @Test func aNativeView() {
      var registry = ViewRegistry()
      registry.register(Rating.self) {
        UILabel(frame: .zero)
      } update: { (label: UILabel, rating) in
        label.text = String(repeating: "★", count: rating.stars)
      }
      tableView.attach(Rating(stars: 3), registry: registry)
      window.addSubview(tableView)
      window.layoutIfNeeded()
      #expect(tableView.texts == ["★★★"])
    }

    final class RatingCell: UICollectionViewCell, NativeView {
      var stars = 0
    }

    @Test func aCellThatYouHave() {
      var registry = ViewRegistry()
      registry.register(Rating.self) {
        RatingCell(frame: .zero)
      } update: { (cell: RatingCell, rating) in
        cell.stars = rating.stars
      }
      tableView.attach(Rating(stars: 3).selected(true), registry: registry)
      window.addSubview(tableView)
      window.layoutIfNeeded()
      #expect(tableView.all(RatingCell.self).map { $0.isSelected && $0.stars == 3 } == [true])
    }

    @Test func aDatePicker() throws {
      var registry = ViewRegistry()
      registry.register(
        DateField.self,
        sending: { send in
          let picker = UIDatePicker(frame: .zero)
          picker.datePickerMode = .date
          picker.preferredDatePickerStyle = .compact
          let changed = UIAction { [unowned picker] _ in send(.value(picker.date)) }
          picker.addAction(changed, for: .valueChanged)
          return picker
        },
        update: { (picker: UIDatePicker, field) in picker.date = field.value })
      let first = Date(timeIntervalSince1970: 0)
      var heard: [Date] = []
      let driver = tableView.attach(
        DateField(value: first).onChange { heard.append($0) }, registry: registry)
      window.addSubview(tableView)
      window.layoutIfNeeded()
      let picker = try #require(tableView.all(UIDatePicker.self).first)
      picker.date = first + 60
      picker.sendActions(for: .valueChanged)
      driver.flush()
      window.layoutIfNeeded()
      #expect(heard == [first + 60] && picker.date == first)
    }

    @Test func aLoader() async {
      let (sources, asked) = AsyncStream<String>.makeStream()
      func download(_ source: String) async throws -> UIImage {
        asked.yield(source)
        return UIImage()
      }
      var registry = ViewRegistry()
      registry.loadPictures { source in try await download(source) }
      tableView.attach(Picture(loading: "ada.png").width(40).height(40), registry: registry)
      window.addSubview(tableView)
      window.layoutIfNeeded()
      for await source in sources.prefix(1) { #expect(source == "ada.png") }
    }

    @Test func keepingYourOwnDataSource() throws {
      let source = UpdateTests.OwnSource()
      source.sections = [.init(id: "a", header: "Old", rows: [])]
      let new = [UpdateTests.Listing.Section(id: "a", header: "New", rows: [.init(id: "b")])]
      tableView.register(UITableViewCell.self, forCellReuseIdentifier: "own")
      tableView.dataSource = source
      window.addSubview(tableView)
      var refreshed: [Int] = []
      func refreshHeader(of section: Int) { refreshed.append(section) }
      let changeset = Changeset(
        from: source.sections, to: new, rows: \.rows, isSectionUnchanged: { $0.header == $1.header }
      )
      try tableView.apply(changeset) { source.sections = new }
      for section in changeset.sections.updated { refreshHeader(of: section.to) }
      #expect(refreshed == [0])
      #expect(tableView.numberOfRows(inSection: 0) == 1)
    }
  }
}
