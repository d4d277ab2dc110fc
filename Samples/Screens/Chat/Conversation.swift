import Rowan

/// Messages that size themselves, with history that loads above without moving what is being read.
///
/// It opens as a short chat at the bottom of the screen. Replies that come while the reader is
/// further up are counted in a pill that goes to them. A tap on a message likes it.
public struct Conversation: Component {
  /// Creates the screen.
  public init() {}

  /// Renders the screen.
  public func render(_ hooks: Hooks) -> some Component {
    let theme = hooks.theme
    let tolerance = theme.size(cells: 2, points: 40)
    let messages = hooks.state(RowArray(ChatMessage.history(197..<200)))
    let isLoading = hooks.state(false)
    // The first of the replies that came out of view, and how many of them have yet to be seen.
    let mark = hooks.state(Int?.none)
    let unseen = hooks.state(0)
    let liked = hooks.state(Set<Int>())
    let isAtEnd = hooks.ref(true)
    let oldest = messages.value[0].id
    let newest = messages.value[messages.value.count - 1]

    hooks.followEnd(within: tolerance)
    hooks.alignToBottom()
    hooks.onNearStart { isLoading.value = oldest > 0 }
    hooks.onScroll { status in
      isAtEnd.value = status.distanceFromEnd <= tolerance
      if let last = status.visibleIDs(Int.self).last, newest.id - last < unseen.value {
        unseen.value = newest.id - last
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
      guard !isAtEnd.value else { return }
      if unseen.value == 0 { mark.value = reply.id }
      unseen.value += 1
    }

    ListBar(.top) { TextLabel("Orchard").textRole(.title).bold().rowBackground(.card) }
    ListSection("messages", layout: .stack(spacing: theme.size(cells: 1, points: 0))) {
      // The spinner is there before the reader is, since a row that is added above stays out of view.
      Notice(text: oldest > 0 ? "◌ Loading earlier messages…" : "The beginning")
      LazyRows(messages.value) { message in
        Stack(spacing: theme.gap) {
          if message.id == mark.value { Notice(text: "── New messages ──") }
          Bubble(message: message, isLiked: liked.value.contains(message.id), theme: theme)
            .onTap { liked.value.formSymmetricDifference([message.id]) }
        }
      }
    }
    if unseen.value > 0, let first = mark.value {
      ListOverlay(.bottomTrailing) {
        Pill(text: "↓ \(unseen.value) new", theme: theme)
          .onTap { hooks.scroller.scroll(to: first, at: .top, animated: true) }
      }
    }
    ListBar(.bottom) {
      Composer { text in
        messages.modify { $0.append(ChatMessage(id: newest.id + 1, text: text, isMine: true)) }
        mark.value = nil
        hooks.scroller.scrollToEnd(animated: true)
      }
    }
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
    let isBlank = draft.value.allSatisfy(\.isWhitespace)
    Row(alignment: .end) {
      TextArea("Message", text: draft.value) { draft.value = $0 }.lineLimit(5)
      PushButton("Send") {
        send(draft.value)
        draft.value = ""
        hooks.focus.move(toField: "draft")
      }
      .disabled(isBlank)
    }
    .fieldID("draft")
    .rowBackground(.card)
  }
}

private struct Pill: Element, Equatable {
  let text: String
  let theme: Theme

  var body: some Element {
    TextLabel(text).bold().foreground(.white).background(.green).cornerRadius(16)
      .padding(theme.bubblePadding)
  }
}

private struct Notice: Element, Equatable {
  let text: String

  var body: some Element { TextLabel(text).foreground(.secondary).aligned(.center) }
}

private struct Bubble: Element, Equatable {
  let message: ChatMessage
  let isLiked: Bool
  let theme: Theme

  var body: some Element {
    TextLabel(message.text + (isLiked ? " ♥" : ""))
      .foreground(message.isMine ? .white : .primary)
      .background(message.isMine ? Tint(red: 30, green: 105, blue: 200) : .card)
      .cornerRadius(16)
      .padding(theme.bubblePadding)
      .width(max: .ratio(0.75))
      .aligned(message.isMine ? .end : .start)
  }
}

extension Theme {
  fileprivate var bubblePadding: Insets {
    Insets(horizontal: size(cells: 1, points: 14), vertical: size(cells: 0, points: 12))
  }
}
