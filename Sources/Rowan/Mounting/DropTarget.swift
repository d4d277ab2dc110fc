/// What a section does with a row that is dropped in it.
@MainActor
struct DropTarget {
  /// It takes the dropped row's id, and that of the row after it.
  enum Handler<ID> {
    case immediate(@MainActor (ID, ID?) -> Void)
    case awaited(@MainActor (ID, ID?) async -> Void)
  }

  private let idType: ObjectIdentifier
  private let hasID: (RowID) -> Bool
  private let content: any Component.Type
  /// The model that the section has asked for, in place of its own.
  private let namedModel: ObjectIdentifier?
  fileprivate let accepts: @MainActor (RowID, RowID?) -> Bool
  fileprivate let handler: Handler<RowID>

  init<ID: Hashable>(
    model: Any.Type?, content: any Component.Type,
    accepts: @escaping @MainActor (ID, ID?) -> Bool, handler: Handler<ID>
  ) {
    idType = ObjectIdentifier(ID.self)
    hasID = { $0.value(as: ID.self) != nil }
    self.content = content
    namedModel = model.map(ObjectIdentifier.init)
    self.accepts = { id, next in id.value(as: ID.self).map { accepts($0, next?.value()) } ?? false }
    switch handler {
    case .immediate(let drop):
      self.handler = .immediate { id, next in
        if let id = id.value(as: ID.self) { drop(id, next?.value()) }
      }
    case .awaited(let drop):
      self.handler = .awaited { id, next in
        if let id = id.value(as: ID.self) { await drop(id, next?.value()) }
      }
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
  fileprivate let target: DropTarget

  var handler: DropTarget.Handler<RowID> { target.handler }

  func accepts(_ id: RowID, before next: RowID?) -> Bool { target.accepts(id, next) }

  /// Whether a drop could name one of the section's rows as the next.
  func canName(_ row: RowRef) -> Bool { target.canName(row.id, in: section) && row.model == model }
}

extension RowRef {
  /// The type of the element that the row shows, even if `.id` has given the row another id.
  @MainActor var model: ObjectIdentifier {
    guard case .record(let record) = self else { return id.key.model }
    return (record.host as? _Node)?.collectionModel ?? id.key.model
  }
}

extension SectionRegistry {
  /// Nil unless the section takes a row with this id, of this model.
  func drop(of id: RowID, model: ObjectIdentifier, in section: SectionID) -> AcceptedDrop? {
    guard let node = node(named: section.name), let target = node.handlers?.value.dropTarget,
      target.canName(id, in: node), target.takes(model, in: node)
    else { return nil }
    return AcceptedDrop(section: node, model: model, target: target)
  }
}

/// What a section does when it is dragged among its siblings.
@MainActor
struct SectionReordering {
  let hasID: (Key) -> Bool
  /// It takes the section's id, and that of the one after it.
  let handler: @MainActor (Key, Key?) -> Void

  init<ID: Hashable>(_ handler: @escaping @MainActor (ID, ID?) -> Void) {
    hasID = { $0.id(as: ID.self) != nil }
    self.handler = { key, next in
      if let id = key.id(as: ID.self) { handler(id, next?.id(as: ID.self)) }
    }
  }
}
