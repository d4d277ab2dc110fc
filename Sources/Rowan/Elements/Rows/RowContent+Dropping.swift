extension RowContent {
  /// Lets the user drop a `reorderable` row of a model into this one, as a file into a folder.
  ///
  /// The row is highlighted while another is held over it. No row is dropped into itself, nor a node of a
  /// ``LazyOutline`` into one that is inside it.
  ///
  /// - Parameters:
  ///   - model: The type of the elements whose rows it takes.
  ///   - accepts: Whether it takes the row with this id.
  ///   - handler: Gets that id at the drop.
  @MainActor public func onDropInto<Model: Identifiable>(
    of model: Model.Type, accepts: @escaping @MainActor (Model.ID) -> Bool = { _ in true },
    _ handler: @escaping @MainActor (Model.ID) -> Void
  ) -> Row {
    onDropInto(of: model, id: Model.ID.self, accepts: accepts, handler)
  }

  /// Does the same for a model that is not `Identifiable`, given the type of its rows' ids.
  @MainActor public func onDropInto<ID: Hashable>(
    of model: Any.Type, id: ID.Type, accepts: @escaping @MainActor (ID) -> Bool = { _ in true },
    _ handler: @escaping @MainActor (ID) -> Void
  ) -> Row {
    let target = RowDropTarget(model: ObjectIdentifier(model)) { row in
      row.value(as: ID.self).map { accepts($0) } ?? false
    } drop: { row in
      if let id = row.value(as: ID.self) { handler(id) }
    }
    return withOptions { $0.dropTargets.append(target) }
  }
}

/// What a row does with another that is dropped into it.
struct RowDropTarget {
  let model: ObjectIdentifier
  let accepts: @MainActor (RowID) -> Bool
  let drop: @MainActor (RowID) -> Void
}
