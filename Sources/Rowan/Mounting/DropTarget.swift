/// What a section or an outline does with a row that is dropped in it.
@MainActor
struct DropTarget {
  /// It takes the dropped row's id, that of its parent in an outline, and that of the row after it.
  enum Handler<ID> {
    case immediate(@MainActor (ID, ID?, ID?) -> Void)
    case awaited(@MainActor (ID, ID?, ID?) async -> Void)
  }

  private let idType: ObjectIdentifier
  fileprivate let hasID: (RowID) -> Bool
  private let content: any Component.Type
  /// The model that the section has asked for, in place of its own.
  private let namedModel: ObjectIdentifier?
  fileprivate let accepts: @MainActor (RowID, RowID?, RowID?) -> Bool
  fileprivate let handler: Handler<RowID>

  init<ID: Hashable>(
    model: Any.Type?, content: any Component.Type,
    accepts: @escaping @MainActor (ID, ID?, ID?) -> Bool, handler: Handler<ID>
  ) {
    idType = ObjectIdentifier(ID.self)
    hasID = { $0.value(as: ID.self) != nil }
    self.content = content
    namedModel = model.map(ObjectIdentifier.init)
    self.accepts = { id, parent, next in
      id.value(as: ID.self).map { accepts($0, parent?.value(), next?.value()) } ?? false
    }
    switch handler {
    case .immediate(let drop):
      self.handler = .immediate { id, parent, next in
        if let id = id.value(as: ID.self) { drop(id, parent?.value(), next?.value()) }
      }
    case .awaited(let drop):
      self.handler = .awaited { id, parent, next in
        if let id = id.value(as: ID.self) { await drop(id, parent?.value(), next?.value()) }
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

/// What an outline does with a node that is dropped in it.
struct OutlineDrop {
  let target: DropTarget
  /// How far each level lies past the one around it. Nil is the renderer's own.
  let indent: Double?
}

/// A section or an outline that takes the rows of one model.
@MainActor
struct AcceptedDrop {
  fileprivate let target: DropTarget
  /// Whether a drop could name one of the section's rows as the next.
  let canName: (RowRef) -> Bool
  /// Nil unless a drop names a parent too.
  var outline: OutlineDrop?

  var handler: DropTarget.Handler<RowID> { target.handler }

  func accepts(_ id: RowID, in parent: RowID?, before next: RowID?) -> Bool {
    target.accepts(id, parent, next)
  }
}

extension RowRef {
  /// The type of the element that the row shows, even if `.id` has given the row another id.
  @MainActor var model: ObjectIdentifier {
    guard case .record(let record) = self else { return id.key.model }
    return (record.host as? _Node)?.collectionModel ?? id.key.model
  }
}

extension SectionRegistry {
  /// Nil unless a flat section takes a row with this id, of this model. An outline there comes before the section.
  func drop(of id: RowID, model: ObjectIdentifier, in section: SectionRecord) -> AcceptedDrop? {
    if let drop = outlineDrop(of: id, model: model, among: section.rows) { return drop }
    guard let node = node(named: section.id.name), let target = node.handlers?.value.dropTarget,
      target.canName(id, in: node), target.takes(model, in: node)
    else { return nil }
    return AcceptedDrop(target: target) { target.canName($0.id, in: node) && $0.model == model }
  }

  private func outlineDrop(of id: RowID, model: ObjectIdentifier, among rows: RowList)
    -> AcceptedDrop?
  {
    guard !outlineDrops.isEmpty else { return nil }
    var found: AcceptedDrop?
    rows.runs.forEachLazySlice { slice, _ in
      let series = slice.run.series
      guard found == nil, slice.run.data.model == model, let drop = outlineDrops[series],
        drop.target.hasID(id)
      else { return }
      found = AcceptedDrop(
        target: drop.target,
        canName: { if case .lazy(let run, _) = $0 { run.series == series } else { false } },
        outline: drop)
    }
    return found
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
