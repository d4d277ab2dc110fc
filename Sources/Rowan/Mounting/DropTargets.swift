/// What a section does with a row that is dropped in it.
@MainActor
struct DropTarget {
  private let idType: ObjectIdentifier
  private let hasID: (RowID) -> Bool
  private let content: any Component.Type
  /// The model that the section has asked for, in place of its own.
  private let namedModel: ObjectIdentifier?
  /// Takes the dropped row's id, and that of the row after it.
  let drop: @MainActor (RowID, RowID?) -> Void

  init<ID: Hashable>(
    model: Any.Type?, content: any Component.Type, _ handler: @escaping @MainActor (ID, ID?) -> Void
  ) {
    idType = ObjectIdentifier(ID.self)
    hasID = { $0.value(as: ID.self) != nil }
    self.content = content
    namedModel = model.map(ObjectIdentifier.init)
    drop = { id, next in
      if let id = id.value(as: ID.self) { handler(id, next?.value()) }
    }
  }

  /// A row with no id of its own, such as an "Add" button in one of a board's columns, takes that of the
  /// element around its section. It is none of the section's content, whatever the type of that id.
  fileprivate func canName(_ id: RowID, in section: SectionNode) -> Bool {
    id.key !== section.site.key && hasID(id)
  }

  /// A section that has no collection takes rows that are nothing but an id.
  fileprivate func takes(_ model: ObjectIdentifier, in section: SectionNode) -> Bool {
    if let namedModel { return model == namedModel }
    var models = SectionModels()
    models.add(declaredBy: content)
    section.forEachChild { $0.addModels(to: &models) }
    return models.all.isEmpty ? model == idType : models.all.contains(model)
  }
}

/// A section that takes the rows of one model.
@MainActor
struct AcceptedDrop {
  fileprivate let section: SectionNode
  fileprivate let model: ObjectIdentifier
  let target: DropTarget

  /// Whether a drop could name one of the section's rows as the next.
  func canName(_ row: RowRef) -> Bool { target.canName(row.id, in: section) && row.model == model }
}

extension RowRef {
  /// The type of the element that the row shows, even if `.id` has given the row another id.
  @MainActor var model: ObjectIdentifier {
    guard case .record(let record) = self else { return id.key.model }
    return (record.host as? _Node)?.listedModel ?? id.key.model
  }
}

/// The sections of one list that take drops, by name, which all the flat parts of a section share.
///
/// They are no part of a snapshot, since a handler never makes anything count as changed.
@MainActor
final class DropTargets: TreeService {
  private var sections: [Key: SectionNode] = [:]

  init(tree: MountedTree) {}

  /// Nil unless the section takes a row with this id, of this model.
  func drop(of id: RowID, model: ObjectIdentifier, in section: SectionID) -> AcceptedDrop? {
    guard let node = sections[section.name], let target = node.dropTarget,
      target.canName(id, in: node), target.takes(model, in: node)
    else { return nil }
    return AcceptedDrop(section: node, model: model, target: target)
  }

  func add(_ node: SectionNode, named name: Key) { sections[name] = node }

  /// A section that moves in the tree may be mounted in its new place before it leaves the old.
  func remove(_ node: SectionNode, named name: Key) {
    if sections[name] === node { sections[name] = nil }
  }
}
