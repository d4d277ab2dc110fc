import Foundation
import RowanGTK

@main @MainActor
struct Gallery {
  private static let usage: String = """
    usage: gallery [--dark] [--large] [--print] [PAGE]
      PAGE     inbox, board, shed, store, chat, contacts, form, checkout, ledger, photos, garden or timeline
      --dark   start in the dark appearance
      --large  start with text of twice the size
      --print  after each frame, print each widget's text and place as JSON
    """

  static func main() {
    let words = CommandLine.arguments.dropFirst()
    guard let window = CanvasWindow(title: "Rowan") else { fail("gallery: there is no display") }
    window.addPage("Inbox", Canvas(Inbox().environment(Theme.window)) { try await Avatar.load($0) })
    window.addPage("Board", Canvas(Board().environment(Theme.window)))
    window.addPage("Shed", Canvas(Shed().environment(Theme.window)))
    window.addPage("Store", Canvas(StoreFront().environment(Theme.window)))
    window.addPage("Chat", Canvas(Conversation().environment(Theme.window)))
    window.addPage("Contacts", Canvas(ContactList().environment(Theme.window)))
    window.addPage("Form", Canvas(SignUp().environment(Theme.window)))
    window.addPage("Checkout", Canvas(Checkout().environment(Theme.window)))
    window.addPage("Ledger", Canvas(Ledger().environment(Theme.window)))
    window.addPage("Photos", Canvas(PhotoLibrary().environment(Theme.window)))
    window.addPage("Garden", Canvas(Garden().environment(Theme.window)))
    window.addPage(
      "Timeline", Canvas(Timeline().environment(Theme.window)) { try await Avatar.load($0) })
    for word in words
    where !["--dark", "--large", "--print"].contains(word) && !window.showPage(word) {
      fail(usage)
    }
    window.isDark = words.contains("--dark")
    window.hasLargeText = words.contains("--large")
    window.run { if words.contains("--print") { report(window.shownTexts) } }
  }

  private static func report(_ texts: [(text: String, frame: Frame)]) {
    let rows: [[Any]] = texts.map {
      [$0.text, $0.frame.x, $0.frame.y, $0.frame.width, $0.frame.height]
    }
    guard let line = try? JSONSerialization.data(withJSONObject: rows) else { return }
    FileHandle.standardOutput.write(line + Data("\n".utf8))
  }

  private static func fail(_ message: String) -> Never {
    FileHandle.standardError.write(Data("\(message)\n".utf8))
    exit(2)
  }
}
