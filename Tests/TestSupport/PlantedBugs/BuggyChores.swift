import Rowan

struct BuggyChores: Component {
  struct Chore: Identifiable, Equatable {
    let id: Int
    var title: String
    var isDone: Bool = false
  }

  let bug: PlantedBug?

  func render(_ hooks: Hooks) -> some Component {
    let chores = hooks.state(
      ["Sweep", "Water", "Oil", "Post"].enumerated().map { Chore(id: $0 + 1, title: $1) })
    let (lastID, draft) = (hooks.ref(4), hooks.state(""))
    let (deleted, edited) = (hooks.state(Int?.none), hooks.state(Set<Int>()))
    TextInput("New chore", text: draft.value) {
      draft.value = $0
    } onSubmit: {
      guard bug == .blankTitle ? !draft.value.isEmpty : draft.value.contains(where: { $0 != " " })
      else { return }
      lastID.value += 1
      let id = bug == .repeatedID ? chores.value.count + 1 : lastID.value
      chores.value.append(Chore(id: id, title: draft.value))
      draft.value = ""
    }
    Each(
      Array(chores.value.enumerated()), id: { bug == .stateByPosition ? $0.offset : $0.element.id }
    ) { index, chore in
      let (firstIndex, isEditing) = (hooks.state(index), hooks.state(false))
      Row {
        Switch(isOn: chore.isDone) { chores.value[index].isDone = $0 }
        TextLabel(chore.title.allSatisfy { $0 == " " } ? "FAULT" : chore.title)
        if chore.id == deleted.value && bug != .repeatedID { TextLabel("FAULT") }
        if isEditing.value != edited.value.contains(chore.id) && bug != .repeatedID {
          TextLabel("FAULT")
        }
        PushButton(isEditing.value ? "Save" : "Edit") {
          isEditing.value.toggle()
          edited.value.formSymmetricDifference([chore.id])
        }
      }
      .action("Delete") {
        deleted.value = chore.id
        chores.value.remove(
          at: bug == .staleIndex ? min(firstIndex.value, chores.value.count - 1) : index)
      }
    }
  }
}
