import CGtk
import Foundation

/// Runs GTK until a window closes. Call it from a synchronous `main`.
@MainActor
func runMainLoop(until window: Object) {
  // GTK's loop does not drain the main actor by itself.
  let drain: GSourceFunc = { _ in
    _ = RunLoop.main.limitDate(forMode: .default)
    return 1
  }
  g_timeout_add(10, drain, nil)
  var isOpen = true
  window.on("destroy") { _ in isOpen = false }
  while isOpen { g_main_context_iteration(nil, 1) }
}

/// Calls `body` before a widget's next frame is laid out, which is when its children may change.
@MainActor
func beforeNextFrame(of widget: Object, _ body: @escaping @MainActor (_ seconds: Double) -> Void) {
  gtk_widget_add_tick_callback(
    widget.c(),
    { _, clock, data in
      data.map {
        Handler<Double, Void>.run($0, with: Double(gdk_frame_clock_get_frame_time(clock)) / 1e6)
      }
      return 0
    }, Unmanaged.passRetained(Handler(body)).toOpaque(),
    { data in data.map { Unmanaged<AnyObject>.fromOpaque($0).release() } })
}
