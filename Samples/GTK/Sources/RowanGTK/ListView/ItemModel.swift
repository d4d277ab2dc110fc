import CGtk
import Rowan

/// A `GListModel` of a snapshot's headers, rows and footers, which changesets keep up to date.
///
/// GTK keeps a row's widget for as long as its item is the same object. So the model has an object
/// for each item that GTK holds, and none for the others.
@MainActor
final class ItemModel {
  let object: Object
  private var positions: Positions = Positions(ListSnapshot())
  private var items: [ItemPath: Object] = [:]

  init() {
    object = Object(g_object_new_with_properties(Self.type, 0, nil, nil))
    g_object_set_data(object.c(), "owner", Unmanaged.passUnretained(self).toOpaque())
  }

  func row(at position: Int) -> SnapshotRow? {
    positions.path(at: position).flatMap { positions.snapshot[$0] }
  }

  func position(of path: RowPath) -> Int { positions.position(of: .row(path)) }

  func apply(_ changeset: Changeset, reaching snapshot: ListSnapshot) {
    let old = positions
    positions = Positions(snapshot)
    guard changeset.isStructural || !changeset.sections.updated.isEmpty else { return }
    releaseUnusedItems()
    let held = items
    items = [:]
    for (path, item) in held {
      if let new = changeset.newPath(of: path), snapshot[new] != nil {
        items[new] = item
      } else {
        g_object_unref(item.raw)
      }
    }

    // GTK has no signal for a move, but within one splice a row that returns keeps its widget.
    let same = positions.sameEnds(after: changeset, from: old)
    let ends = same.start + same.end
    g_list_model_items_changed(
      object.c(), guint(same.start), guint(old.count - ends), guint(positions.count - ends))
  }

  private func item(at position: Int) -> Object? {
    guard let path = positions.path(at: position) else { return nil }
    if let item = items[path] { return item }
    if items.count.isMultiple(of: 1_024) { releaseUnusedItems() }
    items[path] = Object(g_object_new_with_properties(g_object_get_type(), 0, nil, nil))
    return items[path]
  }

  private func releaseUnusedItems() {
    for (path, item) in items
    where (item.c() as UnsafeMutablePointer<GObject>).pointee.ref_count == 1 {
      items[path] = nil
      g_object_unref(item.raw)
    }
  }

  // MARK: The GObject type

  private nonisolated static func owner(of model: OpaquePointer?) -> ItemModel {
    Unmanaged.fromOpaque(g_object_get_data(UnsafeMutablePointer(model), "owner"))
      .takeUnretainedValue()
  }

  private static let type: GType = {
    let type = g_type_register_static_simple(
      g_object_get_type(), "RowanItemModel", guint(MemoryLayout<GObjectClass>.size), nil,
      guint(MemoryLayout<GObject>.size), nil, GTypeFlags(rawValue: 0))
    var info = GInterfaceInfo()
    info.interface_init = { table, _ in
      guard let table = table?.assumingMemoryBound(to: GListModelInterface.self) else { return }
      table.pointee.get_item_type = { _ in g_object_get_type() }
      table.pointee.get_n_items = { model in
        MainActor.assumeIsolated { [owner = ItemModel.owner(of: model)] in
          guint(owner.positions.count)
        }
      }
      table.pointee.get_item = { model, position in
        let address = MainActor.assumeIsolated { [owner = ItemModel.owner(of: model)] in
          UInt(bitPattern: owner.item(at: Int(position))?.raw)
        }
        return UnsafeMutableRawPointer(bitPattern: address).flatMap(g_object_ref)
      }
    }
    g_type_add_interface_static(type, g_list_model_get_type(), &info)
    return type
  }()
}
