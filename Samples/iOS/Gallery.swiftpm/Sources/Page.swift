import RowanUIKit
import UIKit

/// One of the screens that the GTK gallery has too.
@MainActor
struct Page {
  static let all: [Page] = [
    Page("Inbox", Inbox()), Page("Board", Board()), Page("Shed", Shed()),
    Page("Store", StoreFront()),
    Page("Chat", Conversation()), Page("Contacts", ContactList()), Page("Form", SignUp()),
    Page("Checkout", Checkout()), Page("Garden", Garden()), Page("Timeline", Timeline()),
    // A collection view pays for every item and section, so these are shorter than in GTK.
    Page("Ledger", Ledger(count: 50_000)), Page("Photos", PhotoLibrary(dayCount: 1_000)),
  ]

  let title: String
  private let root: AnyComponent

  private init(_ title: String, _ screen: some Component) {
    self.title = title
    root = AnyComponent(screen.environment(Theme.window))
  }

  /// A list of the pages.
  static func menu(open: @escaping @MainActor (UIViewController) -> Void) -> UIViewController {
    let links = ListSection {
      Each(all.indices, id: \.self) { index in
        TextLabel(all[index].title).accessory(.disclosure).onSelect {
          open(all[index].makeController())
        }
      }
    }
    let controller = ListViewController(links.separators())
    controller.title = "Rowan"
    return controller
  }

  private func makeController() -> UIViewController {
    let controller = ListViewController(root, registry: Self.registry)
    controller.title = title
    return controller
  }

  private static var registry: ViewRegistry {
    var registry = ViewRegistry()
    // This stands for the network.
    registry.loadPictures { _ in
      try await Task.sleep(for: .milliseconds(300))
      return UIImage(systemName: "person.crop.circle.fill") ?? UIImage()
    }
    registry.register(
      DayField.self, sending: { DayPicker.make(send: $0) },
      update: { (picker: UIDatePicker, field) in picker.date = DayPicker.date(inDays: field.value) }
    )
    return registry
  }
}
