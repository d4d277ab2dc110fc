import Rowan

/// One screen with every feature that a gesture can reach, for exploring.
///
/// It shows the word FAULT whenever two of its parts disagree.
package struct MixedScreen: Component {
  private struct Note: Identifiable, Equatable {
    let id: Int
    var text: String = "note"
    var shelf: Int
    var isStarred: Bool = false
  }

  private struct Dial: NativeControl {
    var value: Int
    var takesFocus: Bool { true }

    func value(after steps: Int) -> Int? { min(max(1, value + steps), 10) }
  }

  private static let layouts: [SectionLayout] = [
    .stack(), .grid(columns: 2, spacing: 1), .masonry(columns: 3), .carousel(itemWidth: 24),
    .carousel(itemWidth: .ratio(0.5), snaps: true), .carousel(itemWidth: 24, lines: 2),
    .flow(spacing: 1), .justified(lineHeight: 6, spacing: 1), .custom(Mosaic()),
  ]

  private static let layoutNames: [String] = [
    "List", "Grid", "Wall", "Strip", "Pages", "Columns", "Chips", "Roll", "Mosaic",
  ]

  package init() {}

  package func render(_ hooks: Hooks) -> some Component {
    let notes = hooks.state(RowArray((0..<24).map { Note(id: $0, shelf: $0 % 3) }))
    let lastID = hooks.ref(23)
    let shelves = hooks.state([0, 1, 2])
    let draft = hooks.state("")
    let logLines = hooks.state(0..<30)
    let appeared = hooks.ref(Set<Int>())
    let hasFault = hooks.state(false)
    let add: @MainActor (String) -> Int = { text in
      lastID.value += 1
      notes.modify { $0.insert(Note(id: lastID.value, text: text, shelf: lastID.value % 3), at: 0) }
      return lastID.value
    }
    hooks.onRefresh {
      if (try? await ListClock.sleep(for: .seconds(1))) != nil { _ = add("fetched") }
    }
    let snaps = hooks.state(false)
    if snaps.value { hooks.snapToRows() }
    hooks.onNearEnd { logLines.value = 0..<min(300, logLines.value.count + 30) }

    if hasFault.value { TextLabel("FAULT") }
    ListBar(draft.value.count > 2 ? .bottom : .top) {
      TextInput("New note", text: draft.value) {
        draft.value = $0
      } onSubmit: {
        _ = add(draft.value)
        draft.value = ""
      }
      .returnKey(.next)
    }
    if logLines.value.count > 30 {
      ListOverlay(.bottomTrailing) {
        Dial(value: logLines.value.count / 30).onChange { logLines.value = 0..<$0 * 30 }
      }
    }
    Each(shelves.value, id: { "shelf \($0)" }) { shelf in
      self.shelf(shelf, notes: notes, hooks).onReorder(of: String.self) { id, next in
        var order = shelves.value.filter { "shelf \($0)" != id }
        order.insert(shelf, at: order.firstIndex { "shelf \($0)" == next } ?? order.count)
        shelves.value = order
      }
    }
    MixedArchive()
    ListSection("log", header: "Log") {
      LazyRows(logLines.value, id: { "line \($0)" }) { line in
        TextLabel("line \(line)")
          .onAppear { if !appeared.value.insert(line).inserted { hasFault.value = true } }
          .onDisappear { if appeared.value.remove(line) == nil { hasFault.value = true } }
      }
      Spinner().scrollAnchor(false).rowHeight(.viewport(0.25))
    }
    .footer {
      PushButton("Back to the top") { hooks.scroller.scrollToStart(animated: true) }
      Switch(isOn: snaps.value) { snaps.value = $0 }
    }
  }

  private func shelf(_ shelf: Int, notes: StateRef<RowArray<Note>>, _ hooks: Hooks)
    -> ListSection<some Component>
  {
    let layout = hooks.state(shelf)
    let isFolded = hooks.state(false)
    let own = isFolded.value ? [] : notes.value.filter { $0.shelf == shelf }
    return ListSection(layout: Self.layouts[layout.value]) {
      if shelf == 0 {
        Each(own) { NoteRow(note: $0, notes: notes) }
      } else {
        LazyRows(own) { NoteRow(note: $0, notes: notes) }
      }
    }
    .header {
      Switch(isOn: isFolded.value) { isFolded.value = $0 }
      ChoiceMenu(Self.layoutNames, selection: layout.value) {
        layout.value = $0
      }
      PushButton("Reverse") { notes.value = RowArray(notes.value.reversed()) }
      PushButton("Last") {
        guard let last = own.last else { return }
        if !(3...5).contains(layout.value) {
          hooks.scroller.scroll(to: last.id)
        } else {
          hooks.scroller.scroll(section: "shelf \(shelf)", to: last.id, animated: true)
        }
      }
    }
    .footer { TextLabel("\(own.count) notes").onTap { isFolded.value.toggle() } }
    .stickyHeader(shelf != 1)
    .stickyFooter(shelf != 2)
    .indexTitle(isFolded.value ? nil : "\(shelf)")
    .onDrop(of: Int.self, accepts: { _, next in next != 7 }) { id, next in
      if shelf == 1 { try? await ListClock.sleep(for: .seconds(1)) }
      notes.modify { notes in
        guard let index = notes.firstIndex(where: { $0.id == id }) else { return }
        var note = notes.remove(at: index)
        note.shelf = shelf
        notes.insert(note, at: notes.firstIndex { $0.id == next } ?? notes.count)
      }
    }
  }

  private struct NoteRow: Component, Equatable {
    let note: Note
    let notes: StateRef<RowArray<Note>>

    func render(_ hooks: Hooks) -> some Component {
      let isOpen = hooks.rowState(false)
      let rating = hooks.rowState(0.0)
      hooks.task(id: note.isStarred) { try? await ListClock.sleep(for: .seconds(1)) }
      Stack {
        TextLabel(note.text).lineLimit(4).bold(note.isStarred)
        if isOpen.value {
          TextArea("Text", text: note.text) { text in change { $0.text = text } }
          ValueSlider(value: rating.value, in: 0...5) { rating.value = $0 }
          ValueStepper(value: rating.value, in: 0...5) { rating.value = $0 }
        }
      }
      .onSelect {
        isOpen.value.toggle()
        if isOpen.value { hooks.focus.move(to: note.id) }
      }
      .rowWidth(note.isStarred ? .fill : 14)
      .reorderable()
      .onDropInto(of: Note.self, accepts: { _ in note.isStarred }) { id in
        notes.modify { $0.removeAll { $0.id == id } }
      }
      .action("Star") { change { $0.isStarred.toggle() } }
      .action("Next shelf") { change { $0.shelf = ($0.shelf + 1) % 3 } }
      .action("Delete") { notes.modify { $0.removeAll { $0.id == note.id } } }
    }

    private func change(_ edit: (inout Note) -> Void) {
      notes.modify { notes in
        if let index = notes.firstIndex(where: { $0.id == note.id }) { edit(&notes[index]) }
      }
    }
  }
}
