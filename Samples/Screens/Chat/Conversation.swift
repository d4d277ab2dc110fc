import Rowan

/// Messages that size themselves, with history that loads above without moving what is being read.
///
/// It opens as a short chat at the bottom of the screen. A reply that comes while the reader is
/// further up gets a mark, and a button that goes there.
public struct Conversation: Component {
  /// Creates the screen.
  public init() {}

  /// Renders the screen.
  public func render(_ hooks: Hooks) -> some Component {
    let theme = hooks.theme
    let tolerance = theme.size(cells: 2, points: 40)
    let messages = hooks.state(RowArray(ChatMessage.history(197..<200)))
    let isLoading = hooks.state(false)
    // The first of the replies that came out of view, and whether it has been seen since.
    let mark = hooks.state((id: Int, isSeen: Bool)?.none)
    let isAtEnd = hooks.ref(true)
    let oldest = messages.value[0].id
    let newest = messages.value[messages.value.count - 1]

    hooks.followEnd(within: tolerance)
    hooks.alignToBottom()
    hooks.onNearStart { isLoading.value = oldest > 0 }
    hooks.onScroll { status in
      isAtEnd.value = status.distanceFromEnd <= tolerance
      if let (id, isSeen) = mark.value, !isSeen, status.visibleIDs(Int.self).contains(id) {
        mark.value = (id, isSeen: true)
      }
    }
    hooks.task(id: isLoading.value) {
      guard isLoading.value, await pause(milliseconds: 900) else { return }
      messages.modify {
        $0.insert(contentsOf: ChatMessage.history(max(0, oldest - 30)..<oldest), at: 0)
      }
      isLoading.value = false
    }
    hooks.task(id: newest.id) {
      guard newest.isMine, await pause(milliseconds: 1_500) else { return }
      let reply = ChatMessage(id: newest.id + 1, text: "You said: \(newest.text)", isMine: false)
      messages.modify { $0.append(reply) }
      if !isAtEnd.value { mark.value = (reply.id, isSeen: false) }
    }

    return ListSection("messages", layout: .stack(spacing: theme.size(cells: 1, points: 0))) {
      // The spinner is there before the reader is, since a row that is added above stays out of view.
      Notice(text: oldest > 0 ? "◌ Loading earlier messages…" : "The beginning")
      LazyRows(messages.value) { message in
        Stack(spacing: theme.gap) {
          if message.id == mark.value?.id { Notice(text: "── New messages ──") }
          Bubble(message: message, theme: theme)
        }
      }
      Composer { text in
        messages.modify { $0.append(ChatMessage(id: newest.id + 1, text: text, isMine: true)) }
        mark.value = nil
      }
    }
    .header {
      TextLabel("Orchard").textRole(.title).bold().grow()
      if let (id, isSeen) = mark.value, !isSeen {
        PushButton("↓ New messages") { hooks.scroller.scroll(to: id, at: .top) }
      }
    }
    .stickyHeader()
  }

  /// Stands for the network. Returns false if the task was cancelled.
  private func pause(milliseconds: Int) async -> Bool {
    (try? await ListClock.sleep(for: .milliseconds(milliseconds))) != nil
  }
}

private struct Composer: Component {
  let send: @MainActor (String) -> Void

  func render(_ hooks: Hooks) -> some Component {
    let draft = hooks.state("")
    TextInput("Message", text: draft.value) {
      draft.setWithoutRendering($0)
    } onSubmit: {
      guard !draft.value.isEmpty else { return }
      send(draft.value)
      draft.value = ""
    }
  }
}

private struct Notice: Element, Equatable {
  let text: String

  var body: some Element { TextLabel(text).foreground(.secondary).aligned(.center) }
}

private struct Bubble: Element, Equatable {
  let message: ChatMessage
  let theme: Theme

  var body: some Element {
    TextLabel(message.text)
      .foreground(message.isMine ? .white : nil)
      .background(message.isMine ? Tint(red: 30, green: 105, blue: 200) : .card)
      .cornerRadius(16)
      .padding(
        Insets(
          horizontal: theme.size(cells: 1, points: 14), vertical: theme.size(cells: 0, points: 8))
      )
      .width(max: .ratio(0.75))
      .aligned(message.isMine ? .end : .start)
  }
}
