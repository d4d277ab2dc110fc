/// One built row of a `LazyRows`. It runs the closure as a component runs its render, so the hooks
/// and the models that the closure uses are the row's own.
///
/// Its `index` is that of its element. Nothing below it is in the document.
final class LazyRowNode: Instance {
  /// Whether the row is near the viewport, where its effects run. Else it has only been read.
  private(set) var isNear: Bool = false
  let key: Key
  private let ownTree: MountedTree
  private var deferredEffects: [Scheduler.Work] = []
  /// The one row that the content yields, as of the last time that was looked for.
  private var knownRecord: RowRecord?

  init(at index: Int, in rows: LazyRowsNode) {
    key = rows.source.data.key(at: index)
    ownTree = rows.tree
    super.init(at: rows.site.inside(rows, index: index))
    child = content(from: rows)._mount(at: rows.site.inside(self, identifiedBy: key))
  }

  private var rows: LazyRowsNode? { parent as? LazyRowsNode }

  /// The row. Content that yields anything else raises a diagnostic.
  var record: RowRecord {
    if let knownRecord { return knownRecord }
    let fragment = Fragment(child)
    let runs = fragment.head + fragment.passages.flatMap { $0.runs.elements() } + fragment.tail
    let count = runs.reduce(0) { $0 + $1.summary.rows }
    if count != 1 || !fragment.passages.isEmpty {
      report(fragment.passages.isEmpty ? "\(count) rows" : "a section")
    }
    let id = RowID(key: key, place: 0)
    let first = runs.first { $0.summary.rows > 0 }?[0].record
    let record = first?.id == id ? first : nil
    knownRecord = record ?? RowRecord(id: id, row: first?.row ?? .blank, isFromCollection: true)
    return self.record
  }

  private func report(_ yield: String) {
    let (owner, advice) =
      rows?.source.isHeading == true
      ? ("A header or a footer of a LazySections", "Put its elements in one Row.")
      : ("The content of a LazyRows", "Yield exactly one row, or use Each.")
    tree.log.add(
      Diagnostic(
        .notOneRow,
        "\(owner) yields \(yield) for the id \(key), so only its first row shows, or a blank one. "
          + advice))
  }

  // MARK: Rendering

  /// If a source has changed in place, this row's index may be another's by now.
  override func renderAgain() {
    guard let rows else { return }
    if rows.source.data.isReadable { render() } else { rows.rereadSource() }
  }

  func render() {
    guard let rows, let child else { return }
    content(from: rows)._update(child)
  }

  private func content(from rows: LazyRowsNode) -> any Component {
    let source = rows.source
    let scope = LazyRowScope(row: self)
    defer { scope.leave() }
    return rendering(rows.facts) { source.content(Int(index)) }
  }

  override func noteEditBelow() -> Bool {
    if knownRecord.take() != nil { rows?.publishLater() }
    return true
  }

  // MARK: Effects

  func addEffect(_ work: @escaping Scheduler.Work) {
    if isNear { tree.scheduler.addEffect(work) } else { deferredEffects.append(work) }
  }

  func bringNear() {
    isNear = true
    for work in exchange(&deferredEffects, with: []) { addEffect(work) }
  }

  override func sleep() {
    super.sleep()
    isNear = false
    deferredEffects = []
    knownRecord = nil
  }

  override func unmount(from tree: MountedTree) {
    super.unmount(from: tree)
    deferredEffects = []
  }

  override var tree: MountedTree { ownTree }
  override var lazyRow: LazyRowNode? { self }
  override var code: Int { rows?.source.statement ?? 0 }
  override var isInDocument: Bool { false }
  override var properties: String { "LazyRows row \(key)" }

  /// A lazy row is one row, whatever its content fills.
  override func resize(by change: Extent) {}

  override func checkInvariants() throws { try child?.checkInvariants() }
}
