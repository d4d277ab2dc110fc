/// An event first renders what is pending, even while the view is busy with an update. It then reaches the handler
/// of that render, whichever snapshot `row` came from. One for what has been deleted or disabled is ignored.
/// Each costs O(log *n*), plus the edits since.
extension ListDriver {
  /// Passes on what the user did to a control, unless that is disabled.
  ///
  /// If the event changes what the control shows, the next update counts its row as updated, even
  /// if the model refuses the value. Showing that row again is all that a renderer need do.
  public func send(_ event: ElementEvent, to element: ElementID, in row: SnapshotRow) {
    if case .focus(let isFocused) = event.payload {
      return noteFocus(isFocused, on: element, in: row)
    }
    guard let (latest, leaf) = control(element, in: row) else { return }
    guard leaf.element.takesFocus else {
      return performAction(on: latest) { deliver(event.payload, to: leaf, in: latest) }
    }
    presenter?.closeSwipe()
    setFocus(ListFocus(path: latest.path, element: element))
    // The handlers that have heard of the focus may have changed the row.
    guard let (focused, field) = control(element, in: row) else { return }
    // This comes before the handler, so that a move which that asks for counts.
    if event == .submit, let key = field.element.style.returnKey, key != .send {
      tree.requests.add { $0.focus = key == .next ? .next : .clear }
    }
    deliver(event.payload, to: field, in: focused)
  }

  /// Passes on that the user chose a row.
  public func select(_ row: SnapshotRow) {
    guard let row = receiver(row) else { return }
    let handler = row.record.row.options?.value.onSelect
    performAction(on: row) { handler?() }
  }

  /// Passes on that the user chose one of a row's actions, or of those for a screen reader.
  public func perform(_ action: RowAction, in row: SnapshotRow) {
    guard let row = receiver(row) else { return }
    switch action.source {
    case .move(let move): return perform(move, on: row)
    case .element(let element, let event): return send(event, to: element, in: row)
    case .handler: break
    }
    guard let options = row.record.row.options?.value,
      let index = options.look.actions.firstIndex(of: action)
    else {
      if snapshot[row.path]?.actions.contains(action) != true {
        reportMissing("the action \"\(action.title)\" of \(row.path)", row)
      }
      return
    }
    performAction(on: row, options.actionHandlers[index])
  }

  /// Runs a handler. If that changes anything, the row keeps its place in the update.
  private func performAction(on row: SnapshotRow, _ handler: @MainActor () -> Void) {
    if !row.path.isFixed {
      interaction.focus.isAnchored = false
      endAnimatedScrolls()
    }
    interaction.tappedItem = row.path
    presenter?.closeSwipe()
    handler()
    if !hasChanges { interaction.tappedItem = nil }
  }

  private func deliver(
    _ event: ElementEvent.Payload, to leaf: ElementBoxes.Leaf, in row: SnapshotRow
  ) {
    let element = leaf.element.id

    if case .value(let value) = event, leaf.element.nativeControl?.holding(value.base) == nil {
      return report(value.base, sentTo: leaf.element, in: row)
    }
    guard leaf.element.isChanged(by: event) else {
      leaf.handler?(event)
      return
    }

    interaction.input.add(event, to: element, in: row)
    viewports.showInput(interaction.input.shown)
    if element.kind == .textArea || element.kind == .native {
      interaction.input.resized.insert(row.path)
      setNeedsUpdate()
    }
    tree.scheduler.silentWrite = nil
    leaf.handler?(event)
    if let write = tree.scheduler.silentWrite.take() {
      interaction.input.accept(element, at: row.path, by: write)
    } else {
      tree.scheduler.noteChange()
    }
  }

  /// What the controls of a row show now that no render has said.
  func pendingInput(of row: SnapshotRow) -> RowInput {
    snapshot.input.isEmpty ? [:] : current(row)?.input ?? [:]
  }

  /// The gate that every event passes: the row as the latest render has it, unless that has removed or disabled it.
  ///
  /// Only an event for what the view should no longer show is misuse.
  func receiver(_ row: SnapshotRow) -> SnapshotRow? {
    tree.latest.catchUp()
    guard let shown = current(row) else {
      reportMissing("\(row.path)", row)
      return nil
    }
    return tree.latest.item(at: shown.path, in: snapshot).flatMap { $0.isEnabled ? $0 : nil }
  }

  private func control(_ element: ElementID, in row: SnapshotRow) -> (
    SnapshotRow, ElementBoxes.Leaf
  )? {
    guard let row = receiver(row) else { return nil }
    let leaves = row.record.expansion(input: row.input).leaves
    if let leaf = leaves.first(where: { $0.element.id == element }) {
      return leaf.element.style.isEnabled ? (row, leaf) : nil
    }
    if snapshot[row.path]?.elements.contains(where: { $0.id == element }) != true {
      reportMissing("a \(element.kind) of \(row.path)", row)
    }
    return nil
  }

  private func report(_ value: Any, sentTo element: ResolvedElement, in row: SnapshotRow) {
    let name = element.native.map { "\(type(of: $0))" } ?? "\(element.kind)"
    let message =
      "A \(type(of: value)) was sent to the \(name) of \(row.path), and was ignored. "
      + "Send a value only to a NativeControl, and of its own Value type."
    tree.log.add(Diagnostic(.wrongValue, message))
    announceDiagnostics()
  }

  private func reportMissing(_ target: String, _ row: SnapshotRow) {
    tree.log.add(
      Diagnostic(
        .missingRow,
        "An event came for \(target), id \(row.id), after it had gone, and was ignored. Stop "
          + "sending events from a view once its row is removed."))
    announceDiagnostics()
  }
}
