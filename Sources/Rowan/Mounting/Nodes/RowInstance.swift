/// A node whose row, header or footer a ``RowComponent`` may render.
@MainActor
protocol RowInstanceOwner: _Node {
  /// The instance has rendered by itself.
  func takeRow(of instance: RowInstance)
}

/// A mounted ``RowComponent``. It fills none of the document, and gives its row to its parent instead.
///
/// Its child is the instance of the component that it renders in turn, if it does.
final class RowInstance: Instance, RowInstanceOwner {
  private var component: any RowComponent
  /// The row that stands for the component, which has the modifiers from outside.
  private var given: Row
  private var own: Row = .blank
  private let ownTree: MountedTree

  /// Returns the instance that renders a row from now on, which is nil for a plain row.
  static func rendering(
    _ row: Row, replacing old: RowInstance?, under parent: _Node, index: Int = 0
  ) -> RowInstance? {
    let component = row.options?.value.pending?.component
    if let old, let component, type(of: component) == old.componentType {
      old.update(to: component, given: row)
      return old
    }
    old?.unmount(from: parent.tree)
    guard let component else { return nil }
    guard parent.depth < DepthGuard.limit else {
      parent.tree.depthGuard.report("\(type(of: component))")
      return nil
    }
    return RowInstance(component, given: row, under: parent, index: index)
  }

  private init(_ component: any RowComponent, given: Row, under parent: _Node, index: Int) {
    self.component = component
    self.given = given
    ownTree = parent.tree
    super.init(under: parent, index: index)
    render()
  }

  var row: Row { given.modifying(own) }
  /// The instance that has made the row's elements.
  var innermost: RowInstance { (child as? RowInstance)?.innermost ?? self }

  private func update(to new: any RowComponent, given: Row) {
    self.given = given
    guard needsRender || !new.isEqual(to: component, in: tree) else { return }
    component = new
    render()
  }

  private func render() {
    let rendered = component.render(in: self)
    let inner = Self.rendering(rendered, replacing: child as? RowInstance, under: self)
    child = inner
    keepAlive(exchange(&own, with: inner?.row ?? rendered))
  }

  override func renderAgain() {
    render()
    (parent as? any RowInstanceOwner)?.takeRow(of: self)
  }

  func takeRow(of instance: RowInstance) {
    keepAlive(exchange(&own, with: instance.row))
    (parent as? any RowInstanceOwner)?.takeRow(of: self)
  }

  override func sleep() {
    super.sleep()
    own = .blank
  }

  override var tree: MountedTree { ownTree }
  override var componentType: (any Any.Type)? { type(of: component) }
  override var properties: String { "\(component)" }
}

extension RowComponent {
  fileprivate func isEqual(to other: any RowComponent, in tree: MountedTree) -> Bool {
    (other as? Self).map { tree.traits(of: Self.self).comparer.isEqual($0, self) } ?? false
  }

  fileprivate func render(in instance: RowInstance) -> Row {
    instance.rendering(instance.tree.traits(of: Self.self).facts) {
      render(Hooks(instance: instance))
    }
  }
}
