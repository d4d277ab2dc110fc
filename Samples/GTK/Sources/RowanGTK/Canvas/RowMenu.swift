import CGtk
import Rowan

/// A row's actions, in a menu at the pointer.
@MainActor
enum RowMenu {
  static func open(
    for row: SnapshotRow, driver: ListDriver, at point: (x: Double, y: Double), in parent: Object
  ) {
    let popover = Object(gtk_popover_new())
    let list = Object(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0))
    for action in row.actions {
      let button = Object(gtk_button_new_with_label(action.title))
      gtk_button_set_has_frame(button.c(), 0)
      button.on("clicked") { [weak driver] _ in
        gtk_popover_popdown(popover.c())
        driver?.perform(action, in: row)
      }
      gtk_box_append(list.c(), button.c())
    }
    var place = GdkRectangle(x: Int32(point.x), y: Int32(point.y), width: 1, height: 1)
    gtk_popover_set_child(popover.c(), list.c())
    gtk_popover_set_pointing_to(popover.c(), &place)
    gtk_widget_set_parent(popover.c(), parent.c())
    // Its button is still at work when it closes.
    popover.on("closed") { _ in
      beforeNextFrame(of: parent) { _ in gtk_widget_unparent(popover.c()) }
    }
    gtk_popover_popup(popover.c())
  }
}
