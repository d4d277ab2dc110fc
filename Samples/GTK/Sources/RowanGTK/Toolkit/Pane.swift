import CGtk
import Rowan

/// A widget that puts each child exactly at a frame, and asks for no room itself.
@MainActor
final class Pane {
  let widget: Object
  /// Called while GTK lays the pane out, when nothing may change yet.
  var onAllocate: @MainActor () -> Void = {}
  private var frames: [Object: Frame] = [:]
  private var lastPlaced: Object?

  init(clips: Bool = false, role: GtkAccessibleRole = GTK_ACCESSIBLE_ROLE_GROUP) {
    // A box would pass the focus straight on to its children.
    widget = Object(gtk_fixed_get_type(), role: role)
    g_object_ref_sink(widget.raw)
    g_object_set_data(widget.c(), "pane", Unmanaged.passUnretained(self).toOpaque())
    gtk_widget_set_overflow(widget.c(), clips ? GTK_OVERFLOW_HIDDEN : GTK_OVERFLOW_VISIBLE)
    let layout = gtk_custom_layout_new(
      nil,
      { _, _, _, least, natural, _, _ in
        least?.pointee = 0
        natural?.pointee = 0
      },
      { widget, _, _, _ in
        guard let data = g_object_get_data(UnsafeMutablePointer(OpaquePointer(widget)), "pane")
        else { return }
        let pane = Unmanaged<Pane>.fromOpaque(data).takeUnretainedValue()
        MainActor.assumeIsolated { pane.allocate() }
      })
    gtk_widget_set_layout_manager(widget.c(), layout)
  }

  deinit {
    g_object_set_data(UnsafeMutablePointer(OpaquePointer(widget.raw)), "pane", nil)
    g_object_unref(widget.raw)
  }

  var size: Dimensions {
    Dimensions(
      width: Double(gtk_widget_get_width(widget.c())),
      height: Double(gtk_widget_get_height(widget.c())))
  }

  /// Shows just the children that `body` places, each over the one before. The others stay, hidden.
  func arrange(_ body: () -> Void) {
    let old = frames
    frames = [:]
    lastPlaced = nil
    body()
    for child in old.keys where frames[child] == nil { child.setVisible(false) }
    if frames != old { gtk_widget_queue_allocate(widget.c()) }
  }

  func place(_ child: Object, at frame: Frame) {
    let previous = gtk_widget_get_prev_sibling(child.c()).map { Object($0) }
    if gtk_widget_get_parent(child.c()) == nil || previous != lastPlaced {
      gtk_widget_insert_after(child.c(), widget.c(), lastPlaced?.c())
    }
    child.setVisible(true)
    frames[child] = frame
    lastPlaced = child
  }

  private func allocate() {
    for (child, frame) in frames {
      // GTK must have measured a widget, and takes no less than its least size.
      var (width, height): (Int32, Int32) = (0, 0)
      gtk_widget_measure(child.c(), GTK_ORIENTATION_HORIZONTAL, -1, &width, nil, nil, nil)
      width = max(width, Int32(frame.width.rounded()))
      gtk_widget_measure(child.c(), GTK_ORIENTATION_VERTICAL, width, &height, nil, nil, nil)
      var place = GtkAllocation(
        x: Int32(clamping: Int(frame.x.rounded())), y: Int32(clamping: Int(frame.y.rounded())),
        width: width,
        height: max(height, Int32(frame.height.rounded())))
      gtk_widget_size_allocate(child.c(), &place, -1)
    }
    onAllocate()
  }
}
