import Rowan

/// Mail with a selection, actions at both edges, sections that fold, loaded pictures and a refresh.
///
/// Each picture's source is the name of a sender.
public struct Inbox: Component {
  /// Creates the screen.
  public init() {}

  /// Renders the screen.
  public func render(_ hooks: Hooks) -> some Component {
    let theme = hooks.theme
    let mailbox = hooks.state(Mailbox())
    let opened = hooks.state(Mail.ID?.none)

    hooks.onRefresh {
      // This stands for the network.
      guard (try? await ListClock.sleep(for: .milliseconds(700))) != nil else { return }
      mailbox.modify { $0.receive() }
    }

    Row(alignment: .baseline) {
      TextLabel("Inbox").textRole(.largeTitle).bold().grow()
      TextLabel("\(mailbox.value.unreadCount) unread").foreground(.secondary)
    }
    Each(["Pinned", "Recent"], id: \.self) { title in
      let isFolded = hooks.state(false)
      let mails = mailbox.value.mails.filter { $0.isPinned == (title == "Pinned") }
      ListSection {
        LazyRows(isFolded.value ? [] : mails) { mail in
          MailRow(mail: mail, isOpen: mail.id == opened.value, mailbox: mailbox, opened: opened)
        }
      }
      .header {
        Row {
          TextLabel("\(isFolded.value ? "▸" : "▾") \(title)").grow()
          TextLabel("\(mails.count)")
        }
        .textRole(.subheadline).font(weight: .semibold).foreground(.secondary)
        .onSelect { isFolded.value.toggle() }
        .rowBackground(.card)
      }
      .stickyHeader()
      .separators(inset: theme.size(cells: 5, points: 82))
    }
  }
}

private struct MailRow: Component, Equatable {
  let mail: Mail
  let isOpen: Bool
  let mailbox: StateRef<Mailbox>
  let opened: StateRef<Mail.ID?>

  func render(_ hooks: Hooks) -> some Component {
    let theme = hooks.theme
    // A reply that has been started stays with its mail, pinned or not.
    let reply = hooks.rowState("")
    return Row(alignment: .start) {
      TextLabel(mail.isRead ? "" : "●").textRole(.caption).foreground(.accent)
        .width(.scaled(theme.size(cells: 1, points: 10))).shrink(0)
        .margin(Insets(top: theme.size(cells: 0, points: 12)))
        .accessibilityLabel(mail.isRead ? "" : "Unread")
      Picture(loading: mail.sender, placeholder: "person.circle", fallback: "··")
        .width(theme.size(cells: 2, points: 40)).height(theme.size(cells: 1, points: 40))
        .cornerRadius(20)
      Stack {
        summary
        if isOpen || !reply.value.isEmpty {
          TextArea("Reply", text: reply.value) { reply.value = $0 }.lineLimit(4)
        }
      }.grow()
    }
    .selected(isOpen)
    .accessory(.disclosure)
    .onSelect {
      opened.value = isOpen ? nil : mail.id
      change { $0.isRead = true }
    }
    .action(mail.isRead ? "Unread" : "Read", edge: .leading, symbol: "envelope", tint: .accent) {
      change { $0.isRead.toggle() }
    }
    .action("Delete", symbol: "trash", isDestructive: true) {
      mailbox.modify { $0.delete(mail.id) }
    }
    .action(mail.isPinned ? "Unpin" : "Pin", symbol: "pin", tint: .orange) {
      change { $0.isPinned.toggle() }
    }
  }

  @ElementBuilder private var summary: some Element {
    Stack(.horizontal, alignment: .baseline) {
      TextLabel(mail.sender).bold(!mail.isRead).lineLimit(1).grow()
      TextLabel(mail.time).textRole(.caption).foreground(.secondary).shrink(0)
    }
    TextLabel([TextRun(mail.subject), TextRun(" – \(mail.preview)", foreground: .secondary)])
      .textRole(.subheadline)
      .lineLimit(isOpen ? nil : 1)
  }

  private func change(_ change: (inout Mail) -> Void) {
    mailbox.modify { $0.change(mail.id, change) }
  }
}
