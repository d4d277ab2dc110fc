import Rowan

struct Chore: Identifiable, Equatable {
  let id: Int
  var title: String
  var isDone: Bool = false
}

/// A to-do list whose state is in hooks.
struct ChoreList: Component {
  var initial: [String] = [
    "Sweep the porch", "Water the ferns 🌿", "Oil the gate", "Post the letters",
  ]

  func render(_ hooks: Hooks) -> some Component {
    let chores = hooks.state(initial.enumerated().map { Chore(id: $0 + 1, title: $1) })
    let nextID = hooks.ref(initial.count + 1)
    let draft = hooks.state("")

    TextInput("New chore", text: draft.value) {
      draft.value = $0
    } onSubmit: {
      guard !draft.value.isEmpty else { return }
      chores.value.append(Chore(id: nextID.value, title: draft.value))
      nextID.value += 1
      draft.value = ""
    }
    // A chore has the same id in both sections, so completing it is a move.
    ListSection("open", header: "Open") {
      Each(chores.value.filter { !$0.isDone }) { ChoreRow(chore: $0, chores: chores) }
    }
    ListSection("done", header: "Done") {
      Each(chores.value.filter(\.isDone)) { ChoreRow(chore: $0, chores: chores) }
    }
  }
}

/// Being `Equatable`, it renders only when its own chore or state changes.
private struct ChoreRow: Component, Equatable {
  let chore: Chore
  let chores: StateRef<[Chore]>

  func render(_ hooks: Hooks) -> some Component {
    let isEditing = hooks.state(false)
    Row {
      if isEditing.value {
        TextInput("Title", text: chore.title) { title in
          change { $0.title = title }
        } onSubmit: {
          isEditing.value = false
        }
      } else {
        Switch(isOn: chore.isDone) { isDone in change { $0.isDone = isDone } }.accessibilityLabel(
          "Done")
        TextLabel(chore.title).grow().foreground(chore.isDone ? .secondary : nil)
        PushButton("Edit") { isEditing.value = true }
      }
    }
    .action("Delete", isDestructive: true) { chores.value.removeAll { $0.id == chore.id } }
  }

  private func change(_ edit: (inout Chore) -> Void) {
    if let index = chores.value.firstIndex(where: { $0.id == chore.id }) {
      edit(&chores.value[index])
    }
  }
}
