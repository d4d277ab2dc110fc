import CGtk
import Rowan

/// A pointer to a GObject, which converts to whichever C type a function asks for.
@MainActor
struct Object: Hashable {
  nonisolated(unsafe) let raw: UnsafeMutableRawPointer

  init(_ pointer: UnsafeMutableRawPointer!) { raw = pointer }
  init(_ pointer: OpaquePointer!) { raw = UnsafeMutableRawPointer(pointer) }

  func c<Instance>() -> UnsafeMutablePointer<Instance> {
    raw.assumingMemoryBound(to: Instance.self)
  }
  func c() -> OpaquePointer { OpaquePointer(raw) }

  func isA(_ type: GType) -> Bool { g_type_check_instance_is_a(c(), type) != 0 }

  var children: [Object] {
    guard let first = gtk_widget_get_first_child(c()) else { return [] }
    return sequence(first: first) { gtk_widget_get_next_sibling($0) }.map { Object($0) }
  }

  func setClass(_ name: String, _ isOn: Bool) {
    if isOn { gtk_widget_add_css_class(c(), name) } else { gtk_widget_remove_css_class(c(), name) }
  }

  func setVisible(_ isVisible: Bool) { gtk_widget_set_visible(c(), isVisible.c) }

  /// Where the widget really is in another.
  func frame(in other: Object) -> Frame? {
    var bounds = graphene_rect_t()
    guard gtk_widget_compute_bounds(c(), other.c(), &bounds) != 0 else { return nil }
    return Frame(
      x: Double(bounds.origin.x), y: Double(bounds.origin.y), width: Double(bounds.size.width),
      height: Double(bounds.size.height))
  }

  /// The text that a label, a button or a field shows.
  var text: String? {
    if isA(gtk_label_get_type()) { return String(cString: gtk_label_get_text(c())) }
    if isA(gtk_button_get_type()) { return gtk_button_get_label(c()).map { String(cString: $0) } }
    return isA(gtk_entry_get_type()) ? String(cString: gtk_editable_get_text(c())) : nil
  }

  // MARK: Signals

  /// Calls `handler` with the bits of the signal's first argument. Its event, if any, goes on to others.
  func on(_ signal: String, _ handler: @escaping @MainActor (UInt) -> Void) {
    let call: @convention(c) (UnsafeRawPointer, UInt) -> gboolean = { data, argument in
      Handler<UInt, Void>.run(data, with: argument)
      return 0
    }
    connect(signal, unsafeBitCast(call, to: GCallback.self), Handler(handler))
  }

  /// Calls `handler` with each key that is pressed without Control or Alt. It returns whether it has used that.
  func onKey(_ handler: @escaping @MainActor (Int32) -> Bool) {
    let call: @convention(c) (UnsafeRawPointer, UInt32, UInt32, UInt32) -> gboolean = {
      data, key, _, modifiers in
      guard modifiers & (GDK_CONTROL_MASK.rawValue | GDK_ALT_MASK.rawValue) == 0 else { return 0 }
      return Handler<Int32, Bool>.run(data, with: Int32(truncatingIfNeeded: key)).c
    }
    connect("key-pressed", unsafeBitCast(call, to: GCallback.self), Handler(handler))
  }

  /// Calls `handler` with the `href` of each link that is followed in a label. GTK opens none itself.
  func onLink(_ handler: @escaping @MainActor (String) -> Void) {
    let call: @convention(c) (UnsafeRawPointer, UnsafePointer<CChar>) -> gboolean = { data, name in
      Handler<String, Void>.run(data, with: String(cString: name))
      return 1
    }
    connect("activate-link", unsafeBitCast(call, to: GCallback.self), Handler(handler))
  }

  /// The same as `on` for a signal whose arguments are two coordinates.
  func onPoint(_ signal: String, _ handler: @escaping @MainActor ((x: Double, y: Double)) -> Void) {
    let call: @convention(c) (UnsafeRawPointer, Double, Double) -> gboolean = { data, x, y in
      Handler<(x: Double, y: Double), Void>.run(data, with: (x, y))
      return 0
    }
    connect(signal, unsafeBitCast(call, to: GCallback.self), Handler(handler))
  }

  private func connect(_ signal: String, _ call: GCallback, _ handler: AnyObject) {
    // From GLib 2.86 on, the flags are an option set, and Swift no longer sees G_CONNECT_SWAPPED.
    let swapped = GConnectFlags(rawValue: 1 << 1)
    g_signal_connect_data(
      raw, signal, call, Unmanaged.passRetained(handler).toOpaque(),
      { data, _ in data.map { Unmanaged<AnyObject>.fromOpaque($0).release() } }, swapped)
  }
}

/// A closure on its way through C.
final class Handler<Argument: Sendable, Answer: Sendable>: Sendable {
  private let body: @MainActor (Argument) -> Answer

  init(_ body: @escaping @MainActor (Argument) -> Answer) {
    self.body = body
  }

  static func run(_ data: UnsafeRawPointer, with argument: Argument) -> Answer {
    let handler = Unmanaged<Handler>.fromOpaque(data).takeUnretainedValue()
    return MainActor.assumeIsolated { handler.body(argument) }
  }
}

extension Bool {
  var c: gboolean { self ? 1 : 0 }
}
