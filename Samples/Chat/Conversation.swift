import Rowan

struct ChatMessage: Identifiable, Equatable {
  let id: Int
  let text: String
  let isMine: Bool

  /// The made-up history, which has messages of several lengths.
  static func history(_ ids: Range<Int>) -> [ChatMessage] {
    let lines = [
      "Did the saplings come?", "This morning. Two rowans, a quince and something with no label.",
      "I would put the rowans on the north side, where they will break the wind for the rest, and "
        + "keep the quince against the wall until it has some roots.",
      "Agreed 👍", "花が咲くのが楽しみ",
    ]
    return ids.map {
      ChatMessage(id: $0, text: "\($0). \(lines[$0 % lines.count])", isMine: $0 % 2 == 0)
    }
  }
}

/// Messages that size themselves, with history that loads above without moving what is being read.
struct Conversation: Component {
  func render(_ hooks: Hooks) -> some Component {
    let messages = hooks.state(ChatMessage.history(170..<200))
    let isLoading = hooks.state(false)
    let draft = hooks.state("")
    let (oldest, newest) = (messages.value[0].id, messages.value[messages.value.count - 1])

    hooks.followEnd()
    hooks.onNearStart { isLoading.value = oldest > 0 }
    hooks.task(id: isLoading.value) {
      guard isLoading.value, (try? await Task.sleep(for: .milliseconds(300))) != nil else { return }
      messages.value.insert(contentsOf: ChatMessage.history(max(0, oldest - 30)..<oldest), at: 0)
      isLoading.value = false
    }
    hooks.task(id: newest.id) {
      guard newest.isMine, (try? await Task.sleep(for: .milliseconds(700))) != nil else { return }
      messages.value.append(
        ChatMessage(id: newest.id + 1, text: "You said: \(newest.text)", isMine: false))
    }

    return ListSection(
      "messages", header: oldest > 0 ? "Loading earlier messages…" : "The beginning",
      layout: .stack(spacing: 1)
    ) {
      Each(messages.value) { Bubble(message: $0) }
      TextInput("Message", text: draft.value, onChange: draft.setWithoutRendering) {
        guard !draft.value.isEmpty else { return }
        messages.value.append(ChatMessage(id: newest.id + 1, text: draft.value, isMine: true))
        draft.value = ""
      }
    }
  }
}

private struct Bubble: Element, Equatable {
  let message: ChatMessage

  var body: some Element {
    TextLabel(message.text)
      .foreground(Tint(red: 255, green: 255, blue: 255))
      .background(
        message.isMine ? Tint(red: 30, green: 95, blue: 170) : Tint(red: 68, green: 72, blue: 80)
      )
      .padding(Insets(horizontal: 1, vertical: 0))
      .width(max: .percent(75))
      .aligned(message.isMine ? .end : .start)
  }
}
