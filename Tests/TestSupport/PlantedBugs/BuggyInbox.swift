import Rowan

struct BuggyInbox: Component {
  struct Mail: Identifiable, Equatable {
    let id: Int
    var isRead: Bool = false
    var isPinned: Bool = false
  }

  let bug: PlantedBug?

  func render(_ hooks: Hooks) -> some Component {
    let (mails, unread) = (hooks.state((1...8).map { Mail(id: $0) }), hooks.state(8))
    let (query, answered, pending) = (hooks.state(""), hooks.state(""), hooks.state(0))
    TextInput("Search", text: query.value) { text in
      query.value = text
      pending.value += 1
      Task {
        if bug == .lateReplyInRealTime {
          // A short query has more results, and takes longer.
          try? await Task.sleep(for: .milliseconds(text.count < 2 ? 60 : 1))
        } else if (try? await ListClock.sleep(for: .milliseconds(300))) == nil {
          return
        }
        if bug == .lateReply || bug == .lateReplyInRealTime || text == query.value {
          answered.value = text
        }
        pending.value -= 1
      }
    }
    let isStale = pending.value == 0 && answered.value != query.value
    if isStale || unread.value != mails.value.count(where: { !$0.isRead }) { TextLabel("FAULT") }
    Each([true, false], id: \.self) { isPinned in
      ListSection(header: isPinned ? "Pinned" : "Recent") {
        LazyRows(mails.value.filter { $0.isPinned == isPinned }) { mail in
          let index = mails.value.firstIndex(of: mail) ?? 0
          TextLabel("Mail \(mail.id)")
            .onSelect {
              if !mail.isRead { unread.value -= 1 }
              mails.value[index].isRead = true
            }
            .action(isPinned ? "Unpin" : "Pin") { mails.value[index].isPinned.toggle() }
            .action("Delete") {
              if !mail.isRead && !(isPinned && bug == .unreadCountDrifts) { unread.value -= 1 }
              mails.value.remove(at: index)
            }
        }
      }
    }
  }
}
