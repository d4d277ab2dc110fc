import Rowan

/// Writes one self-contained web page that shows a list's updates.
///
/// The page draws the list before and after each update from Rowan's own frames, marks each edit,
/// steps through the batches, and shows the component tree. Of many lazy rows it shows those that
/// are built or edited, and counts the rest.
@MainActor
public final class ListInspector {
  struct Entry {
    let old: ListLayout
    let new: ListLayout
    let changeset: Changeset
    var components: [MountedComponent] = []
    /// A recording must not build lazy rows: that would change the list, or run their closures
    /// against a later model.
    var buildsRows: Bool = false
  }

  /// How many updates are kept. Older ones drop out of the timeline.
  private static let capacity: Int = 50

  private var entries: [Entry] = []
  private var hidesValues: Bool = false

  /// Creates an inspector of the one step from `old` to `new`.
  ///
  /// - Complexity: That of the diff.
  public convenience init(
    from old: ListLayout, to new: ListLayout, options: DiffOptions = DiffOptions()
  ) {
    let changeset = Changeset(from: old.snapshot, to: new.snapshot, options: options)
    self.init(changeset, from: old, to: new)
  }

  /// Creates an inspector of one step, whose changeset you have made yourself.
  public init(_ changeset: Changeset, from old: ListLayout, to new: ListLayout) {
    entries = [Entry(old: old, new: new, changeset: changeset, buildsRows: true)]
  }

  /// Records the latest fifty updates of a driver from now on, such as that of a ``TestList``.
  ///
  /// - Complexity: O(*n*) for each update, to record the component tree.
  public init(recording driver: ListDriver) {
    entries = [
      Entry(
        old: driver.layout, new: driver.layout, changeset: Changeset(), components: driver.dump())
    ]
    driver.observeUpdates { [weak self, weak driver] update in
      guard let self, let driver, let last = entries.last else { return }
      let changeset = Changeset(from: last.new.snapshot, to: update.snapshot)
      let entry = Entry(
        old: last.new, new: update.layout, changeset: changeset, components: driver.dump())
      if entries.count == Self.capacity { entries.removeFirst() }
      entries.append(entry)
      if !hidesValues, driver.hasHadSecureField { hideValues() }
    }
  }

  /// A state may have held a password before its field was there.
  private func hideValues() {
    hidesValues = true
    for index in entries.indices {
      entries[index].components = entries[index].components.map(\.withoutValues)
    }
  }

  /// The page. It loads nothing, and shows users' text only as text.
  ///
  /// - Complexity: O(*n*) for each update.
  public func html(title: String = "Rowan inspector") -> String {
    let data = JSON.object(["title": .string(title), "updates": .array(entries.map(\.json))])
    return """
      <!DOCTYPE html>
      <html lang="en"><head><meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>Rowan inspector</title>
      <style>\(InspectorPage.style)</style></head>
      <body>\(InspectorPage.markup)
      <script type="application/json" id="data">\(data.text)</script>
      <script>"use strict";
      \(InspectorPage.pane)
      \(InspectorPage.script)</script></body></html>

      """
  }
}
