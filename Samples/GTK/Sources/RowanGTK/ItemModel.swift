import CGtk
import Rowan

/// A `GListModel` of a snapshot's headers, rows and footers, which changesets keep up to date.
@MainActor
final class ItemModel {
  /// GTK keeps a row's widget for as long as its item is the same object.
  @MainActor
  private final class Item {
    nonisolated(unsafe) private var made: UnsafeMutableRawPointer?

    var object: UnsafeMutableRawPointer? {
      if made == nil {
        made = UnsafeMutableRawPointer(
          g_object_new_with_properties(g_object_get_type(), 0, nil, nil))
      }
      return made
    }

    deinit { made.map(g_object_unref) }
  }

  /// Before version 4.12, GTK has no sections, so headers and footers are items too.
  @MainActor
  private struct Section {
    let header: Item = Item()
    let footer: Item = Item()
    var rows: [Item]
  }

  let object: Object
  private(set) var snapshot: ListSnapshot = ListSnapshot()
  private var sections: [Section] = []
  private var items: [(item: Item, path: ItemPath)] = []

  init() {
    object = Object(g_object_new_with_properties(Self.type, 0, nil, nil))
    g_object_set_data(object.c(), "owner", Unmanaged.passUnretained(self).toOpaque())
  }

  func row(at position: Int) -> SnapshotRow? {
    items.indices.contains(position) ? snapshot[items[position].path] : nil
  }

  func position(of path: RowPath) -> Int? { items.firstIndex { $0.path == .row(path) } }

  func apply(_ update: ListUpdate) throws {
    snapshot = update.snapshot
    guard update.changeset.isStructural || !update.changeset.sections.updated.isEmpty else {
      return
    }
    for step in try update.changeset.steps(rowCounts: update.rowCounts) {
      if let edit = step.section {
        let section =
          edit.from.map { sections.remove(at: $0) }
          ?? Section(rows: (0..<step.insertedRowCount).map { _ in Item() })
        if let to = edit.to { sections.insert(section, at: to) }
      } else if let edit = step.row {
        let item = edit.from.map { sections[$0.section].rows.remove(at: $0.row) } ?? Item()
        if let to = edit.to { sections[to.section].rows.insert(item, at: to.row) }
      }
    }
    announce(flattened())
  }

  private func flattened() -> [(item: Item, path: ItemPath)] {
    sections.enumerated().flatMap { index, section in
      let ends = [(section.header, ItemPath.header(index)), (section.footer, .footer(index))]
        .map { snapshot[$0.1] == nil ? [] : [$0] }
      return ends[0]
        + section.rows.enumerated().map { ($1, .row(RowPath(section: index, row: $0))) } + ends[1]
    }
  }

  /// GTK has no signal for a move, but within one splice a row that returns keeps its widget.
  private func announce(_ new: [(item: Item, path: ItemPath)]) {
    let old = items
    let start = zip(old, new).prefix { $0.item === $1.item }.count
    let end = zip(old[start...].reversed(), new[start...].reversed()).prefix { $0.item === $1.item }
      .count
    items = new
    g_list_model_items_changed(
      object.c(), guint(start), guint(old.count - start - end), guint(new.count - start - end))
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
        MainActor.assumeIsolated { [owner = ItemModel.owner(of: model)] in guint(owner.items.count)
        }
      }
      table.pointee.get_item = { model, position in
        let address = MainActor.assumeIsolated { [owner = ItemModel.owner(of: model)] in
          UInt(bitPattern: owner.items.dropFirst(Int(position)).first?.item.object)
        }
        return UnsafeMutableRawPointer(bitPattern: address).flatMap(g_object_ref)
      }
    }
    g_type_add_interface_static(type, g_list_model_get_type(), &info)
    return type
  }()
}
